#include "ui/puzzle/new_puzzle_dialog.h"

#include "ui/puzzle/puzzle_settings.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/puzzle/starting.h"

#include <QComboBox>
#include <QFormLayout>

namespace gridfire::ui::puzzle_view {

NewPuzzleDialog::NewPuzzleDialog(kit::Preferences& preferences, QWidget* parent)
    : NewGameDialog(puzzle::Body::kind(), preferences, parent), size_(new QComboBox)
{
    setWindowTitle(tr("New puzzle"));
    for (const Size size : kSizeSetting.names.values())
        size_->addItem(PuzzleWords::size(gridOf(size)));
    size_->setCurrentIndex(static_cast<int>(preferences.get(kSizeSetting)));
    form().addRow(tr("Size"), size_);
    complete();
}

puzzle::Kind NewPuzzleDialog::kind() const
{
    return {gridOf(static_cast<Size>(size_->currentIndex())), gradeFrom(opponent())};
}

void NewPuzzleDialog::rememberChoices(kit::Preferences& preferences) const
{
    preferences.set(kSizeSetting, static_cast<Size>(size_->currentIndex()));
}

} // namespace gridfire::ui::puzzle_view
