#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/editor/map_form.h"
#include "ui/war/editor/palette.h"
#include "ui/war/words/words.h"
#include "war/record/body_json.h"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>

namespace gridfire::ui::editor {
namespace {

class SideForm : public MapForm {
    Q_DECLARE_TR_FUNCTIONS(SideForm)

    template <class Map>
    auto& sideIn(Map& map) const
    {
        return map.setup.scenario->sides[side_ == Seat::First ? map.ownSeat() : opponentOf(map.ownSeat())];
    }

public:
    SideForm(MapDocument& document, Seat side, Palette& brushes)
        : MapForm(document), side_(side), brushes_(brushes), add_(kit::makeButton(tr("Add a goal"))),
          remove_(kit::makeButton(tr("Remove")))
    {
        addNumber(tr("Resources:"), 0, storage::kMostResources,
                  entryAt<int>([this](auto& map) -> auto& { return sideIn(map).resources; }))
            ->setSingleStep(10);
        addNumber(tr("Income:"), 0, storage::kMostIncome,
                  entryAt<int>([this](auto& map) -> auto& { return sideIn(map).income; }))
            ->setSingleStep(5);
        addBuilds();
        addGoalList();
        addGoalTerms();
        connect(&document, &MapDocument::changed, this, &SideForm::showSide);
        connect(goals_, &QListWidget::currentRowChanged, this, &SideForm::showGoal);
        showSide();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { showGoal(); }
    void hideEvent(QHideEvent* /*event*/) override { brushes_.chooseGoal(std::nullopt); }

private:
    void addBuilds()
    {
        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        for (const war::UnitType type : war::kUnitTypes) {
            builds_[type] = makeSwitch(
                war_view::unitName(type),
                entryAt<bool>([ this, type ](auto& map) -> auto& { return sideIn(map).builds[type]; }));
            grid->addWidget(builds_[type], grid->count() / 2, grid->count() % 2);
        }
        rows().addRow(tr("Builds:"), grid);
    }

    void addGoalList()
    {
        goals_->setAccessibleName(tr("Goals"));
        goals_->setWordWrap(true);
        goals_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        goals_->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);
        auto* kinds = new QMenu(add_);
        for (const auto& [text, goal] : {std::pair(tr("Destroy the base"), war::GoalKind::DestroyBase),
                                         std::pair(tr("Destroy units"), war::GoalKind::DestroyUnits),
                                         std::pair(tr("Hold cells"), war::GoalKind::Hold),
                                         std::pair(tr("Reach cells"), war::GoalKind::Reach),
                                         std::pair(tr("Survive"), war::GoalKind::Survive)})
            kinds->addAction(text, this, [this, kind = goal] { addGoal(kind); });
        add_->setMenu(kinds);
        kit::onClick(remove_, this, [this] {
            document().edit([this](storage::MapFile& map) {
                sideIn(map).goals.erase(sideIn(map).goals.begin() + goals_->currentRow());
            });
        });
        needAny_ = makeSwitch(tr("Any one goal is enough"),
                              entryAt<bool>([this](auto& map) -> auto& { return sideIn(map).need; }));

        rows().addRow(kit::makeRow({add_, remove_}, {6}));
        rows().addRow(goals_);
        rows().addRow(terms_);
        rows().addRow(needAny_);
    }

