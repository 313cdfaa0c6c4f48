#include "ui/kit/theme/theme.h"

#include <QGuiApplication>

#include <cmath>

namespace gridfire::ui::kit {
namespace {

qreal luminance(const QColor& colour)
{
    const auto linear = [](qreal value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

const Theme& themeFor(Look look)
{
    static const std::array<Theme, kLooks.size()> themes{{
        {.look = Look::Light,
         .window = 0xe9f0f6,
         .panel = 0xffffff,
         .border = 0xb4c4d2,
         .text = 0x14283a,
         .mutedText = 0x4a6073,
         .accent = 0x0b5fa5,
         .danger = 0xb52a1d,
         .success = 0x1a6e3c,
         .onAccent = 0xffffff,
         .shallowSea = 0x2479b6,
         .deepSea = 0x2071b0,
         .gridLine = QColor(255, 255, 255, 70),
         .boardInk = 0xffffff,
         .cursor = 0xffd84a},
        {.look = Look::Dark,
         .window = 0x0f1822,
         .panel = 0x1a2735,
         .border = 0x3a4f64,
         .text = 0xe6eef5,
         .mutedText = 0xa0b3c4,
         .accent = 0x62b4f5,
         .danger = 0xff8a78,
         .success = 0x6fd696,
         .onAccent = 0x0a1a28,
         .shallowSea = 0x2670a4,
         .deepSea = 0x236a9e,
         .gridLine = QColor(170, 215, 255, 48),
         .boardInk = 0xe8f4fd,
         .cursor = 0xffd84a},
        {.look = Look::Paper,
         .window = 0xf6f2e4,
         .panel = 0xfdfbf2,
         .border = 0x8f9fcc,
         .text = 0x1a2c80,
         .mutedText = 0x4a5688,
         .accent = 0x2038a8,
         .danger = 0xb3202c,
         .success = 0x1c6b3a,
         .onAccent = 0xfdfbf2,
         .shallowSea = 0xfdfbf2,
         .deepSea = 0xfdfbf2,
         .gridLine = 0xaecbe3,
         .boardInk = 0x2038a8,
         .cursor = 0xd97800},
    }};
    return themes[static_cast<std::size_t>(look)];
}

const Theme& currentTheme()
{
    const QColor window = QGuiApplication::palette().color(QPalette::Window);
    for (const Look look : kLooks) {
        if (themeFor(look).window == window)
            return themeFor(look);
    }
    return themeFor(Look::Light);
}

QPalette Theme::palette() const
{
    QPalette colours(text, panel, panel, border, border, text, danger, panel, window);
    colours.setColor(QPalette::AlternateBase, window);
    colours.setColor(QPalette::Highlight, accent);
    colours.setColor(QPalette::HighlightedText, onAccent);
    colours.setColor(QPalette::Link, accent);
    colours.setColor(QPalette::LinkVisited, accent);
    colours.setColor(QPalette::PlaceholderText, mutedText);
    colours.setColor(QPalette::ToolTipBase, panel);
    colours.setColor(QPalette::ToolTipText, text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        colours.setColor(QPalette::Disabled, role, mutedText);
    colours.setColor(QPalette::Disabled, QPalette::Base, window);
    colours.setColor(QPalette::Disabled, QPalette::Button, window);
    return colours;
}

QColor withAlpha(QColor colour, qreal alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, qreal share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue()),
            mix(from.alpha(), to.alpha())};
}

QColor inkOn(const QColor& ground)
{
    return contrastRatio(ground, Qt::black) > contrastRatio(ground, Qt::white) ? Qt::black : Qt::white;
}

qreal contrastRatio(const QColor& a, const QColor& b)
{
    const qreal ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace gridfire::ui::kit
