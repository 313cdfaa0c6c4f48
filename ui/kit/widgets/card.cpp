#include "ui/kit/widgets/card.h"

#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

namespace gridfire::ui::kit {

// Four discs under a cross of plain rectangles: on a big screen, one smooth outline takes far longer.
void Card::paintEvent(QPaintEvent* /*event*/)
{
    const qreal radius = std::min({8, width() / 2, height() / 2});
    const QRectF hubs = QRectF(rect()).adjusted(radius, radius, -radius, -radius);
    const qreal reach = radius - 0.5; // To the middle of the border.
    const Theme& theme = currentTheme();
    SmoothPainter painter(this);
    for (const QPointF hub : {hubs.topLeft(), hubs.topRight(), hubs.bottomLeft(), hubs.bottomRight()})
        drawDisc(painter, hub, reach, theme.panel, theme.border);

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(hubs.adjusted(0, -reach, 0, reach), theme.panel);
    painter.fillRect(hubs.adjusted(-reach, 0, reach, 0), theme.panel);
    // Smooth, so that all four are equally thick at a scale of 150%.
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QRectF& edge :
         {QRectF(radius, 0, hubs.width(), 1), QRectF(radius, height() - 1, hubs.width(), 1),
          QRectF(0, radius, 1, hubs.height()), QRectF(width() - 1, radius, 1, hubs.height())})
        painter.fillRect(edge, theme.border);
}

Figure::Figure()
    : name_(makeLabel({}, TextRole::Caption, Qt::AlignHCenter)),
      value_(makeLabel({}, TextRole::Title, Qt::AlignHCenter)),
      note_(makeLabel({}, TextRole::Muted, Qt::AlignHCenter))
{
    value_->setForegroundRole(QPalette::Link);
    setLayout(makeColumn({name_, value_, note_, Stretch{}}, {.spacing = 0, .margins = QMargins()}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Figure::present(const QString& name, const QString& value, const QString& note)
{
    name_->setText(name);
    value_->setText(value);
    note_->setText(note);
    note_->setVisible(!note.isEmpty());
    if (parentWidget() != nullptr) // Or it would open as a window.
        setVisible(!value.isEmpty());
    setAccessibleName(name);
    setAccessibleDescription(note.isEmpty() ? value : value + ", " + note);
}

} // namespace gridfire::ui::kit
