#include "ui/kit/art.h"

#include <QFile>
#include <QSvgRenderer>

namespace gridfire::ui {
namespace {

QColor penFor(const QColor& colour, const Theme& paper)
{
    constexpr int kStrongRed = 60;
    return colour.red() - std::max(colour.green(), colour.blue()) > kStrongRed ? paper.danger : paper.accent;
}

template <class Recolour>
void replaceColours(QByteArray& svg, const QByteArray& attribute, Recolour recolour)
{
    constexpr qsizetype kColourLength = 7;
    const QByteArray opening = attribute + "=\"#";
    for (qsizetype at = svg.indexOf(opening); at >= 0; at = svg.indexOf(opening, at)) {
        at += opening.size() - 1;
        const QColor colour(QString::fromLatin1(svg.mid(at, kColourLength)));
        if (colour.isValid())
            svg.replace(at, kColourLength, recolour(colour).name().toLatin1());
    }
}

QByteArray inBallpoint(QByteArray svg, const Theme& paper)
{
    constexpr qreal kDarkestWash = 0.4;
    replaceColours(svg, "stroke", [&](const QColor& colour) { return penFor(colour, paper); });
    replaceColours(svg, "fill", [&](const QColor& colour) {
        return blend(paper.panel, penFor(colour, paper), kDarkestWash * (1 - colour.lightnessF()));
    });
    return svg;
}

} // namespace

Art::Art() = default;
Art::~Art() = default;

void Art::draw(QPainter& painter, const QString& name, const QRectF& target) const
{
    const Theme& theme = currentTheme();
    auto& renderer = loaded_[{name, theme.look}];
    if (!renderer) {
        QFile file(":/art/" + name + ".svg");
        if (!file.open(QIODevice::ReadOnly))
            qWarning("No drawing named %s", qPrintable(name));
        const QByteArray svg = file.readAll();
        renderer = std::make_unique<QSvgRenderer>(theme.look == Look::Paper ? inBallpoint(svg, theme) : svg);
    }
    renderer->render(&painter, target);
}

} // namespace gridfire::ui
