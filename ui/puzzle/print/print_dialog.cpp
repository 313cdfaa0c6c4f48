#include "ui/puzzle/print/print_dialog.h"

#include "puzzle/ai/generator.h"
#include "storage/disk/files.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/puzzle/starting.h"
#include "ui/shell/storage_words.h"

#include <QBuffer>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QStandardPaths>

namespace gridfire::ui::puzzle_view {
namespace {

constexpr QMarginsF kMarginsInMillimetres(15, 15, 15, 15);

} // namespace

PrintDialog::PrintDialog(std::optional<storage::Record> onShow, const kit::Preferences& preferences,
                         QWidget* parent)
    : QDialog(parent), onShow_(std::move(onShow)), count_(new QComboBox), size_(new QComboBox),
      grade_(new QComboBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Print puzzles"));
    if (onShow_)
        count_->addItem(tr("This one"), 0);
    for (int count = kPuzzlesPerPage; count <= kMostPrinted; count += kPuzzlesPerPage)
        count_->addItem(tr("%n new one(s)", nullptr, count), count);
    for (const int side : puzzle::kSides)
        size_->addItem(PuzzleWords::size({side, side}), side);
    for (const puzzle::Grade grade : puzzle::kGradeNames.values())
        grade_->addItem(PuzzleWords::grade(grade));
    size_->setCurrentIndex(size_->findData(rememberedKind(preferences).size.width));
    grade_->setCurrentIndex(static_cast<int>(rememberedKind(preferences).grade));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("Print…"), QDialogButtonBox::AcceptRole), &QPushButton::clicked, this,
            &PrintDialog::askForPrinter);
    connect(buttons->addButton(tr("Save as PDF…"), QDialogButtonBox::AcceptRole), &QPushButton::clicked, this,
            &PrintDialog::askForFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto followCount = [this] {
        for (QComboBox* box : {size_, grade_})
            box->setEnabled(count_->currentData() != 0);
    };
    connect(count_, &QComboBox::currentIndexChanged, this, followCount);
    followCount();
    auto* form = new QFormLayout(this);
    form->addRow(tr("Puzzles"), count_);
    form->addRow(tr("Size"), size_);
    form->addRow(tr("Grade"), grade_);
    form->addRow(buttons);
}

void PrintDialog::askForPrinter()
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

void PrintDialog::askForFile()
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

void PrintDialog::save(const QString& path)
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

void PrintDialog::withPuzzles(const std::function<QString(const std::vector<Printed>&)>& use)
{
    const int side = size_->currentData().toInt();
    const puzzle::Kind kind{{side, side}, static_cast<puzzle::Grade>(grade_->currentIndex())};
    const auto make = [kind, count = count_->currentData().toInt(),
                       onShow = onShow_](const std::stop_token& stop) {
        std::vector<Printed> puzzles;
        while (std::ssize(puzzles) < std::max(1, count) && !stop.stop_requested()) {
            const storage::Record record =
                count == 0 && onShow ? *onShow : freshRecord(kind, storage::newSeed());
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

} // namespace gridfire::ui::puzzle_view
