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

    explicit StatusLine(QWidget* parent = nullptr);

    void say(const QString& headline, const QString& detail, Tone tone = Tone::Player);
    void setHeadline(const QString& headline, Tone tone = Tone::Player);
    void setDetail(const QString& detail);

    /// The detail, then the headline: the order in which they happened.
    QString text() const;

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void publish();
    void announce();
    QFont headlineFont() const;

    Announcer* announcer_ = nullptr;
    QString headline_;
    QString detail_;
    Tone tone_ = Tone::Player;
};

} // namespace gridfire::ui::kit
