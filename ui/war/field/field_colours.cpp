#include "ui/war/field/field_colours.h"

#include "ui/kit/theme/theme.h"

namespace gridfire::ui::war_view {
namespace {

FieldColours coloursFor(kit::Look look)
{
    const auto pick = [look](const QColor& byDay, const QColor& byNight, const QColor& inPen) {
        return look == kit::Look::Paper ? inPen : look == kit::Look::Dark ? byNight : byDay;
    };
    const kit::Theme& paper = kit::themeFor(kit::Look::Paper);
    return {.plains = pick(0xa6c970, 0x62834f, paper.panel),
            .grass = pick(0x8db55a, 0x527244, kit::blend(paper.panel, paper.accent, 0.25)),
            .forestFloor = pick(0x6c9e54, 0x436a40, kit::blend(paper.panel, paper.accent, 0.07)),
            .rock = pick(0xb3ad94, 0x5f665a, kit::blend(paper.panel, paper.mutedText, 0.12)),
            .water = pick(0x3f9bc4, 0x1f5578, 0xc2e2f0),
            .shallows = pick(0x8fd0e2, 0x3f7f9f, paper.panel),
            .shore = pick(0xe2d9a4, 0x8a8a66, paper.accent),
            .road = pick(0xdccba0, 0x8c8168, paper.window),
            .planks = pick(0xc99a5e, 0x96744a, paper.panel),
            .kerb = pick(0x7d6440, 0x40341f, paper.mutedText),
            .unexplored = pick(0xc9d3de, 0x2c3848, kit::blend(paper.panel, paper.accent, 0.27)),
            .billow = pick(0xdde4ec, 0x364457, kit::blend(paper.panel, paper.accent, 0.19)),
            .fogEdge = pick(0xa2b0c0, 0x1c2532, kit::blend(paper.panel, paper.accent, 0.7)),
            .unwatched =
                pick(QColor(214, 223, 233, 115), QColor(38, 50, 68, 120), kit::withAlpha(paper.accent, 0.1)),
            .rain =
                pick(QColor(40, 84, 150, 150), QColor(190, 220, 255, 140), kit::withAlpha(paper.accent, 0.6)),
            .grid = pick(QColor(30, 50, 40, 34), QColor(0, 0, 0, 40), paper.gridLine),
            .letter = pick(0x101c10, 0xffffff, paper.text),
            .own = pick(0x1259b0, 0x1259b0, paper.accent),
            .enemy = pick(0xb8231a, 0xb8231a, paper.danger),
            .spent = pick(0x5a6570, 0x5a6570, paper.mutedText),
            .reach = pick(QColor(120, 195, 255, 92), QColor(110, 185, 255, 80), QColor(255, 232, 90, 150)),
            .threat = pick(0xe0301e, 0xff6a55, paper.danger),
            .gunRange = pick(0xd96a00, 0xffa030, 0xc05a00),
            .advice = pick(0x7a2fc0, 0x7a2fc0, 0x1c7a3c),
            .gold = pick(0xffd04a, 0xffd04a, paper.cursor),
            .halo = pick(0xffffff, 0xffffff, paper.panel)};
}

} // namespace

const FieldColours& fieldColours()
{
    static const std::array<FieldColours, kit::kLooks.size()> colours{
        coloursFor(kit::Look::Light), coloursFor(kit::Look::Dark), coloursFor(kit::Look::Paper)};
    return colours[static_cast<std::size_t>(kit::currentTheme().look)];
}

} // namespace gridfire::ui::war_view
