#pragma once

#include "control/background_job.h"
#include "record/record.h"
#include "ui/kit/settings/preferences.h"
#include "ui/puzzle/print/sheet.h"

#include <QDialog>

class QComboBox;

namespace gridfire::ui::puzzle_view {

/// Chooses puzzles for a sheet, and sends it to a printer or a PDF file.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// `onShow` is the puzzle on screen, which can be printed in place of new ones.
    PrintDialog(std::optional<storage::Record> onShow, const kit::Preferences& preferences, QWidget* parent);

private:
    void askForPrinter();
    void askForFile();
    void save(const QString& path);
    /// Makes and solves the puzzles on another thread. `use` says what went wrong, if anything.
    void withPuzzles(const std::function<QString(const std::vector<Printed>&)>& use);

    std::optional<storage::Record> onShow_;
    QComboBox* count_;
    QComboBox* size_;
    QComboBox* grade_;
    control::BackgroundJob maker_{this};
};

} // namespace gridfire::ui::puzzle_view
