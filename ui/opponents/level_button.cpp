#include "ui/opponents/level_button.h"

#include "ui/kit/widgets/widgets.h"

#include <QPainter>

namespace gridfire::ui::opponents {
namespace {

constexpr int kPadding = 4;

QFont nameFont(const QFont& font)
{
    return kit::scaledFont(font, 0.92);
}

QFont difficultyFont(const QFont& font)
{
    return kit::scaledFont(font, 0.88);
}

void paintTick(QPainter& painter, const QRectF& insignia)
{
    const kit::Theme& theme = kit::currentTheme();
    const qreal radius = 0.21 * insignia.width();
    const QPointF centre = insignia.bottomRight() - QPointF(0.7, 0.8) * radius;
    painter.setPen(QPen(theme.panel, 1.5));
    painter.setBrush(theme.success);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(theme.panel, 0.28 * radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF{{centre + QPointF(-0.42, 0.02) * radius, centre + QPointF(-0.1, 0.36) * radius,
                   centre + QPointF(0.44, -0.32) * radius}});
}

} // namespace

LevelButton::LevelButton(const Profile& profile, Lettering lettering, QWidget* parent)
    : QRadioButton(profile.name, parent), profile_(profile), lettering_(lettering)
{
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setRecord({}, false);
}

void LevelButton::setRecord(const QString& score, bool beaten)
{
    beaten_ = beaten;
    //: The player has won a game against this level.
    QStringList facts{profile_.difficulty, beaten ? tr("Beaten") : QString(), score};
    facts.removeAll(QString());
    setAccessibleDescription((facts + QStringList{profile_.manner}).join(". "));
    // A tooltip guesses at rich text, and a score may hold people's names.
    setToolTip("<nobr>" + (QStringList{profile_.name} + facts).join(" · ").toHtmlEscaped() + "</nobr><br>" +
               profile_.manner.toHtmlEscaped());
    update();
}

QSize LevelButton::sizeHint() const
{
    const QString& second = lettering_ == Lettering::Name ? profile_.name : profile_.difficulty;
    const QFontMetrics metrics(nameFont(font()));
    const int words = std::max(metrics.horizontalAdvance(profile_.name), metrics.horizontalAdvance(second));
    const int side = qRound(2.4 * fontMetrics().height());
    return {std::max(side, words) + kPadding, side + letteringHeight() + 2 * kPadding};
}

QSize LevelButton::minimumSizeHint() const
{
    const int side = qRound(1.8 * fontMetrics().height()) + 2 * kPadding;
    return {side, side + letteringHeight()};
}

int LevelButton::letteringHeight() const
{
    return (lettering_ == Lettering::Name ? 1 : 2) * fontMetrics().height();
}

void LevelButton::paintEvent(QPaintEvent* /*event*/)
{
    constexpr qreal kRadius = 8;
    const kit::Theme& theme = kit::currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isChecked() || underMouse() || hasFocus()) {
        const qreal line = hasFocus() ? 2.5 : 1;
        painter.setPen(QPen(isChecked() || hasFocus() ? theme.accent : theme.border, line));
        painter.setBrush(kit::withAlpha(theme.accent, isChecked() ? 0.14 : 0.05));
        painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF() + line / 2), kRadius, kRadius);
    }

    const QRectF room = QRectF(rect()).adjusted(kPadding, kPadding, -kPadding, -kPadding - letteringHeight());
    QRectF insignia({}, QSizeF(1, 1).scaled(room.size(), Qt::KeepAspectRatio));
    insignia.moveCenter(room.center());
    art_.draw(painter, profile_.insignia, insignia);
    if (beaten_)
        paintTick(painter, insignia);
    paintLettering(painter);
}

void LevelButton::paintLettering(QPainter& painter) const
{
    const int lineHeight = fontMetrics().height();
    const QRect line(0, height() - kPadding - letteringHeight() + 2, width(), lineHeight);
    painter.setFont(nameFont(font()));
    painter.setPen(kit::currentTheme().text);
    painter.drawText(line, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(profile_.name, Qt::ElideRight, width()));
    if (lettering_ == Lettering::Name)
        return;
    painter.setFont(difficultyFont(font()));
    painter.setPen(kit::currentTheme().mutedText);
    painter.drawText(line.translated(0, lineHeight - 1), Qt::AlignCenter, profile_.difficulty);
}

} // namespace gridfire::ui::opponents
