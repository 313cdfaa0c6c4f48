#include "ui/war/maps/maps.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/storage_words.h"
#include "ui/war/words/words.h"

namespace gridfire::ui::maps {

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
    kit::warn(
        parent,
        war_view::War::tr("The map cannot be saved to %1.").arg(shell::StorageWords::fileName(error.path)) +
            "\n\n" + shell::StorageWords::cause(error));
}

QStringList factsOf(const storage::MapFile& map, Seat seat)
{
    const war::Setup& setup = map.setup;
    const auto [width, height] = setup.map.layout.size;
    QStringList facts{
        QString("%1 · %2×%3").arg(war_view::ruleSetName(setup.rules.name)).arg(width).arg(height)};
    if (!storage::hasUsualNumbers(setup.rules))
        facts << MapCard::tr("This map changes the numbers of the rules.");
    if (isPlain(map))
        return facts;
    const PerSeat<war::ScenarioSide>& sides = setup.scenario->sides;
    //: Each %1 to %4 is a number.
    facts << MapCard::tr("Resources: %1 against %2. Income: %3 against %4.")
                 .arg(sides[seat].resources)
                 .arg(sides[opponentOf(seat)].resources)
                 .arg(sides[seat].income)
                 .arg(sides[opponentOf(seat)].income);
    return facts +
           war_view::describeTasks(observe(initialState(setup), seat), war_view::GoalProgress::Untold);
}

MapCard::MapCard(int pictureSide)
    : picture_(new war_view::MapPreview),
      title_(kit::makeLabel({}, kit::TextRole::LongHeading, Qt::AlignHCenter)), keep_(kit::makeLink({}))
{
    setFixedWidth(pictureSide);
    picture_->setFixedHeight(pictureSide);
    setLayout(kit::makeColumn({picture_, title_, keep_}, {2, QMargins()}));
    layout()->setAlignment(Qt::AlignTop);
    kit::onClick(keep_, this, [this] {
        if (const auto path = keepMap(windowOf(*this).controller().dataFolder(), map_); !path)
            return warnNotSaved(this, path.error());
        keep_->setText(tr("Kept among your maps"));
        keep_->setEnabled(false);
    });
}

void MapCard::present(const storage::MapFile& map, Seat seat, const QString& title)
{
    map_ = map;
    picture_->present(overviewOf(map, seat));
    title_->setText(title);
    title_->setHidden(title.isEmpty());
    keep_->setText(tr("Keep this map"));
    keep_->setEnabled(true);
}

} // namespace gridfire::ui::maps
