#include "control/background_job.h"
#include "puzzle/ai/counter.h"
#include "storage/disk/files.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/puzzle/print/print.h"
#include "ui/puzzle/puzzle_words.h"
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

class PrintDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::puzzle_view::PrintDialog)

public:
    PrintDialog(shell::MainWindow& window, std::optional<storage::Record> onShow)
        : QDialog(&window), onShow_(std::move(onShow))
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
        const puzzle::Kind remembered = rememberedKind(window.preferences());
        size_->setCurrentIndex(size_->findData(remembered.size.width));
        grade_->setCurrentIndex(static_cast<int>(remembered.grade));

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        const auto role = QDialogButtonBox::AcceptRole;
        kit::onClick(buttons->addButton(tr("Print…"), role), this, &PrintDialog::askForPrinter);
        kit::onClick(buttons->addButton(tr("Save as PDF…"), role), this, &PrintDialog::askForFile);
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

    std::optional<storage::Record> onShow_;
    QComboBox* count_ = new QComboBox;
    QComboBox* size_ = new QComboBox;
    QComboBox* grade_ = new QComboBox;
    control::BackgroundJob maker_{this};
};

} // namespace

void showPrintDialog(shell::MainWindow& window, const std::optional<storage::Record>& onShow)
{
    (new PrintDialog(window, onShow))->open();
}

} // namespace gridfire::ui::puzzle_view
