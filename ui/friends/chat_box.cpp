#include "ui/friends/chat_box.h"

#include "net/limits.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/pasted_text.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QShortcut>

namespace gridfire::ui::friends {

ChatBox::ChatBox(QWidget& window)
    : kit::Card(&window), log_(new kit::MoveLog), presence_(kit::makeLabel({}, kit::TextRole::Muted)),
      tooLong_(kit::makeLabel({})), field_(kit::makeField()), announcer_(new kit::Announcer(this))
{
    auto* shortcut = new QShortcut(Qt::CTRL | Qt::Key_E, this, this, [this] { field_->setFocus(); });
    field_->setAccessibleName(tr("Chat"));
    //: %1 is a key, such as Ctrl+E.
    field_->setPlaceholderText(tr("Chat (%1)").arg(shortcut->key().toString(QKeySequence::NativeText)));
    log_->setAccessibleName(tr("Conversation"));
    log_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    log_->setFocusPolicy(Qt::StrongFocus);
    log_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    presence_->setObjectName("presence");
    tooLong_->setObjectName("chatTooLong");
    tooLong_->setForegroundRole(QPalette::BrightText);
    setLayout(kit::makeColumn({{log_, 1}, presence_, tooLong_, field_},
                              {.spacing = 2, .margins = QMargins(6, 4, 6, 6)}));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    tooLong_->hide();
    hide();

    kit::holdFocus(*field_);
    kit::holdFocus(*log_);
    connect(field_, &QLineEdit::textChanged, this, &ChatBox::showExcess);
    qApp->installEventFilter(this); // Rooms come and go with the pages.
    QMetaObject::invokeMethod(this, &ChatBox::place, Qt::QueuedConnection);
}

void ChatBox::append(const QString& line, bool own)
{
    constexpr int kMostLines = 200; // So that no talker can fill the memory.
    log_->append(line, own ? kit::MoveLog::Side::Player : kit::MoveLog::Side::Enemy);
    if (log_->count() > kMostLines)
        log_->removeOldest();
}

void ChatBox::setPresence(const QString& presence)
{
    presence_->setText(presence);
    presence_->setHidden(presence.isEmpty());
}

void ChatBox::announce(const QString& line)
{
    announcer_->announce(line);
}

int ChatBox::excess() const
{
    return static_cast<int>(field_->text().simplified().size()) - net::kMaxChatLength;
}

void ChatBox::showExcess()
{
    const bool wasTooLong = !tooLong_->isHidden();
    tooLong_->setVisible(excess() > 0);
    tooLong_->setText(tr("Too long to send. Shorten it by %n character(s).", nullptr, excess()));
    if (excess() > 0 && !wasTooLong)
        announcer_->announce(tooLong_->text());
}

void ChatBox::send()
{
    const QString text = field_->text().simplified();
    if (excess() > 0)
        announcer_->announce(tooLong_->text());
    if (excess() > 0 || (!sending_ && !text.isEmpty()))
        return emit refused();
    field_->clear();
    // The keyboard stays here after a line, or the next one would be typed at the board, as orders.
    if (text.isEmpty())
        emit left();
    else
        emit said(text);
}

void ChatBox::place()
{
    placing_ = false;
    const auto rooms = parentWidget()->findChildren<kit::ConversationRoom*>();
    const auto room = std::ranges::find_if(rooms, &QWidget::isVisible);
    if (room != rooms.end()) {
        setGeometry({(*room)->mapTo(parentWidget(), QPoint()), (*room)->size()});
        raise();
    }
    setVisible(room != rooms.end());
}

bool ChatBox::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::ShortcutOverride:
        return (watched == field_ || watched == log_) && takeKey(static_cast<QKeyEvent&>(*event));
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::Move:
    case QEvent::Resize:
        // Later, since one room goes before the next comes, and hiding would give the keyboard away.
        if (!std::exchange(placing_, true))
            QMetaObject::invokeMethod(this, &ChatBox::place, Qt::QueuedConnection);
        return false;
    default: return false;
    }
}

bool ChatBox::takeKey(QKeyEvent& event)
{
    // A friend's turn or invitation is for the window, wherever the keyboard is.
    if (event.type() == QEvent::ShortcutOverride && event.matches(QKeySequence::Paste))
        return shell::readText(QGuiApplication::clipboard()->text()).has_value();
    // Ctrl+Enter too: elsewhere it sends a message, and here it would end the turn.
    const int key = event.key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    event.accept();
    if (event.type() == QEvent::KeyPress) {
        if (key == Qt::Key_Escape)
            field_->clear();
        send();
    }
    return true;
}

} // namespace gridfire::ui::friends
