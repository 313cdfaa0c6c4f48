#include "ui/puzzle/printing.h"

#include "control/background_job.h"
#include "puzzle/ai/counter.h"
#include "storage/disk/files.h"
#include "ui/board/board_scene.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/puzzle/board/shapes.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/shell/storage_words.h"

#include <QBuffer>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QStandardPaths>

namespace gridfire::ui::puzzle_view {
namespace {

using board::cellRect;
using board::kCellSide;

constexpr int kPuzzlesPerPage = 6;
/// As many as have room for their solutions on one page.
constexpr int kMostPrinted = 24;
constexpr QMarginsF kMarginsInMillimetres(15, 15, 15, 15);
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
            kit::drawLetters(painter, cellRect(totalCell(puzzle.size(), line)), totalText(puzzle.total(line)),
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
        kit::drawLetters(painter, room, caption, Qt::black, 15, true, Qt::AlignTop);
        painter.save();
        print(painter, room.adjusted(2, kCaptionHeight, -16, -16), printed);
        painter.restore();
    }
}

class PrintDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::puzzle_view::PrintDialog)

public:
    PrintDialog(shell::MainWindow& window, std::optional<storage::Record> onShow)
        : QDialog(&window), onShow_(std::move(onShow))
    {
        if (onShow_)
            count_->addItem(tr("This one"), 0);
        for (int count = kPuzzlesPerPage; count <= kMostPrinted; count += kPuzzlesPerPage)
            count_->addItem(tr("%n new one(s)", nullptr, count), count);
        for (const int side : puzzle::kSides)
            size_->addItem(PuzzleWords::size({side, side}), side);
        for (const puzzle::Grade grade : puzzle::kGradeNames.values())
            grade_->addItem(PuzzleWords::grade(grade));
        const puzzle::Kind remembered = rememberedKind(window.preferences());
        size_->setCurrentIndex(size_->findData(remembered.size.width));
        grade_->setCurrentIndex(static_cast<int>(remembered.grade));

        auto* buttons = kit::setUpDialog(*this, tr("Print puzzles"), QDialogButtonBox::Cancel);
        const auto role = QDialogButtonBox::ActionRole;
        kit::onClick(buttons->addButton(tr("Print…"), role), this, &PrintDialog::askForPrinter);
        kit::onClick(buttons->addButton(tr("Save as PDF…"), role), this, &PrintDialog::askForFile);
        const auto followCount = [this] {
            for (QComboBox* box : {size_, grade_})
                box->setEnabled(count_->currentData() != 0);
        };
        connect(count_, &QComboBox::currentIndexChanged, this, followCount);
        followCount();
        auto* form = new QFormLayout(this);
        form->addRow(tr("&Puzzles:"), count_);
        form->addRow(tr("Si&ze:"), size_);
        form->addRow(tr("&Grade:"), grade_);
        form->addRow(buttons);
    }

private:
    void askForPrinter()
    {
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setPageMargins(kMarginsInMillimetres, QPageLayout::Millimeter);
        auto* dialog = new QPrintDialog(printer.get(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QPrintDialog::PrintPageRange, false);
        connect(dialog, &QDialog::accepted, this, [this, printer] {
            withPuzzles([printer](const std::vector<Printed>& puzzles) {
                return printSheet(*printer, puzzles) ? QString() : tr("The printer did not take the sheet.");
            });
        });
        dialog->open();
    }

    void askForFile()
    {
        auto* dialog = new QFileDialog(
            this, {}, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), "PDF (*.pdf)");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("pdf");
        dialog->selectFile("puzzles.pdf");
        connect(dialog, &QFileDialog::fileSelected, this, &PrintDialog::save);
        dialog->open();
    }

    void save(const QString& path)
    {
        withPuzzles([path](const std::vector<Printed>& puzzles) {
            QBuffer bytes;
            bytes.open(QIODevice::WriteOnly);
            QPdfWriter pdf(&bytes);
            const bool inches = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem &&
                                QLocale::system() != QLocale::c();
            pdf.setPageSize(QPageSize(inches ? QPageSize::Letter : QPageSize::A4));
            pdf.setPageMargins(kMarginsInMillimetres, QPageLayout::Millimeter);
            pdf.setTitle(tr("Puzzles"));
            printSheet(pdf, puzzles);
            const auto error = storage::writeAtomically(path, bytes.data());
            return error ? shell::StorageWords::cannotSave(*error) : QString();
        });
    }

    /// Makes and solves the puzzles on another thread. `use` says what went wrong, if anything.
    void withPuzzles(const std::function<QString(const std::vector<Printed>&)>& use)
    {
        const int side = size_->currentData().toInt();
        const puzzle::Kind kind{{side, side}, static_cast<puzzle::Grade>(grade_->currentIndex())};
        const auto make = [kind, count = count_->currentData().toInt(),
                           onShow = onShow_](const std::stop_token& stop) {
            std::vector<Printed> puzzles;
            while (std::ssize(puzzles) < std::max(1, count) && !stop.stop_requested()) {
                const storage::Record record = count == 0 && onShow ? *onShow : freshRecord(kind);
                Printed& printed = puzzles.emplace_back(
                    Printed{PuzzleWords::fullName(record), record.body.as<puzzle::Body>().puzzle});
                if (const auto solutions = solve(printed.puzzle, puzzle::Budget(stop));
                    solutions && !solutions->empty())
                    printed.solution = solutions->front();
            }
            return puzzles;
        };
        maker_.run(make, [this, use](const std::vector<Printed>& puzzles) {
            if (const QString trouble = use(puzzles); !trouble.isEmpty())
                kit::warn(this, trouble);
            else
                accept();
        });
    }

    std::optional<storage::Record> onShow_;
    QComboBox* count_ = new QComboBox;
    QComboBox* size_ = new QComboBox;
    QComboBox* grade_ = new QComboBox;
    control::BackgroundJob maker_{this};
};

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
        kit::drawLetters(painter, {0, 0, kPageWidth, 32}, "Gridfire · " + title, Qt::black, 24, true,
                         Qt::AlignTop);
        kit::drawLetters(painter, {0, 34, kPageWidth, kHeadHeight - 34}, note, Qt::black, 14, false,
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

void showPrintDialog(shell::MainWindow& window, const std::optional<storage::Record>& onShow)
{
    (new PrintDialog(window, onShow))->open();
}

} // namespace gridfire::ui::puzzle_view
