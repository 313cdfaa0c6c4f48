#include "ui/puzzle/board/puzzle_scene.h"

#include "ui/board/effect.h"
#include "ui/puzzle/puzzle_words.h"

namespace gridfire::ui::puzzle_view {
namespace {

using board::cellRect;
using board::grownBy;
using puzzle::Mark;
using puzzle::Piece;

void drawFrame(QPainter& painter, const QRectF& place, const QPen& pen, const QBrush& fill)
{
    kit::drawBox(painter, grownBy(place, -1.5), 5, fill, pen);
}

void drawGhost(QPainter& painter, puzzle::Decision decision, const QColor& colour)
{
    const bool ship = decision.mark == Mark::Ship;
    painter.setPen(kit::roundPen(colour, 1.6));
    painter.setBrush(ship ? QBrush(kit::withAlpha(colour, 0.35)) : QBrush());
    painter.drawPath(shapeOf(ship ? Piece::Part : Piece::Water, cellRect(decision.cell)));
}

void drawSpotlight(QPainter& painter, const Spotlight& spotlight)
{
    const kit::Theme& theme = kit::currentTheme();
    const QColor amber = theme.look == kit::Look::Dark ? theme.cursor : QColor(0xf29d00);
    QPainterPath lit;
    for (const Cell cell : spotlight.lit)
        lit.addRect(cellRect(cell));
    lit = lit.simplified();
    painter.fillPath(lit, kit::withAlpha(0xffe680, 0.2));
    painter.strokePath(lit, QPen(kit::withAlpha(0x1d2a35, 0.7), 4.6));
    painter.strokePath(lit, QPen(QColor(0xffd84a), 3));
    for (const puzzle::Ship& place : spotlight.places)
        drawFrame(painter, grownBy(rectOf(place), -2), QPen(amber, 1.8, Qt::DashLine),
                  kit::withAlpha(amber, 0.14));
    int number = 0;
    for (const puzzle::Change& link : spotlight.supposed) {
        ++number;
        for (const puzzle::Decision decision : link.move()) {
            drawGhost(painter, decision, theme.mutedText);
            const QRectF corner(cellRect(decision.cell).topLeft() + QPointF(1, 1), QSizeF(16, 16));
            drawFrame(painter, corner, Qt::NoPen, theme.text);
            kit::drawLetters(painter, corner, QString::number(number), theme.panel, 10);
        }
    }
    for (const puzzle::Decision decision : spotlight.decided.move()) {
        drawFrame(painter, grownBy(cellRect(decision.cell), -2), QPen(amber, 2.2),
                  kit::withAlpha(amber, 0.15));
        if (spotlight.supposed.empty())
            drawGhost(painter, decision, theme.accent);
    }
    for (const Cell cell : spotlight.wrong) {
        const QRectF badge = grownBy(cellRect(cell), -8);
        drawFrame(painter, badge, QPen(theme.panel, 1.5), theme.danger);
        kit::drawLetters(painter, badge, "×", theme.onAccent, 20);
    }
}

} // namespace

PuzzleScene::PuzzleScene(const puzzle::Puzzle& puzzle) : BoardScene(puzzle.size())
{
    setSceneRect(sceneRect() | cellRect({board().width, board().height}));
    addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& exposed) {
        if (exposed.intersects(boardRect()))
            drawMarks(painter);
        if (!boardRect().contains(exposed))
            drawTotals(painter);
    }));
    connect(this, &BoardScene::pointedCellChanged, this, [this] {
        for (const puzzle::Line line : puzzle::linesOf(board()))
            update(cellRect(totalCell(board(), line)));
    });
    setPuzzle(puzzle);
}

void PuzzleScene::setPuzzle(const puzzle::Puzzle& puzzle)
{
    puzzle_ = puzzle;
    progress_.pieces = Grid<Piece>(board());
    setMarks(startingMarks(puzzle));
    emit groundChanged();
}

void PuzzleScene::setMarks(const puzzle::Marks& marks, const puzzle::Marks& bookmarked)
{
    marks_ = marks;
    bookmarked_ = bookmarked;
    const puzzle::Progress before = std::exchange(progress_, progressOf(puzzle_, marks_));
    for (const Cell cell : board().cells()) {
        if (before.pieces[cell] != progress_.pieces[cell])
            emit groundChangedAt(cell);
    }
    update();
    emit cellsChanged();
}

void PuzzleScene::setSpotlight(Spotlight spotlight)
{
    spotlight_ = std::move(spotlight);
    update();
    emit cellsChanged();
}

void PuzzleScene::launch(const puzzle::Ship& ship)
{
    constexpr qreal kReach = 14;
    const QRectF hull = rectOf(ship);
    board::Effect::play(*this, grownBy(hull, kReach), std::chrono::milliseconds(450),
                        [hull](QPainter& painter, qreal progress) {
                            const qreal spread = kReach * progress - 4;
                            painter.setPen(QPen(kit::withAlpha(kit::currentTheme().cursor, 1 - progress), 3));
                            painter.drawRoundedRect(grownBy(hull, spread), 18 + spread, 18 + spread);
                        });
}

