#pragma once

#include "ui/kit/widgets/card.h"

namespace gridfire::ui::kit {

class Announcer;

/// Says whose turn it is and what just happened, to screen readers too. Its height never depends on its text,
/// so that the boards below it hold still.
class StatusLine : public Card {
    Q_OBJECT

public:
    enum class Tone { Player, Enemy, Success };

    struct Message {
        QString headline;
        QString detail;
        Tone tone = Tone::Player;

        friend bool operator==(const Message&, const Message&) = default;
    };

    explicit StatusLine(QWidget* parent = nullptr);

    void say(const QString& headline, const QString& detail, Tone tone = Tone::Player);
    /// One message for screen readers, and another for the eye.
    void say(const Message& spoken, const Message& shown);
    void setDetail(const QString& detail);

    /// The detail, then the headline: the order in which they happened.
    QString text() const;
    const Message& shown() const { return shown_; }

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void announce();
    QFont headlineFont() const;

    Announcer* announcer_ = nullptr;
    Message spoken_;
    Message shown_;
};

} // namespace gridfire::ui::kit
