#include "ui/kit/widgets/status_line.h"

#include "ui/kit/accessibility/accessible_factory.h"
#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible_status.h"
#include "ui/kit/widgets/widgets.h"

#include <QPainter>

namespace gridfire::ui::kit {
namespace {

constexpr QMargins kStatusMargins{22, 6, 10, 7};

QString lastSentencesThatFit(QString text, const QFontMetrics& metrics, const QRect& area)
{
    while (text.contains(". ") && metrics.boundingRect(area, Qt::TextWordWrap, text).height() > area.height())
        text = "… " + text.section(". ", 1);
    return text;
}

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
    detail_ = detail;
    setHeadline(headline, tone);
}

void StatusLine::setHeadline(const QString& headline, Tone tone)
{
    headline_ = headline;
    tone_ = tone;
    publish();
}

void StatusLine::setDetail(const QString& detail)
{
    detail_ = detail;
    publish();
}

QString StatusLine::text() const
{
    return (detail_ + ' ' + headline_).trimmed();
}

void StatusLine::publish()
{
    update();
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
    return scaledFont(font(), 1.3, QFont::Bold);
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
    Card::paintEvent(event);
    const Theme& theme = currentTheme();
    const QColor colour = tone_ == Tone::Player  ? theme.accent
                          : tone_ == Tone::Enemy ? theme.danger
                                                 : theme.success;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(9, 9, 5, height() - 18), 2.5, 2.5);

    QRect area = rect().marginsRemoved(kStatusMargins);
    painter.setPen(colour);
    const QFontMetrics large(headlineFont());
    const bool roomy = large.horizontalAdvance(headline_) <= area.width();
    painter.setFont(roomy ? headlineFont() : scaledFont(font(), 1, QFont::Bold));
    painter.drawText(area, Qt::AlignLeft | Qt::AlignTop,
                     painter.fontMetrics().elidedText(headline_, Qt::ElideRight, area.width()));
    area.setTop(area.top() + large.height());
    painter.setPen(theme.text);
    painter.setFont(font());
    painter.drawText(area, Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap,
                     lastSentencesThatFit(detail_, fontMetrics(), area));
}

} // namespace gridfire::ui::kit
