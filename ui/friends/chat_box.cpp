#include "ui/friends/chat_box.h"

#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/accessibility/held_focus.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/kit/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>

#include <algorithm>

namespace gridfire::ui::friends {
namespace {

QString textOf(const ChatLine& line)
{
    return line.name + ": " + line.text;
}

} // namespace

ChatBox::ChatBox(int longestLine, QWidget& window)
    : longestLine_(longestLine), latest_(kit::makeLabel({})), field_(new QLineEdit), log_(new kit::MoveLog),
      tooLong_(kit::makeLabel({})), announcer_(new kit::Announcer(this)),
      conversation_(new kit::Card(&window))
{
    auto* shortcut = new QShortcut(Qt::CTRL | Qt::Key_E, this, this, [this] { field_->setFocus(); });
    field_->setAccessibleName(tr("Chat"));
    //: %1 is a key, such as Ctrl+E.
    field_->setPlaceholderText(tr("Chat (%1)").arg(shortcut->key().toString(QKeySequence::NativeText)));
    field_->setTextMargins(4, 1, 4, 1);
    field_->setMinimumWidth(8 * fontMetrics().height());
    latest_->setWordWrap(false);
    latest_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    latest_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(latest_, 3);
    row->addWidget(field_, 2);

    log_->setAccessibleName(tr("Conversation"));
    log_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    log_->setFocusPolicy(Qt::StrongFocus);
    tooLong_->setObjectName("chatTooLong");
    tooLong_->setForegroundRole(QPalette::BrightText);
    auto* column = new QVBoxLayout(conversation_);
    column->addWidget(log_, 1);
    column->addWidget(tooLong_);
    tooLong_->hide();
    conversation_->setAttribute(Qt::WA_NoMousePropagation);
    conversation_->hide();

    for (QWidget* part : std::initializer_list<QWidget*>{field_, log_, latest_})
        part->installEventFilter(this);
    kit::holdFocus(*field_);
    kit::holdFocus(*log_);
    connect(field_, &QLineEdit::textChanged, this, &ChatBox::showExcess);
    connect(qApp, &QApplication::focusChanged, this, &ChatBox::showConversation);
}

ChatBox::~ChatBox()
{
    disconnect(qApp, nullptr, this, nullptr);
    delete conversation_;
}

void ChatBox::append(const ChatLine& line)
{
    latestText_ = textOf(line);
    widestLine_ = std::max(widestLine_, fontMetrics().horizontalAdvance(latestText_));
    log_->append(latestText_, line.own ? kit::MoveLog::Side::Player : kit::MoveLog::Side::Enemy);
    if (log_->count() > kMostLines)
        log_->removeOldest();
    latest_->setFont(kit::scaledFont(font(), 1, line.own ? QFont::Normal : QFont::Bold));
    showLatest();
    showConversation();
}

void ChatBox::announce(const ChatLine& line)
{
    announcer_->announce(textOf(line));
}

int ChatBox::excess() const
{
    return static_cast<int>(field_->text().simplified().size()) - longestLine_;
}

void ChatBox::showExcess()
{
    const bool wasTooLong = !tooLong_->isHidden();
    tooLong_->setVisible(excess() > 0);
    if (excess() > 0) {
        tooLong_->setText(tr("Too long to send. Shorten it by %n character(s).", nullptr, excess()));
        if (!wasTooLong)
            announcer_->announce(tooLong_->text());
    }
    showConversation();
}

void ChatBox::send()
{
    const QString text = field_->text().simplified();
    if (excess() > 0)
        announcer_->announce(tooLong_->text());
    if (excess() > 0 || (!sending_ && !text.isEmpty())) {
        emit refused();
        return;
    }
    field_->clear();
    // The keyboard stays here after a line, or the next one would be typed at the board, as orders.
    if (text.isEmpty())
        emit left();
    else
        emit said(text);
}

void ChatBox::showLatest()
{
    latest_->setText(latest_->fontMetrics().elidedText(latestText_, Qt::ElideRight, latest_->width() - 2));
}

void ChatBox::showConversation()
{
    if (conversation_ == nullptr)
        return;
    const bool wanted = (log_->count() > 0 || excess() > 0) && (field_->hasFocus() || log_->hasFocus());
    if (wanted) {
        const int line = fontMetrics().lineSpacing();
        const int across = std::max(field_->width(), 20 * line);
        // Tall enough to show any one line whole, since the arrow keys scroll by lines.
        const int rows = std::clamp(widestLine_ / (across - 4 * line) + 4, 11,
                                    std::max(11, window()->height() / line - 4));
        QRect place(0, 0, across, rows * line);
        place.moveBottomRight(field_->mapTo(conversation_->parentWidget(), QPoint(field_->width(), -6)));
        conversation_->setGeometry(place);
        conversation_->raise();
        setTabOrder(field_, log_);
    }
    conversation_->setVisible(wanted);
}

void ChatBox::resizeEvent(QResizeEvent* /*event*/)
{
    showLatest();
    showConversation();
}

bool ChatBox::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == latest_ && event->type() == QEvent::MouseButtonPress)
        field_->setFocus();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    // Ctrl+Enter too: elsewhere it sends a message, and here it would end the turn.
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        if (key == Qt::Key_Escape)
            field_->clear();
        send();
    }
    return true;
}

} // namespace gridfire::ui::friends
