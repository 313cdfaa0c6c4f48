#include "ui/war/field/field_colours.h"

#include "ui/kit/theme/theme.h"

namespace gridfire::ui::war_view {
namespace {

FieldColours byDay()
{
    return {.plains = 0xa6c970,
            .grass = 0x8db55a,
            .forestFloor = 0x6c9e54,
            .rock = 0xb3ad94,
            .water = 0x3f9bc4,
            .shallows = 0x8fd0e2,
            .shore = 0xe2d9a4,
            .road = 0xdccba0,
            .planks = 0xc99a5e,
            .kerb = 0x7d6440,
            .unexplored = 0xc9d3de,
            .billow = 0xdde4ec,
            .fogEdge = 0xa2b0c0,
            .unwatched = QColor(214, 223, 233, 115),
            .rain = QColor(40, 84, 150, 150),
            .grid = QColor(30, 50, 40, 34),
            .letter = 0x101c10,
            .own = 0x1259b0,
            .enemy = 0xb8231a,
            .spent = 0x5a6570,
            .reach = QColor(120, 195, 255, 92),
            .threat = 0xe0301e,
            .gunRange = 0xd96a00,
            .advice = 0x7a2fc0,
            .gold = 0xffd04a,
            .halo = 0xffffff};
}

FieldColours byNight()
{
    FieldColours colours = byDay();
    colours.plains = 0x62834f;
    colours.grass = 0x527244;
    colours.forestFloor = 0x436a40;
    colours.rock = 0x5f665a;
    colours.water = 0x1f5578;
    colours.shallows = 0x3f7f9f;
    colours.shore = 0x8a8a66;
    colours.road = 0x8c8168;
    colours.planks = 0x96744a;
    colours.kerb = 0x40341f;
    colours.unexplored = 0x2c3848;
    colours.billow = 0x364457;
    colours.fogEdge = 0x1c2532;
    colours.unwatched = QColor(38, 50, 68, 120);
    colours.rain = QColor(190, 220, 255, 140);
    colours.grid = QColor(0, 0, 0, 40);
    colours.letter = 0xffffff;
    colours.reach = QColor(110, 185, 255, 80);
    colours.threat = 0xff6a55;
    colours.gunRange = 0xffa030;
    return colours;
}

FieldColours inPen()
{
    const kit::Theme& paper = kit::themeFor(kit::Look::Paper);
    return {.plains = paper.panel,
            .grass = kit::blend(paper.panel, paper.accent, 0.25),
            .forestFloor = kit::blend(paper.panel, paper.accent, 0.07),
            .rock = kit::blend(paper.panel, paper.mutedText, 0.12),
            .water = 0xc2e2f0,
            .shallows = paper.panel,
            .shore = paper.accent,
            .road = paper.window,
            .planks = paper.panel,
            .kerb = paper.mutedText,
            .unexplored = kit::blend(paper.panel, paper.accent, 0.27),
            .billow = kit::blend(paper.panel, paper.accent, 0.19),
            .fogEdge = kit::blend(paper.panel, paper.accent, 0.7),
            .unwatched = kit::withAlpha(paper.accent, 0.1),
            .rain = kit::withAlpha(paper.accent, 0.6),
            .grid = paper.gridLine,
            .letter = paper.text,
            .own = paper.accent,
            .enemy = paper.danger,
            .spent = paper.mutedText,
            .reach = QColor(255, 232, 90, 150),
            .threat = paper.danger,
            .gunRange = 0xc05a00,
            .advice = 0x1c7a3c,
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
