#include "ui/kit/theme/art.h"

#include <QFile>
#include <QPaintEngine>
#include <QSvgRenderer>

namespace gridfire::ui::kit {
namespace {

/// A bigger picture is a backdrop: painted seldom, and costly to keep.
constexpr qsizetype kLargestCachedPicture = 300'000;

/// The quarter turns and flips of a transform, without its scale; nothing if it tilts.
std::optional<QTransform> squareTurnOf(const QTransform& transform)
{
    const auto sign = [](qreal value) { return qFuzzyIsNull(value) ? 0.0 : value > 0 ? 1.0 : -1.0; };
    const QTransform turn(sign(transform.m11()), sign(transform.m12()), sign(transform.m21()),
                          sign(transform.m22()), 0, 0);
    return turn.m11() * turn.m12() == 0 && turn.m21() * turn.m22() == 0 ? std::optional(turn) : std::nullopt;
}

QPixmap rasterised(const Art::Painting& painting, const QRectF& target, const QTransform& turn, QSize pixels)
{
    QPixmap picture(pixels);
    picture.fill(Qt::transparent);
    SmoothPainter painter(&picture);
    const QRectF turned = turn.mapRect(target);
    painter.scale(pixels.width() / turned.width(), pixels.height() / turned.height());
    painter.translate(-turned.topLeft());
    painter.setTransform(turn, true);
    painting(painter);
    return picture;
}

QColor penFor(const QColor& colour, const Theme& paper)
{
    constexpr int kStrongRed = 60;
    return colour.red() - std::max(colour.green(), colour.blue()) > kStrongRed ? paper.danger : paper.accent;
}

void replaceColours(QByteArray& svg, const QByteArray& attribute, const auto& recolour)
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

Art::Art(qsizetype mostPixels) : pixmaps_(mostPixels) {}

Art::~Art() = default;

void Art::draw(QPainter& painter, const QString& name, const QRectF& target) const
{
    draw(painter, name, target, [&](QPainter& canvas) { renderer(name).render(&canvas, target); });
}

void Art::draw(QPainter& painter, const QString& name, const QRectF& target, const Painting& painting) const
{
    const QRectF covered = painter.deviceTransform().mapRect(target);
    const QSize pixels = covered.size().toSize();
    const auto turn = squareTurnOf(painter.deviceTransform());
    if (!turn || covered.width() * covered.height() > kLargestCachedPicture) {
        painter.save();
        painting(painter);
        painter.restore();
        return;
    }
    if (pixels.isEmpty())
        return;

    const QString key =
        name + QString::asprintf(" %d %dx%d %d %d %d %d", static_cast<int>(currentTheme().look),
                                 pixels.width(), pixels.height(), qRound(turn->m11()), qRound(turn->m12()),
                                 qRound(turn->m21()), qRound(turn->m22()));
    if (!pixmaps_.contains(key))
        pixmaps_.insert(key, new QPixmap(rasterised(painting, target, *turn, pixels)),
                        pixels.width() * pixels.height());
    blit(painter, covered.topLeft().toPoint(), *pixmaps_.object(key));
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

void blit(QPainter& painter, QPoint devicePoint, const QPixmap& pixels)
{
    const QRect target(devicePoint, pixels.size());
    const QRegion repainted = painter.paintEngine()->systemClip();
    for (const QRect& part : repainted.isEmpty() ? QRegion(target) : repainted& target) {
        painter.save();
        painter.setWorldTransform(painter.deviceTransform().inverted(), true);
        painter.setClipRect(part, Qt::IntersectClip);
        painter.drawPixmap(target, pixels);
        painter.restore();
    }
}

bool isRepainted(const QPainter& painter, const QRectF& bounds)
{
    const QRegion repainted = painter.paintEngine()->systemClip();
    return repainted.isEmpty() ||
           repainted.intersects(painter.deviceTransform().mapRect(bounds).toAlignedRect());
}

QPen roundPen(const QColor& colour, qreal width, Qt::PenStyle style)
{
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

void drawBox(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QPen& edge)
{
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

void drawDisc(QPainter& painter, QPointF centre, qreal radius, const QBrush& fill, const QPen& edge)
{
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

void drawPolygon(QPainter& painter, const QPolygonF& corners, const QBrush& fill, const QPen& edge)
{
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawPolygon(corners);
}

void drawLetters(QPainter& painter, const QRectF& place, const QString& text, const QColor& colour, int size,
                 bool bold, int flags)
{
    painter.setFont(letteringFont(painter.font(), size, bold));
    painter.setPen(colour);
    painter.drawText(place, flags, text);
}

QFont letteringFont(QFont font, int size, bool bold)
{
    font.setPixelSize(size);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace gridfire::ui::kit
