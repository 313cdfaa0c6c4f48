#include "ui/kit/theme/art.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace gridfire::ui::kit {
namespace {

constexpr qsizetype kCachedPixels = 3'000'000;
/// A bigger picture is a backdrop: painted seldom, and costly to keep.
constexpr qsizetype kLargestCachedPicture = 200'000;

/// The quarter turns and flips of a transform, without its scale; nothing if it tilts.
std::optional<QTransform> squareTurnOf(const QTransform& transform)
{
    const auto sign = [](qreal value) { return qFuzzyIsNull(value) ? 0.0 : value > 0 ? 1.0 : -1.0; };
    const QTransform turn(sign(transform.m11()), sign(transform.m12()), sign(transform.m21()),
                          sign(transform.m22()), 0, 0);
    return turn.m11() * turn.m12() == 0 && turn.m21() * turn.m22() == 0 ? std::optional(turn) : std::nullopt;
}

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

Art::Art() : pixmaps_(kCachedPixels) {}

Art::~Art() = default;

void Art::draw(QPainter& painter, const QString& name, const QRectF& target) const
{
    const QTransform toDevice = painter.deviceTransform();
    const QRectF covered = toDevice.mapRect(target);
    const auto turn = squareTurnOf(toDevice);
    if (!turn || covered.width() * covered.height() > kLargestCachedPicture) {
        renderer(name).render(&painter, target);
    } else if (const QSize pixels = covered.size().toSize(); !pixels.isEmpty()) {
        painter.save();
        painter.setWorldTransform(toDevice.inverted(), true);
        painter.drawPixmap(covered.topLeft().toPoint(), rasterised(name, *turn, pixels));
        painter.restore();
    }
}

QPixmap Art::rasterised(const QString& name, const QTransform& turn, QSize pixels) const
{
    const QString key =
        name + QString::asprintf(" %d %dx%d %g %g %g %g", static_cast<int>(currentTheme().look),
                                 pixels.width(), pixels.height(), turn.m11(), turn.m12(), turn.m21(),
                                 turn.m22());
    if (const QPixmap* known = pixmaps_.object(key))
        return *known;

    QPixmap picture(pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setTransform(turn);
    renderer(name).render(&painter, turn.inverted().mapRect(QRectF(picture.rect())));
    painter.end();
    pixmaps_.insert(key, new QPixmap(picture), pixels.width() * pixels.height());
    return picture;
}

QSvgRenderer& Art::renderer(const QString& name) const
{
    const Theme& theme = currentTheme();
    auto& parsed = loaded_[{name, theme.look}];
    if (!parsed) {
        QFile file(":/art/" + name + ".svg");
        if (!file.open(QIODevice::ReadOnly))
            qWarning("No drawing named %s", qPrintable(name));
        const QByteArray svg = file.readAll();
        parsed = std::make_unique<QSvgRenderer>(theme.look == Look::Paper ? inBallpoint(svg, theme) : svg);
    }
    return *parsed;
}

} // namespace gridfire::ui::kit
