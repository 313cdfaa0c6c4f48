#include "ui/battleship/dock.h"

#include "ui/battleship/waters/sea_painter.h"
#include "ui/board/board_scene.h"

#include <QPainter>

namespace gridfire::ui::battleship_view {
namespace {

constexpr qreal kDockPadding = 14;
constexpr qreal kBerthGap = 8;
constexpr qreal kCaptionHeight = 24;

} // namespace

Dock::Dock(const battleship::Rules& rules, const QRectF& board) : rules_(rules), berths_(rules.fleet.size())
{
    const std::vector<ShipsOfClass> groups = shipsByClass(rules);
    const qreal quay = std::max(6, groups.front().length) * board::kCellSide + 2 * kBerthGap;
    qreal y = 0;
    for (const ShipsOfClass& group : groups) {
        captions_.push_back({{0, y, quay, kCaptionHeight}, shipName(group.shipClass)});
        y += kCaptionHeight;
        qreal x = 0;
        for (const int slot : group.members) {
            const qreal length = group.length * board::kCellSide;
            if (x + length > quay) {
                x = 0;
                y += board::kCellSide + kBerthGap;
            }
            berths_[slot] = {x, y, length, board::kCellSide};
            x += length + kBerthGap;
        }
        y += board::kCellSide + kBerthGap;
    }

    const qreal height = std::max(board.height(), std::min(y + 2 * kDockPadding, board.width()));
    const qreal scale = std::min(1.0, (height - 2 * kDockPadding) / y);
    area_ = {board.right() + board::kCellSide / 2, board.top(), quay * scale + 2 * kDockPadding, height};
    const QTransform fit = QTransform::fromTranslate(area_.left() + kDockPadding, area_.top() + kDockPadding)
                               .scale(scale, scale);
    for (QRectF& place : berths_)
        place = fit.mapRect(place);
    for (Caption& caption : captions_)
        caption.place = fit.mapRect(caption.place);
}

std::optional<int> Dock::slotAt(QPointF point) const
{
    for (int slot = 0; slot < std::ssize(berths_); ++slot) {
        if (berths_[slot].contains(point))
            return slot;
    }
    return std::nullopt;
}

void Dock::drawQuay(QPainter& painter) const
{
    const kit::Theme& theme = kit::currentTheme();
    painter.setPen(QPen(theme.border, 1));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(area_, 8, 8);

    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(captions_.front().place.height() * 0.6)));
    painter.setFont(font);
    painter.setPen(theme.mutedText);
    for (const Caption& caption : captions_)
        painter.drawText(caption.place, Qt::AlignVCenter, caption.text);
}

void Dock::drawShips(QPainter& painter, const kit::Art& art, const battleship::Draft& draft,
                     std::optional<int> inHand) const
{
    const kit::Theme& theme = kit::currentTheme();
    const QColor water =
        theme.look == kit::Look::Paper ? kit::withAlpha(theme.accent, 0.1) : theme.shallowSea;
    for (int slot = 0; slot < std::ssize(berths_); ++slot) {
        const bool waiting = !draft[slot] && slot != inHand;
        const QRectF& place = berths_[slot];
        // A square under each deck lets the length be counted.
        for (int deck = 0; waiting && deck < rules_.fleet[slot]; ++deck) {
            const QRectF square(place.left() + deck * place.height(), place.top(), place.height(),
                                place.height());
            art.draw(painter, "quay", square,
                     [&](QPainter& canvas) { canvas.fillRect(board::grownBy(square, -0.5), water); });
        }
        SeaPainter(painter, art).ship(shipClassOf(rules_, slot), place, waiting ? 1 : 0.16);
    }
}

} // namespace gridfire::ui::battleship_view
