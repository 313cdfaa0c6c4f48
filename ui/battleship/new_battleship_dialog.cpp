#include "ui/battleship/new_battleship_dialog.h"

#include "battleship/ai/placement.h"
#include "battleship/play/new_game.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/fleet_preview.h"
#include "ui/battleship/house_editor.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/house_presets.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/choice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

#include <algorithm>
#include <numeric>

namespace gridfire::ui::battleship_view {

NewBattleshipDialog::NewBattleshipDialog(kit::Preferences& preferences, QWidget* parent)
    : NewGameDialog(storage::kBattleship, preferences, parent), preset_(new QComboBox),
      house_(new HouseEditor), turn_(new QComboBox),
      learning_(new QCheckBox(tr("Learn &my habits from finished games"))), preview_(new FleetPreview)
{
    setWindowTitle(tr("New game of Battleship"));
    const control::BattleshipOptions last = rememberedBattleshipOptions(preferences);
    addRulesRows(rememberedHouseRules(preferences), last.rules);
    addStarterRow(tr("&First shot:"), last.starter);
    learning_->setChecked(preferences.get(opponents::kLearningSetting));
    form().addRow(learning_);
    previewNote_ = addPreview(preview_);

    connect(preset_, &QComboBox::currentIndexChanged, this, &NewBattleshipDialog::takePreset);
    connect(house_, &HouseEditor::edited, this, &NewBattleshipDialog::takeEdit);
    connect(turn_, &QComboBox::currentIndexChanged, this, &NewBattleshipDialog::refresh);
    complete();
}

void NewBattleshipDialog::addRulesRows(const battleship::Rules& own, const battleship::Rules& last)
{
    listed_ = {battleship::russianRules(), battleship::classicRules()};
    for (const HousePreset preset : kHousePresetNames.values())
        listed_.push_back(houseRules(preset));
    for (const battleship::Rules& ready : listed_)
        preset_->addItem(rulesName(ready));
    listed_.push_back(own);
    preset_->addItem(BattleshipWords::name(battleship::Preset::House));
    preset_->setCurrentText(rulesName(last));
    preset_->setObjectName("preset");
    house_->setRules(last);
    form().addRow(tr("&Rules:"), preset_);
    presetNote_ = addNote();
    form().addRow(house_);

    for (const battleship::TurnRule rule : battleship::kTurnRuleNames.values())
        turn_->addItem(BattleshipWords::name(rule));
    turn_->setCurrentIndex(static_cast<int>(last.turn));
    turn_->setObjectName("turn");
    form().addRow(tr("&Turns:"), turn_);
    turnNote_ = addNote();
}

void NewBattleshipDialog::takePreset()
{
    const battleship::Rules& ready = listed_.at(static_cast<std::size_t>(preset_->currentIndex()));
    house_->setRules(ready);
    // A turn rule that comes with no fleet, such as Salvo, was chosen for its own sake.
    if (std::ranges::find(listed_, rules().turn, &battleship::Rules::turn) != listed_.end())
        turn_->setCurrentIndex(static_cast<int>(ready.turn));
    refresh();
}

void NewBattleshipDialog::takeEdit()
{
    listed_.back() = house_->rules();
    refresh();
}

battleship::Rules NewBattleshipDialog::rules() const
{
    battleship::Rules chosen = house_->rules();
    chosen.turn = static_cast<battleship::TurnRule>(turn_->currentIndex());
    return chosen;
}

control::BattleshipOptions NewBattleshipDialog::options() const
{
    return opponents::against(control::BattleshipOptions{.rules = rules(), .starter = starter()}, opponent());
}

QString NewBattleshipDialog::objectionTo(const battleship::Rules& chosen) const
{
    if (const auto fault = battleship::checkRules(chosen))
        return BattleshipWords::explain(*fault);
    switch (battleship::checkFit(chosen)) {
    case battleship::Fit::Fits: break;
    case battleship::Fit::CannotFit: return tr("This fleet cannot fit on this board.");
    case battleship::Fit::TooCrowded:
        return tr("This fleet is too crowded. Take out a ship or widen the board.");
    }
    return {};
}

QString NewBattleshipDialog::explainChoices()
{
    const battleship::Rules chosen = rules();
    const bool house = preset_->currentIndex() == preset_->count() - 1;
    //: %1 is a list of numbers.
    presetNote_->setText(housePresetOf(chosen)
                             ? tr("Ships of lengths %1, that never touch.").arg(shipLengthsText(chosen.fleet))
                             : BattleshipWords::explain(battleship::presetOf(chosen)));
    preset_->setAccessibleDescription(presetNote_->text());
    form().setRowVisible(presetNote_, !house);
    form().setRowVisible(house_, house);
    turnNote_->setText(BattleshipWords::explain(chosen.turn));
    turn_->setAccessibleDescription(turnNote_->text());
    form().setRowVisible(learning_, opponent() == storage::Opponent(battleship::Level::Admiral));

    QString objection = objectionTo(chosen);
    Random random(Seed{}, "preview");
    preview_->present(chosen, objection.isEmpty() ? battleship::randomFleet(chosen, random) : std::nullopt);
    const double cells = std::accumulate(chosen.fleet.begin(), chosen.fleet.end(), 0);
    //: %1 is the share of the board that the ships cover, such as "20%".
    previewNote_->setText(tr("%n ship(s) on %1 of the sea", nullptr, chosen.shipCount())
                              .arg(kit::percentText(cells / (chosen.board.width * chosen.board.height))));
    return objection;
}

void NewBattleshipDialog::rememberChoices(kit::Preferences& preferences) const
{
    remember(preferences, rules(), starter());
    preferences.set(opponents::kLearningSetting, learning_->isChecked());
}

} // namespace gridfire::ui::battleship_view