    void addGoalTerms()
    {
        using storage::MapFile;
        const auto goal = [this](auto& map) -> auto&
        {
            return sideIn(map).goals[chosenGoal()];
        };
        QStringList types{tr("Any", "opponent or unit")};
        for (const war::UnitType type : war::kUnitTypes)
            types << war_view::unitName(type);
        terms_->rows().setContentsMargins({});
        type_ = terms_->addChoice(tr("Unit:"), types,
                                  {[goal](const MapFile& map) {
                                       return goal(map).type ? static_cast<int>(*goal(map).type) + 1 : 0;
                                   },
                                   [goal](MapFile& map, int choice) {
                                       goal(map).type = choice > 0
                                                            ? std::optional(war::kUnitTypes.at(choice - 1))
                                                            : std::nullopt;
                                   }});
        count_ = terms_->addNumber(tr("How many:"), 1, 1,
                                   entryAt<int>([goal](auto& map) -> auto& { return goal(map).count; }));
        rounds_ = terms_->addNumber(tr("Rounds:"), 1, storage::kMostRounds,
                                    entryAt<int>([goal](auto& map) -> auto& { return goal(map).rounds; }));
        terms_
            ->addNumber(tr("By round:"), 0, storage::kMostRounds,
                        {[goal](const MapFile& map) { return goal(map).lastRound.value_or(0); },
                         [goal](MapFile& map, int round) {
                             goal(map).lastRound = round > 0 ? std::optional(round) : std::nullopt;
                         }})
            ->setSpecialValueText(tr("No limit"));
    }

    void addGoal(war::GoalKind kind)
    {
        const int rounds = kind == war::GoalKind::Survive ? 10 : kind == war::GoalKind::Hold ? 3 : 1;
        document().edit(
            [&](storage::MapFile& map) { sideIn(map).goals.push_back({.kind = kind, .rounds = rounds}); });
        goals_->setCurrentRow(goals_->count() - 1);
    }

    std::size_t chosenGoal() const { return static_cast<std::size_t>(goals_->currentRow()); }

    void showSide()
    {
        refresh();
        for (const war::UnitType type : war::kUnitTypes)
            builds_[type]->setEnabled(document().map().setup.rules.has(type));
        const std::vector<war::Goal>& goals = sideIn(document().map()).goals;
        const int count = static_cast<int>(goals.size());
        const int row = std::min(std::max(goals_->currentRow(), 0), count - 1);
        {
            const QSignalBlocker quiet(goals_);
            goals_->clear();
            for (const war::Goal& goal : goals)
                goals_->addItem(describeGoal(goal, war_view::Army::Own));
            goals_->setCurrentRow(row);
        }
        add_->setEnabled(count < storage::kMostGoals);
        remove_->setEnabled(count > 0);
        goals_->setVisible(count > 0);
        terms_->setVisible(count > 0);
        needAny_->setVisible(count > 1);
        showGoal();
    }

    void showGoal()
    {
        using Kind = war::GoalKind;
        std::optional<war::GoalBrush> marker;
        if (goals_->currentRow() >= 0) {
            const war::Goal& goal = sideIn(document().map()).goals[chosenGoal()];
            const QSignalBlocker quiet(count_);
            count_->setMaximum(std::max(1, goal.cells.size()));
            terms_->refresh();
            terms_->rows().setRowVisible(type_, goal.kind == Kind::DestroyUnits || goal.kind == Kind::Reach);
            terms_->rows().setRowVisible(count_, goal.kind == Kind::Hold || goal.kind == Kind::Reach);
            terms_->rows().setRowVisible(rounds_, goal.kind == Kind::Hold || goal.kind == Kind::Survive);
            if (goal.kind != Kind::DestroyBase && goal.kind != Kind::Survive)
                marker = war::GoalBrush{side_, chosenGoal()};
        }
        if (isVisible())
            brushes_.chooseGoal(marker);
    }

    Seat side_;
    Palette& brushes_;
    war::PerUnitType<QCheckBox*> builds_;
    QListWidget* goals_ = new QListWidget;
    QPushButton* add_;
    QPushButton* remove_;
    QCheckBox* needAny_ = nullptr;
    MapForm* terms_ = new MapForm(document());
    QComboBox* type_ = nullptr;
    QSpinBox* count_ = nullptr;
    QSpinBox* rounds_ = nullptr;
};

} // namespace

QWidget* makeSideForm(MapDocument& document, Seat side, Palette& brushes)
{
    return new SideForm(document, side, brushes);
}

} // namespace gridfire::ui::editor
