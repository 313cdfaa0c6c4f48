#include "ui/kit/widgets/status_line.h"

#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/widgets.h"

#include <QAccessibleWidget>
#include <QPaintEvent>

namespace gridfire::ui::kit {
namespace {

constexpr qreal kHeadlineScale = 1.55;
constexpr QMargins kStatusMargins{22, 5, 10, 7};
constexpr QMargins kBorderAndCorners{8, 3, 8, 3};

QString lastSentencesThatFit(QString text, const QFontMetrics& metrics, const QRect& area)
{
    while (text.contains(". ") && metrics.boundingRect(area, Qt::TextWordWrap, text).height() > area.height())
        text = "… " + text.section(". ", 1);
    return text;
}

/// Shows a StatusLine to assistive tools. Its name stays "Status", so what it says is its text and its
/// description.
class AccessibleStatus : public QAccessibleWidget, public QAccessibleTextInterface {
public:
    explicit AccessibleStatus(StatusLine* line) : QAccessibleWidget(line, QAccessible::StatusBar) {}

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TextInterface)
            return static_cast<QAccessibleTextInterface*>(this);
        return QAccessibleWidget::interface_cast(type);
    }

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Description || kind == QAccessible::Value ? said()
                                                                              : QAccessibleWidget::text(kind);
    }

    QString text(int start, int end) const override { return said().mid(start, end < 0 ? -1 : end - start); }
    int characterCount() const override { return static_cast<int>(said().size()); }
    QRect characterRect(int /*offset*/) const override { return rect(); }
    int offsetAtPoint(const QPoint& point) const override { return rect().contains(point) ? 0 : -1; }

    QString attributes(int /*offset*/, int* start, int* end) const override
    {
        *start = 0;
        *end = characterCount();
        return {};
    }

    // It has no caret and no selection.
    int cursorPosition() const override { return 0; }
    void setCursorPosition(int /*position*/) override {}
    int selectionCount() const override { return 0; }
    void selection(int /*index*/, int* start, int* end) const override { *start = *end = 0; }
    void addSelection(int /*start*/, int /*end*/) override {}
    void removeSelection(int /*index*/) override {}
    void setSelection(int /*index*/, int /*start*/, int /*end*/) override {}
    void scrollToSubstring(int /*start*/, int /*end*/) override {}

private:
    QString said() const
    {
        // A line that is being destroyed is no StatusLine any more.
        const auto* line = qobject_cast<StatusLine*>(object());
        return line != nullptr ? line->text() : QString();
    }
};

} // namespace

StatusLine::StatusLine(QWidget* parent) : Card(parent)
{
    installAccessible<StatusLine, AccessibleStatus>();
    announcer_ = new Announcer(this);
    setAccessibleName(tr("Status"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void StatusLine::say(const QString& headline, const QString& detail, Tone tone)
{
    say({headline, detail, tone}, {headline, detail, tone});
}

void StatusLine::setDetail(const QString& detail)
{
    say({spoken_.headline, detail, spoken_.tone}, {shown_.headline, detail, shown_.tone});
}

QString StatusLine::text() const
{
    return (spoken_.detail + ' ' + spoken_.headline).trimmed();
}

void StatusLine::say(const Message& spoken, const Message& shown)
{
    spoken_ = spoken;
    if (std::exchange(shown_, shown) != shown)
        update(rect().marginsRemoved(kBorderAndCorners));
    // Later, so that a headline and a detail set one after the other are heard as one.
    QMetaObject::invokeMethod(this, &StatusLine::announce, Qt::QueuedConnection);
}

void StatusLine::announce()
{
    const QString before = accessibleDescription();
    if (before == text())
        return;
    setAccessibleDescription(text());
    QAccessibleTextUpdateEvent update(this, 0, before, text());
    QAccessible::updateAccessibility(&update);
    announcer_->announce(text());
}

QFont StatusLine::headlineFont() const
{
    return scaledFont(font(), kHeadlineScale, QFont::Bold);
}

QSize StatusLine::sizeHint() const
{
    return {0, heightForWidth(width())};
}

int StatusLine::heightForWidth(int width) const
{
    constexpr int kLongestDetail = 110;
    const int lines = width < kLongestDetail * fontMetrics().averageCharWidth() ? 2 : 1;
    return QFontMetrics(headlineFont()).height() + lines * fontMetrics().lineSpacing() +
           kStatusMargins.top() + kStatusMargins.bottom();
}

void StatusLine::paintEvent(QPaintEvent* event)
{
    const Theme& theme = currentTheme();
    const QColor colour = shown_.tone == Tone::Player  ? theme.accent
                          : shown_.tone == Tone::Enemy ? theme.danger
                                                       : theme.success;
    const bool onlyWords = rect().marginsRemoved(kBorderAndCorners).contains(event->rect());
    if (!onlyWords)
        Card::paintEvent(event);
    QPainter painter(this);
    if (onlyWords)
        painter.fillRect(event->rect(), theme.panel);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, QRectF(9, 9, 5, height() - 18), 2.5, colour);

    QRect area = rect().marginsRemoved(kStatusMargins);
    painter.setPen(colour);
    const QFontMetrics large(headlineFont());
    const qreal fit = qreal(area.width()) / std::max(1, large.horizontalAdvance(shown_.headline));
    painter.setFont(fit >= 1 ? headlineFont()
                             : scaledFont(font(), std::max(1.0, 0.93 * kHeadlineScale * fit), QFont::Bold));
    painter.drawText(area, Qt::AlignLeft | Qt::AlignTop,
                     painter.fontMetrics().elidedText(shown_.headline, Qt::ElideRight, area.width()));
    area.setTop(area.top() + large.height());
    painter.setPen(theme.text);
    painter.setFont(font());
    painter.drawText(area, Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap,
                     lastSentencesThatFit(shown_.detail, fontMetrics(), area));
}

} // namespace gridfire::ui::kit
