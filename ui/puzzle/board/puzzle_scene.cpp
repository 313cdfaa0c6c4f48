#include "ui/puzzle/board/puzzle_scene.h"

#include "ui/board/effect.h"
#include "ui/board/layer.h"
#include "ui/puzzle/puzzle_words.h"

#include <QPainter>

namespace gridfire::ui::puzzle_view {

PuzzleScene::PuzzleScene(const puzzle::Puzzle& puzzle) : BoardScene(puzzle.size())
{
    setSceneRect(sceneRect() | board::cellRect({board().width, board().height}));
    addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& exposed) {
        if (exposed.intersects(boardRect()))
            drawMarks(painter);
        if (!boardRect().contains(exposed))
            drawTotals(painter);
    }));
    connect(this, &BoardScene::pointedCellChanged, this, [this] {
        for (const puzzle::Line line : puzzle::linesOf(board()))
            update(board::cellRect(totalCell(board(), line)));
    });
    setPuzzle(puzzle);
}

void PuzzleScene::setPuzzle(const puzzle::Puzzle& puzzle)
{
    puzzle_ = puzzle;
    progress_.pieces = Grid<puzzle::Piece>(board());
    setMarks(startingMarks(puzzle));
    refreshGround();
}

void PuzzleScene::setMarks(const puzzle::Marks& marks)
{
    marks_ = marks;
    const puzzle::Progress before = std::exchange(progress_, progressOf(puzzle_, marks_));
    for (const Cell cell : board().cells()) {
        if (before.pieces[cell] != progress_.pieces[cell])
            emit groundChangedAt(cell);
    }
    update();
    emit cellsChanged();
}

void PuzzleScene::setBookmarked(puzzle::Marks marks)
{
    bookmarked_ = std::move(marks);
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
    board::Effect::play(*this, board::grownBy(hull, kReach), std::chrono::milliseconds(450),
                        [hull](QPainter& painter, qreal progress) {
                            const qreal spread = kReach * progress - 4;
                            painter.setPen(QPen(kit::withAlpha(kit::currentTheme().cursor, 1 - progress), 3));
                            painter.drawRoundedRect(board::grownBy(hull, spread), 18 + spread, 18 + spread);
                        });
}

bool PuzzleScene::sinceBookmark(Cell cell) const
{
    return !bookmarked_.empty() && marks_[cell] != puzzle::Mark::Unknown && marks_[cell] != bookmarked_[cell];
}

QString PuzzleScene::describe(Cell cell) const
{
    const puzzle::Piece piece = progress_.pieces[cell];
    QStringList facts{isShip(piece) ? tr("ship") : PuzzleWords::piece(piece)};
    if (isShip(piece) && piece != puzzle::Piece::Part)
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
                     .arg(wording().name(line), QString::number(countIn(marks_, line, puzzle::Mark::Ship)),
                          totalText(puzzle_.total(line)));
    }
    return facts.join(", ");
}

void PuzzleScene::drawGround(QPainter& painter)
{
    const QRectF wanted = painter.hasClipping() ? painter.clipBoundingRect() : boardRect();
    for (const Cell cell : board().cells()) {
        if (!wanted.intersects(board::cellRect(cell)))
            continue;
        // Once it is solved, the sea fills the cells that were left blank.
        const bool water = progress_.pieces[cell] == puzzle::Piece::Water;
        GridPainter(painter, art()).ground(cell, water ? puzzle::Mark::Water : marks_[cell], isGiven(cell));
    }
}

QColor PuzzleScene::gridColour() const
{
    return kit::currentTheme().look == kit::Look::Dark ? QColor(130, 175, 215, 80)
                                                       : QColor(120, 165, 205, 150);
}

void PuzzleScene::drawMarks(QPainter& painter) const
{
    GridPainter grid(painter, art());
    for (const Cell cell : board().cells()) {
        if (progress_.breaksARule(cell))
            grid.fault(cell);
    }
    Grid<puzzle::Piece> loose = progress_.pieces;
    for (const puzzle::Ship& ship : progress_.whole) {
        grid.ship(ship);
        for (const Cell cell : ship.cells())
            loose[cell] = puzzle::Piece::Unknown;
    }
    for (const Cell cell : board().cells()) {
        if (isShip(loose[cell]))
            grid.piece(cell, loose[cell], isGiven(cell));
        if (sinceBookmark(cell))
            grid.dogEar(cell);
    }
    grid.spotlight(spotlight_);
}

void PuzzleScene::drawTotals(QPainter& painter) const
{
    const Cell pointed = pointedCell().value_or(Cell{-1, -1});
    for (const puzzle::Line line : puzzle::linesOf(board())) {
        const Cell cell = totalCell(board(), line);
        const bool fillable = !progress_.solved && !waterFor(puzzle_, marks_, line).empty();
        GridPainter(painter, art())
            .total(cell, puzzle_.total(line), tallyOf(puzzle_, marks_, line), fillable,
                   cell.x == pointed.x || cell.y == pointed.y);
    }
}

} // namespace gridfire::ui::puzzle_view
