#include "ui/battleship/new_battleship_dialog.h"

#include "battleship/ai/placement.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui_new_battleship_form.h"

#include <QPushButton>

namespace gridfire::ui::battleship_view {
namespace {

// Each box lists its enum's values in order.
template <class Enum>
Enum chosenIn(const QComboBox* box)
{
    return static_cast<Enum>(box->currentIndex());
}

template <class Enum>
void choose(QComboBox* box, Enum value)
{
    box->setCurrentIndex(static_cast<int>(value));
}

template <class Enum, std::size_t Count>
void listIn(QComboBox* box, const Names<Enum, Count>& names)
{
    for (const Enum value : names.values())
        box->addItem(BattleshipWords::name(value));
}

} // namespace

NewBattleshipDialog::NewBattleshipDialog(kit::Preferences& preferences, QWidget* parent)
    : QDialog(parent), preferences_(preferences), form_(std::make_unique<Ui::NewBattleshipForm>())
{
    form_->setupUi(this);
    form_->page->setSizeConstraint(QLayout::SetFixedSize);
    form_->buttons->button(QDialogButtonBox::Ok)->setText(tr("Start"));
    for (QLabel* note :
         {form_->presetNote, form_->verdict, form_->turnNote, form_->levelNote, form_->firstNote}) {
        note->setForegroundRole(QPalette::PlaceholderText);
        note->setContentsMargins(2, 0, 0, 8);
        note->setFixedWidth(62 * fontMetrics().averageCharWidth());
    }
    form_->sizeRow->setSpacing(8);
    form_->sizeRow->setStretchFactor(form_->contact, 1);
    fillChoices();
    load();

    connect(form_->preset, &QComboBox::currentIndexChanged, this,
            [this] { choose(form_->turn, rules().turn); });
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &NewBattleshipDialog::refresh);
    for (const QSpinBox* box : {form_->columns, form_->rows})
        connect(box, &QSpinBox::valueChanged, this, &NewBattleshipDialog::refresh);
    connect(form_->ships, &QLineEdit::textChanged, this, &NewBattleshipDialog::refresh);
    connect(form_->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(form_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

NewBattleshipDialog::~NewBattleshipDialog() = default;

void NewBattleshipDialog::fillChoices()
{
    listIn(form_->preset, battleship::kPresetNames);
    listIn(form_->contact, battleship::kContactNames);
    listIn(form_->turn, battleship::kTurnRuleNames);
    listIn(form_->level, battleship::kLevelNames);
    form_->first->addItems({tr("You"), tr("The computer"), tr("Toss a coin")});
    for (QSpinBox* side : {form_->columns, form_->rows})
        side->setRange(battleship::kMinBoardSide, battleship::kMaxBoardSide);
}

void NewBattleshipDialog::load()
{
    const battleship::Rules house = rememberedHouseRules(preferences_);
    form_->columns->setValue(house.board.width);
    form_->rows->setValue(house.board.height);
    form_->ships->setText(shipLengthsText(house.fleet));
    choose(form_->contact, house.contact);

    const control::BattleshipOptions last = rememberedBattleshipOptions(preferences_);
    choose(form_->preset, battleship::presetOf(last.rules));
    choose(form_->turn, last.rules.turn);
    choose(form_->level, last.level);
    choose(form_->first, last.starter);
    form_->learning->setChecked(preferences_.get(kLearningSetting));
}

void NewBattleshipDialog::refresh()
{
    const control::BattleshipOptions chosen = options();
    const auto preset = chosenIn<battleship::Preset>(form_->preset);
    form_->presetNote->setText(BattleshipWords::explain(preset));
    form_->turnNote->setText(BattleshipWords::explain(chosen.rules.turn));
    form_->levelNote->setText(BattleshipWords::explain(chosen.level));
    const QStringList firstNotes{tr("You fire first: a small head start."), tr("The computer fires first."),
                                 tr("Chance decides who fires first.")};
    form_->firstNote->setText(firstNotes.value(form_->first->currentIndex()));
    form_->form->setRowVisible(form_->learning, chosen.level == battleship::Level::Admiral);

    const bool house = preset == battleship::Preset::House;
    form_->form->setRowVisible(form_->sizeRow, house);
    form_->form->setRowVisible(form_->ships, house);
    form_->form->setRowVisible(form_->verdict, house);
    const QString problem = house ? objection() : QString();
    form_->verdict->setText(problem.isEmpty() ? BattleshipWords::explain(battleship::RulesFault::ShipLength) +
                                                    '\n' + BattleshipWords::explain(chosen.rules.contact)
                                              : problem);
    form_->verdict->setForegroundRole(problem.isEmpty() ? QPalette::PlaceholderText : QPalette::BrightText);
    form_->buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

battleship::Rules NewBattleshipDialog::rules() const
{
    if (const auto named = battleship::presetRules(chosenIn<battleship::Preset>(form_->preset)))
        return *named;
    return {{form_->columns->value(), form_->rows->value()},
            parseShipLengths(form_->ships->text()),
            chosenIn<battleship::Contact>(form_->contact)};
}

QString NewBattleshipDialog::objection() const
{
    if (const auto fault = battleship::checkRules(rules()))
        return BattleshipWords::explain(*fault);
    switch (battleship::checkFit(rules())) {
    case battleship::Fit::Fits: break;
    case battleship::Fit::CannotFit: return tr("This fleet cannot fit on this board.");
    case battleship::Fit::TooCrowded:
        return tr("This fleet is too crowded. Take out a ship or widen the board.");
    }
    return {};
}

control::BattleshipOptions NewBattleshipDialog::options() const
{
    control::BattleshipOptions chosen{rules(), chosenIn<battleship::Level>(form_->level),
                                      chosenIn<control::Starter>(form_->first), std::nullopt};
    chosen.rules.turn = chosenIn<battleship::TurnRule>(form_->turn);
    return chosen;
}

void NewBattleshipDialog::accept()
{
    if (!objection().isEmpty())
        return;
    remember(preferences_, options());
    preferences_.set(kLearningSetting, form_->learning->isChecked());
    QDialog::accept();
}

} // namespace gridfire::ui::battleship_view
