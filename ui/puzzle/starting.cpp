#include "ui/puzzle/starting.h"

#include "puzzle/ai/reasoner.h"
#include "puzzle/rules/code.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/puzzle/printing.h"
#include "ui/puzzle/puzzle_words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>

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

storage::Record freshRecord(puzzle::Kind kind, std::optional<Seed> given)
{
    const Seed seed = given.value_or(storage::newSeed());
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

void addPuzzleMenu(QMenu& parent, shell::MainWindow& window)
{
    QMenu* menu = parent.addMenu(PuzzleWords::tr("Pu&zzles"));
    const auto onShow = [&window] {
        return window.navigator().shownKind() == puzzle::Body::kind() ? window.navigator().shownRecord()
                                                                      : std::nullopt;
    };
    menu->addAction(PuzzleWords::tr("&Today's puzzle"), &window,
                    [&window] { playDaily(window, QDate::currentDate()); });
    menu->addAction(PuzzleWords::tr("C&alendar"), &window, [&window] { showCalendar(window); });
    menu->addAction(PuzzleWords::tr("T&ype one in"), &window, [&window] { showEntry(window); });
    menu->addAction(PuzzleWords::tr("&Lesson"), &window,
                    [&window] { window.launcher().askToStart(puzzle::lessonRecord()); });
    menu->addSeparator();
    QAction* restart = menu->addAction(PuzzleWords::tr("&Start over"), &window, [&window] {
        if (auto* match = dynamic_cast<puzzle::Match*>(window.controller().match()))
            match->goBackTo(0);
    });
    // The key is the puzzle page's own, since other pages copy other things with it.
    const QString key = QKeySequence(QKeySequence::Copy).toString(QKeySequence::NativeText);
    QAction* copy =
        menu->addAction(PuzzleWords::tr("&Copy as a code") + '\t' + key, &window, [&window, onShow] {
            if (const auto record = onShow())
                copyCode(*window.centralWidget(), record->body.as<puzzle::Body>().puzzle);
        });
    menu->addAction(PuzzleWords::tr("&Print or save as PDF…"), &window,
                    [&window, onShow] { showPrintDialog(window, onShow()); });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&window, restart, copy, onShow] {
        copy->setEnabled(onShow().has_value());
        restart->setEnabled(onShow() && window.navigator().showsMatch() &&
                            window.controller().match()->underWay());
    });
}

void copyCode(QWidget& page, const puzzle::Puzzle& puzzle)
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(toCode(puzzle)));
    page.findChild<kit::StatusLine*>()->setDetail(
        PuzzleWords::tr("The code is copied. A friend can paste it into Gridfire with Ctrl+V."));
}

} // namespace gridfire::ui::puzzle_view
