#pragma once

#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/move_log.h"

class QLineEdit;

namespace gridfire::ui::friends {

/// The conversation, what the friend is doing, and a field for the next line. It is the window's child, and
/// lies on whichever kit::ConversationRoom is on show.
class ChatBox : public kit::Card {
    Q_OBJECT

public:
    explicit ChatBox(QWidget& window);

    void append(const QString& line, bool own);
    void announce(const QString& line);
    void setPresence(const QString& presence);

    /// Once the friend has gone for good, a line stays in the field.
    void setSending(bool sending) { sending_ = sending; }

signals:
    void said(const QString& text);
    void refused();

    /// Esc was pressed, or Enter on an empty line: the keyboard should go back to the game.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(QKeyEvent& event);
    void send();
    int excess() const;
    void showExcess();
    void place();

    kit::MoveLog* log_;
    QLabel* presence_;
    QLabel* tooLong_;
    QLineEdit* field_;
    kit::Announcer* announcer_;
    bool sending_ = false;
    bool placing_ = false; ///< place() is queued.
};

} // namespace gridfire::ui::friends
