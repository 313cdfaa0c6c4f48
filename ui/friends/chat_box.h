#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace gridfire::ui::kit {
class Announcer;
class MoveLog;
} // namespace gridfire::ui::kit

namespace gridfire::ui::friends {

struct ChatLine {
    QString name;
    QString text;
    bool own = false;
};

/// The latest line of the chat, and a field for the next. While it has the keyboard, the whole conversation
/// lies over the corner of `window`.
class ChatBox : public QWidget {
    Q_OBJECT

public:
    /// The oldest lines make way, so that no talker can fill the memory.
    static constexpr int kMostLines = 200;

    ChatBox(int longestLine, QWidget& window);
    ~ChatBox() override;

    void append(const ChatLine& line);
    void announce(const ChatLine& line);

    /// Once the friend has gone for good, a line stays in the field.
    void setSending(bool sending) { sending_ = sending; }

signals:
    void said(const QString& text);
    void refused();

    /// Esc was pressed: the keyboard should go back to the game.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void send();
    int excess() const;
    void showExcess();
    void showLatest();
    void showConversation();

    int longestLine_;
    QLabel* latest_;
    QString latestText_;
    int widestLine_ = 0; ///< In pixels, before wrapping.
    QLineEdit* field_;
    kit::MoveLog* log_;
    QLabel* tooLong_;
    kit::Announcer* announcer_;
    QPointer<QWidget> conversation_; ///< The window's child.
    bool sending_ = false;
};

} // namespace gridfire::ui::friends
