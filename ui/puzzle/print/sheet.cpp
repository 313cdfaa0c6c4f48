#include "ui/board/board_scene.h"
#include "ui/puzzle/board/grid_painter.h"
#include "ui/puzzle/print/print.h"
#include "ui/puzzle/puzzle_words.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace gridfire::ui::puzzle_view {
namespace {

using board::cellRect;
using board::kCellSide;

/// Everything is laid out on a page of this width, and scaled to the paper.
constexpr qreal kPageWidth = 1000;
constexpr qreal kHeadHeight = 76;
constexpr qreal kCaptionHeight = 26;
/// So many cells of the fleet go to one of the grid.
constexpr int kFleetScale = 3;

void printPiece(QPainter& painter, puzzle::Piece piece, const QRectF& square)
{
    if (isShip(piece))
        painter.fillPath(shapeOf(piece, square), Qt::black);
    else
        painter.strokePath(shapeOf(piece, square), QPen(Qt::black, 2));
}

void printGrid(QPainter& painter, const Grid<puzzle::Piece>& pieces)
{
    for (const Cell cell : pieces.size().cells()) {
        painter.setPen(QPen(Qt::darkGray, 1));
        painter.drawRect(cellRect(cell));
        printPiece(painter, pieces[cell], cellRect(cell));
    }
    painter.setPen(QPen(Qt::black, 2.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(cellRect({}) | cellRect(pieces.size().cells().back()));
}

/// The fleet in rows below the totals.
std::vector<puzzle::Ship> fleetBelow(const puzzle::Puzzle& puzzle)
{
    const auto [width, height] = puzzle.size();
    std::vector<puzzle::Ship> ships;
    Cell next{0, kFleetScale * (height + 1)};
    for (const int length : puzzle.fleet) {
        if (next.x > 0 && next.x + length > kFleetScale * (width + 1))
            next = {0, next.y + 1};
        ships.push_back({.origin = next, .length = length});
        next.x += length + 1;
    }
    return ships;
}

void fitInto(QPainter& painter, const QRectF& room, QSizeF cells)
{
    constexpr qreal kLargestCell = 80;
    const qreal side = std::min({room.width() / cells.width(), room.height() / cells.height(), kLargestCell});
    painter.translate(room.topLeft());
    painter.scale(side / kCellSide, side / kCellSide);
}

void printPuzzle(QPainter& painter, const QRectF& room, const Printed& printed)
{
    const puzzle::Puzzle& puzzle = printed.puzzle;
    const std::vector<puzzle::Ship> fleet = fleetBelow(puzzle);
    fitInto(painter, room, {puzzle.size().width + 1.0, (fleet.back().origin.y + 1.0) / kFleetScale});
    printGrid(painter, puzzle.given);
    for (const puzzle::Line line : puzzle::linesOf(puzzle.size())) {
        if (puzzle.total(line))
            drawLetters(painter, cellRect(totalCell(puzzle.size(), line)), totalText(puzzle.total(line)),
                        Qt::black, 22, true, Qt::AlignCenter);
    }
    painter.scale(1.0 / kFleetScale, 1.0 / kFleetScale);
    for (const puzzle::Ship& ship : fleet) {
        for (int index = 0; index < ship.length; ++index)
            printPiece(painter, ship.piece(index), board::grownBy(cellRect(ship.cell(index)), 4));
    }
}

void printSolution(QPainter& painter, const QRectF& room, const Printed& printed)
{
    const BoardSize size = printed.puzzle.size();
    fitInto(painter, room, QSizeF(size.width, size.height));
    printGrid(painter, piecesOf(size, printed.solution, puzzle::Piece::Unknown));
}

/// `first` is the index of the first of them among all that are printed.
void printPage(QPainter& painter, qreal height, BoardSize layout, std::span<const Printed> puzzles,
               std::size_t first, void (*print)(QPainter&, const QRectF&, const Printed&))
{
    const QSizeF share(kPageWidth / layout.width, (height - kHeadHeight) / layout.height);
    for (int index = 0; index < layout.area() && first + index < puzzles.size(); ++index) {
        const Printed& printed = puzzles[first + index];
        const Cell place = layout.cellAt(index);
        const QRectF room({place.x * share.width(), kHeadHeight + place.y * share.height()}, share);
        const QString caption = QString("%1.  %2").arg(QString::number(first + index + 1), printed.caption);
        drawLetters(painter, room, caption, Qt::black, 15, true, Qt::AlignTop);
        painter.save();
        print(painter, room.adjusted(2, kCaptionHeight, -16, -16), printed);
        painter.restore();
    }
}

} // namespace

bool printSheet(QPagedPaintDevice& device, const std::vector<Printed>& puzzles)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const qreal scale = device.width() / kPageWidth;
    const qreal height = device.height() / scale;
    painter.scale(scale, scale);
    const auto printHead = [&painter](const QString& title, const QString& note) {
        drawLetters(painter, {0, 0, kPageWidth, 32}, "Gridfire · " + title, Qt::black, 24, true,
                    Qt::AlignTop);
        drawLetters(painter, {0, 34, kPageWidth, kHeadHeight - 34}, note, Qt::black, 14, false,
                    Qt::TextWordWrap);
    };
    const BoardSize layout = puzzles.size() == 1 ? BoardSize{1, 1} : BoardSize{2, kPuzzlesPerPage / 2};
    for (std::size_t first = 0; first < puzzles.size(); first += kPuzzlesPerPage) {
        printHead(PuzzleWords::tr("Puzzles"), PuzzleWords::goal());
        printPage(painter, height, layout, puzzles, first, printPuzzle);
        device.newPage();
    }
    printHead(PuzzleWords::tr("Solutions"), {});
    printPage(painter, height, {4, kMostPrinted / 4}, puzzles, 0, printSolution);
    return painter.end();
}

} // namespace gridfire::ui::puzzle_view
