#include "ui/war/maps/maps.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/shell/storage_words.h"
#include "ui/war/editor/editor_page.h"
#include "ui/war/war_module.h"
#include "ui/war/words/words.h"

namespace gridfire::ui::maps {

void showEditor(shell::MainWindow& window, const editor::MapSource& source)
{
    // It outlives the page, so that a change of language loses no undo.
    const auto document = std::make_shared<editor::MapDocument>(window.controller().dataFolder(), source);
    window.navigator().showPage([&window, document] { return new editor::EditorPage(document, window); });
}

void showEditor(shell::MainWindow& window)
{
    for (const QString& path : storage::mapFilesIn(storage::draftsFolder(window.controller().dataFolder()))) {
        if (const auto draft = storage::readDraft(path))
            return showEditor(window, {draft->map, draft->original, path});
    }
    showEditor(window, {storage::blankMap()});
}

void showMaps(shell::MainWindow& window, const std::optional<storage::MapFile>& found)
{
    pickMap(window, found,
            [&window](const std::optional<storage::MapFile>& chosen) { askToPlay(window, chosen); });
}

void askToPlay(shell::MainWindow& window, const std::optional<storage::MapFile>& map)
{
    window.launcher().askForNewGameWith(storage::kWar, shell::GivenWar{.map = map});
}

storage::MapFile exampleMap(const war::Variant& variant)
{
    constexpr Seed kExampleSeed{0x6578616d706c65};
    return storage::mapOf({setupOf(variant, kExampleSeed, Seat::First)});
}

war::Observation overviewOf(const storage::MapFile& map, Seat seat)
{
    war::Setup setup = map.setup;
    // A unit that the rules lack is a fault, which has to be seen to be mended.
    for (const war::UnitType type : war::kUnitTypes) {
        if (!setup.rules.has(type))
            setup.rules.units[type] = war::kFrontlineRules.units[type];
    }
    war::Observation view = observeAll(initialState(setup), seat);
    view.toMove.reset();
    view.weather = war::Weather::Clear;
    for (const Seat owner : kSeats) {
        for (war::Task& task : view.scenario->tasks[owner])
            task.left = 1;
    }
    return view;
}

storage::MapFile copyOf(storage::MapFile map)
{
    for (storage::Texts* texts : {&map.notes.title, &map.notes.briefing})
        *texts = {{"en", war_view::localText(*texts)}};
    return map;
}

shell::MainWindow& windowOf(QWidget& widget)
{
    auto* window = qobject_cast<shell::MainWindow*>(&widget);
    return window != nullptr ? *window : windowOf(*widget.parentWidget());
}

void warnNotSaved(QWidget* parent, const storage::WriteError& error)
{
    kit::warn(parent, editor::EditorPage::tr("The map cannot be saved to %1.")
                              .arg(shell::StorageWords::fileName(error.path)) +
                          "\n\n" + shell::StorageWords::cause(error));
}

} // namespace gridfire::ui::maps
