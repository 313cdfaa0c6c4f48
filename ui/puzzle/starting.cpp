#include "ui/puzzle/starting.h"

#include "puzzle/ai/generator.h"
#include "puzzle/ai/reasoner.h"
#include "record/text.h"
#include "ui/opponents/choice.h"
#include "ui/puzzle/entry_page.h"
#include "ui/puzzle/puzzle_settings.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/shell/main_window.h"

#include <QInputDialog>

namespace gridfire::ui::puzzle_view {
namespace {

void playForeign(shell::MainWindow& window, const puzzle::Puzzle& puzzle)
{
    // Any usual puzzle is judged sooner than a page could be drawn. The others are judged where the player
    // sees it.
    constexpr std::int64_t kMoment = 3'000'000;
    const auto solutions = solve(puzzle, puzzle::Budget({}, kMoment));
    if (solutions && solutions->size() == 1)
        window.launcher().askToStart(newRecord({puzzle}, gradeOf(puzzle)));
    else
        showEntry(window, puzzle);
}

} // namespace

puzzle::Grade gradeFrom(const storage::Opponent& choice)
{
    const auto* level = std::get_if<storage::Level>(&choice);
    return (level != nullptr ? level->as<puzzle::Grade>() : std::nullopt).value_or(puzzle::Grade::Easy);
}

puzzle::Kind rememberedKind(const kit::Preferences& preferences)
{
    return {gridOf(preferences.get(kSizeSetting)),
            gradeFrom(opponents::rememberedOpponent(preferences, puzzle::Body::kind()))};
}

storage::Record freshRecord(puzzle::Kind kind, Seed seed)
{
    return newRecord({generate(kind.size.width, kind.grade, seed)}, kind.grade, seed);
}

void playDaily(shell::MainWindow& window, QDate day)
{
    window.launcher().askToStart(puzzle::dailyRecord(day));
}

void playOneOf(shell::MainWindow& window, const std::vector<puzzle::Puzzle>& puzzles)
{
    if (puzzles.size() == 1)
        return playForeign(window, puzzles.front());
    QStringList names;
    for (const puzzle::Puzzle& each : puzzles)
        names << QString("%1. %2  %3")
                     .arg(QString::number(names.size() + 1), PuzzleWords::size(each.size()),
                          storage::oneLine(QString::fromStdString(each.title)));
    auto* dialog = new QInputDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setLabelText(PuzzleWords::tr("Which puzzle?"));
    dialog->setComboBoxItems(names);
    dialog->setTextValue(names.front());
    QObject::connect(dialog, &QInputDialog::textValueSelected, &window,
                     [&window, puzzles, names](const QString& name) {
                         playForeign(window, puzzles.at(names.indexOf(name)));
                     });
    dialog->open();
}

} // namespace gridfire::ui::puzzle_view
