#include "ui/war/field/field_colours.h"

#include "ui/kit/theme/theme.h"

namespace gridfire::ui::war_view {
namespace {

FieldColours byDay()
{
    return {.plains = 0xb2cd80,
            .forestFloor = 0x86b064,
            .rock = 0xbdb89c,
            .unexplored = 0x27323f,
            .unwatched = QColor(24, 34, 52, 60),
            .letter = 0x101c10,
            .own = 0x1259b0,
            .ownPlate = 0xeaf4ff,
            .enemy = 0xb8231a,
            .enemyPlate = 0xffe9df,
            .spentPlate = 0xa4aeb8,
            .reach = QColor(150, 210, 255, 135),
            .threat = 0xe0301e,
            .gold = 0xffd04a,
            .halo = 0xffffff};
}

FieldColours byNight()
{
    FieldColours colours = byDay();
    colours.plains = 0x5f7c50;
    colours.forestFloor = 0x5c8450;
    colours.rock = 0x5c6458;
    colours.unexplored = 0x0b1119;
    colours.unwatched = QColor(4, 8, 16, 80);
    colours.letter = 0xffffff;
    colours.reach = QColor(110, 185, 255, 105);
    colours.threat = 0xff6a55;
    return colours;
}

FieldColours inPen()
{
    const kit::Theme& paper = kit::themeFor(kit::Look::Paper);
    return {.plains = paper.panel,
            .forestFloor = paper.panel,
            .rock = paper.panel,
            .unexplored = kit::blend(paper.panel, paper.accent, 0.5),
            .unwatched = kit::withAlpha(paper.accent, 0.09),
            .letter = paper.text,
            .own = paper.accent,
            .ownPlate = paper.panel,
            .enemy = paper.danger,
            .enemyPlate = paper.panel,
            .spentPlate = kit::blend(paper.panel, paper.mutedText, 0.25),
            .reach = QColor(255, 232, 90, 150),
            .threat = paper.danger,
            .gold = paper.cursor,
            .halo = paper.panel};
}

} // namespace

const FieldColours& fieldColours()
{
    static const std::array<FieldColours, kit::kLooks.size()> colours{byDay(), byNight(), inPen()};
    return colours[static_cast<std::size_t>(kit::currentTheme().look)];
}

} // namespace gridfire::ui::war_view