bool PuzzleScene::sinceBookmark(Cell cell) const
{
    return !bookmarked_.empty() && marks_[cell] != Mark::Unknown && marks_[cell] != bookmarked_[cell];
}

QString PuzzleScene::describe(Cell cell) const
{
    const Piece piece = progress_.pieces[cell];
    QStringList facts{isShip(piece) ? tr("ship") : PuzzleWords::piece(piece)};
    if (isShip(piece) && piece != Piece::Part)
        facts << PuzzleWords::piece(piece);
    if (isGiven(cell))
        facts << tr("given");
    if (sinceBookmark(cell))
        facts << tr("since the bookmark");
    if (progress_.breaksARule(cell))
        facts << tr("breaks a rule");
    if (std::ranges::count(spotlight_.wrong, cell) > 0)
        facts << tr("wrong");
    for (const puzzle::Line line : puzzle::linesThrough(cell)) {
        //: "row 5 has 2 of 3": ship cells that are marked, and the total.
        facts << tr("%1 has %2 of %3")
                     .arg(wording().name(line), QString::number(countIn(marks_, line, Mark::Ship)),
                          totalText(puzzle_.total(line)));
    }
    return facts.join(", ");
}

void PuzzleScene::drawGround(QPainter& painter)
{
    const kit::Theme& theme = kit::currentTheme();
    const auto sea = [&theme](bool given) {
        if (theme.onPaper())
            return kit::blend(theme.panel, theme.accent, given ? 0.3 : 0.12);
        return theme.shallowSea.darker(!given ? 100 : theme.look == kit::Look::Dark ? 135 : 160);
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRectF wanted = painter.hasClipping() ? painter.clipBoundingRect() : boardRect();
    for (const Cell cell : board().cells()) {
        if (!wanted.intersects(cellRect(cell)))
            continue;
        const bool given = isGiven(cell);
        const Piece piece = progress_.pieces[cell];
        painter.fillRect(cellRect(cell), piece == Piece::Unknown ? theme.panel : sea(given));
        if (piece != Piece::Water)
            continue;
        art().draw(painter, given ? "given water" : "water", cellRect(cell), [&](QPainter& canvas) {
            const QColor ink = kit::withAlpha(theme.boardInk, given ? 0.95 : 0.4);
            canvas.strokePath(shapeOf(Piece::Water, cellRect(cell)), kit::roundPen(ink, given ? 2 : 1.4));
        });
    }
}

QColor PuzzleScene::gridColour() const
{
    return kit::currentTheme().look == kit::Look::Dark ? QColor(130, 175, 215, 80)
                                                       : QColor(120, 165, 205, 150);
}

void PuzzleScene::drawMarks(QPainter& painter) const
{
    const kit::Theme& theme = kit::currentTheme();
    const QColor fault(theme.onPaper() ? 0xf3b5ad : 0xd6402f);
    for (const Cell cell : board().cells()) {
        if (progress_.breaksARule(cell))
            painter.fillRect(grownBy(cellRect(cell), -0.5), fault);
    }
    Grid<Piece> loose = progress_.pieces;
    for (const puzzle::Ship& ship : progress_.whole) {
        drawShip(painter, art(), ship);
        for (const Cell cell : ship.cells())
            loose[cell] = Piece::Unknown;
    }
    for (const Cell cell : board().cells()) {
        if (isShip(loose[cell]))
            drawPiece(painter, art(), cell, loose[cell], isGiven(cell));
        if (sinceBookmark(cell)) { // A dog-ear.
            const QPointF corner = cellRect(cell).topRight() + QPointF(-0.5, 0.5);
            kit::drawPolygon(painter, QPolygonF{{0, 0}, {-11, 0}, {0, 11}}.translated(corner), theme.cursor);
        }
    }
    drawSpotlight(painter, spotlight_);
}

void PuzzleScene::drawTotals(QPainter& painter) const
{
    const kit::Theme& theme = kit::currentTheme();
    const Cell pointed = pointedCell().value_or(Cell{-1, -1});
    for (const puzzle::Line line : puzzle::linesOf(board())) {
        const Cell cell = totalCell(board(), line);
        const bool fillable = !progress_.solved && !waterFor(puzzle_, marks_, line).empty();
        const puzzle::Tally tally = tallyOf(puzzle_, marks_, line);
        const bool met = tally == puzzle::Tally::Met;
        QColor ink = cell.x == pointed.x || cell.y == pointed.y ? theme.accent : theme.text;
        const QRectF plate = grownBy(cellRect(cell), -4);
        if (!met && tally != puzzle::Tally::Open) {
            drawFrame(painter, plate, Qt::NoPen, theme.danger);
            ink = theme.onAccent;
        } else if (fillable) {
            ink = theme.success;
            kit::drawDisc(painter, plate.center(), 14, kit::withAlpha(ink, 0.12), QPen(ink, 1.3));
        } else if (met) {
            ink = kit::withAlpha(theme.mutedText, 0.75);
        }
        kit::drawLetters(painter, plate, totalText(puzzle_.total(line)), ink, met ? 16 : 20,
                         !met || fillable);
    }
}

} // namespace gridfire::ui::puzzle_view
