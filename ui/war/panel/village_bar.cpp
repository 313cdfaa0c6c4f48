#include "ui/war/panel/village_bar.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/war/words/war_names.h"

#include <QPainter>

namespace gridfire::ui::war_view {

VillageBar::VillageBar(QWidget* parent) : QLabel(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void VillageBar::present(const war::Observation& view)
{
    own_ = view.villages[view.seat].size();
    enemy_ = view.villages[opponentOf(view.seat)].size();
    all_ = view.layout().villages.size();
    setText(tr("Villages: you hold %1, the enemy %2, of %3.")
                .arg(QString::number(own_), QString::number(enemy_), QString::number(all_)));
    setToolTip(text());
    setVisible(all_ > 0);
}

QSize VillageBar::sizeHint() const
{
    return {0, fontMetrics().height() + 8};
}

void VillageBar::paintEvent(QPaintEvent* /*event*/)
{
    const kit::Theme& theme = kit::currentTheme();
    QPainter painter(this);
    painter.setFont(kit::scaledFont(font(), 1, QFont::Bold));
    const QRect figures = rect().adjusted(10, 0, -10, 0);
    painter.setPen(theme.accent);
    painter.drawText(figures, Qt::AlignLeft | Qt::AlignVCenter, QString::number(own_));
    painter.setPen(theme.danger);
    painter.drawText(figures, Qt::AlignRight | Qt::AlignVCenter, QString::number(enemy_));

    // Each side's villages gather at its end, like a tug of war.
    const qreal room = figures.width() - 2 * painter.fontMetrics().horizontalAdvance("00");
    const qreal side = std::min<qreal>(height(), room / std::max(1, all_));
    const qreal slack = room - all_ * side;
    for (int index = 0; index < all_; ++index) {
        const std::optional<Army> holder = index < own_             ? std::optional(Army::Own)
                                           : index >= all_ - enemy_ ? std::optional(Army::Enemy)
                                                                    : std::nullopt;
        const qreal shift = !holder ? slack / 2 : holder == Army::Enemy ? slack : 0;
        art_.draw(painter, villageArt(holder),
                  {(width() - room) / 2 + index * side + shift, (height() - side) / 2, side, side});
    }
}

} // namespace gridfire::ui::war_view
