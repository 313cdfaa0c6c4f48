#include "ui/battleship/waters/fleet_roster.h"

#include "ui/battleship/waters/sea_painter.h"

#include <QPainter>
#include <QtMath>

namespace gridfire::ui::battleship_view {
namespace {

constexpr int kRosterGap = 8;

} // namespace

FleetRoster::FleetRoster(const battleship::Rules& rules, QWidget* parent)
    : QWidget(parent), squadrons_(squadronsOf(rules))
{
    showLosses(battleship::HitMap(rules));
}

void FleetRoster::showLosses(const battleship::HitMap& shots)
{
    wrecks_ = shots.wrecks();
    QStringList lines;
    for (const Squadron& squadron : squadrons_) {
        lines.append(tr("%1, length %2: %3 of %4 afloat")
                         .arg(shipName(squadron.shipClass), QString::number(squadron.length),
                              QString::number(afloat(squadron)), QString::number(squadron.members.size())));
    }
    setAccessibleDescription(lines.join("; "));
    update();
}

int FleetRoster::afloat(const Squadron& squadron) const
{
    return static_cast<int>(
        std::ranges::count_if(squadron.members, [&](int slot) { return !wrecks_[slot]; }));
}

QString FleetRoster::caption(const Squadron& squadron, int count) const
{
    QString name = shipName(squadron.shipClass);
    if (squadron.members.size() == 1)
        return name;
    return QString("%1 %2/%3").arg(name, QString::number(count), QString::number(squadron.members.size()));
}

int FleetRoster::rowHeight() const
{
    return fontMetrics().height() + 7;
}

qreal FleetRoster::deckWidth() const
{
    constexpr int kRoomyLength = 5;
    return fontMetrics().height() * std::min(1.0, qreal{kRoomyLength} / squadrons_.front().length);
}

int FleetRoster::captionWidth() const
{
    int widest = 0;
    for (const Squadron& squadron : squadrons_) {
        const QString longest = caption(squadron, static_cast<int>(squadron.members.size()));
        widest = std::max(widest, fontMetrics().horizontalAdvance(longest));
    }
    return widest;
}

int FleetRoster::columnWidth() const
{
    return captionWidth() + qCeil(deckWidth() * squadrons_.front().length) + 2 * kRosterGap;
}

// The ships give way to their names.
QSize FleetRoster::minimumSizeHint() const
{
    return {captionWidth() + kRosterGap + 2 * fontMetrics().height(), rowHeight()};
}

int FleetRoster::columnsFor(int width) const
{
    constexpr int kMostColumns = 4;
    return std::clamp(width / columnWidth(), 1, kMostColumns);
}

int FleetRoster::heightForWidth(int width) const
{
    const int columns = columnsFor(width);
    return (static_cast<int>(squadrons_.size()) + columns - 1) / columns * rowHeight();
}

void FleetRoster::paintEvent(QPaintEvent* /*event*/)
{
    const kit::Theme& theme = kit::currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int rows = heightForWidth(width()) / rowHeight();
    const int column = width() / columnsFor(width());
    const qreal roomForShips = column - captionWidth() - kRosterGap;
    const qreal deck = std::min(deckWidth(), roomForShips / squadrons_.front().length);
    for (int index = 0; index < std::ssize(squadrons_); ++index) {
        const Squadron& squadron = squadrons_[index];
        const bool lost = afloat(squadron) == 0;
        const QRectF row = QRect(index / rows * column, index % rows * rowHeight(), column, rowHeight());

        // A square behind each deck lets the length be counted.
        const QRectF berth(row.left(), row.center().y() - deck / 2, deck * squadron.length, deck);
        for (int square = 0; square < squadron.length; ++square) {
            const QRectF place(berth.left() + square * deck, berth.top() - 1, deck - 1.5, deck + 2);
            painter.fillRect(place, kit::withAlpha(lost ? theme.danger : theme.accent, lost ? 0.15 : 0.35));
        }
        SeaPainter(painter, art_).ship(squadron.shipClass, berth, lost ? 0.3 : 1);

        QFont lettering = font();
        lettering.setStrikeOut(lost);
        painter.setFont(lettering);
        painter.setPen(lost ? theme.mutedText : theme.text);
        painter.drawText(row.adjusted(deck * squadrons_.front().length + kRosterGap, 0, 0, 0),
                         Qt::AlignVCenter, caption(squadron, afloat(squadron)));
    }
}

} // namespace gridfire::ui::battleship_view
