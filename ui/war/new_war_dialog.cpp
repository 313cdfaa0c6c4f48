#include "ui/war/new_war_dialog.h"

#include "ui/war/words/war_names.h"
#include "ui_new_war_dialog.h"

#include <QPushButton>

namespace gridfire::ui::war_view {
namespace {

constexpr kit::ChoiceSetting kWarLevelSetting{"war/level", war::Level::Recruit, war::kLevelNames};
constexpr kit::ChoiceSetting kWarStarterSetting{"war/first", control::Starter::You, control::kStarterNames};

struct ExtraSwitch {
    bool war::Extras::*extra;
    QCheckBox* Ui_NewWarDialog::*box;
    kit::SwitchSetting setting;
};

constexpr std::array<ExtraSwitch, 4> kExtraSwitches{{
    {&war::Extras::upgrades, &Ui_NewWarDialog::upgrades, {"war/upgrades", true}},
    {&war::Extras::weather, &Ui_NewWarDialog::weather, {"war/weather", true}},
    {&war::Extras::events, &Ui_NewWarDialog::events, {"war/events", true}},
    {&war::Extras::centre, &Ui_NewWarDialog::centre, {"war/centre", true}},
}};

} // namespace

control::WarOptions rememberedWarOptions(const kit::Preferences& preferences)
{
    control::WarOptions options{preferences.get(kWarLevelSetting), preferences.get(kWarStarterSetting)};
    for (const ExtraSwitch& each : kExtraSwitches)
        options.extras.*each.extra = preferences.get(each.setting);
    return options;
}

NewWarDialog::NewWarDialog(kit::Preferences& preferences, QWidget* parent)
    : QDialog(parent), preferences_(preferences), form_(std::make_unique<Ui::NewWarDialog>())
{
    form_->setupUi(this);
    form_->buttons->button(QDialogButtonBox::Ok)->setText(tr("Start"));
    for (QLabel* help : {form_->levelHelp, form_->seedHelp})
        help->setForegroundRole(QPalette::PlaceholderText);
    for (const war::Level level : war::kLevelNames.values())
        form_->level->addItem(warLevelName(level));

    const control::WarOptions last = rememberedWarOptions(preferences);
    form_->level->setCurrentIndex(static_cast<int>(last.level));
    form_->starter->setCurrentIndex(static_cast<int>(last.starter));
    for (const ExtraSwitch& each : kExtraSwitches)
        (*form_.*each.box)->setChecked(last.extras.*each.extra);

    connect(form_->level, &QComboBox::currentIndexChanged, this, &NewWarDialog::explainChoices);
    connect(form_->seed, &QLineEdit::textChanged, this, &NewWarDialog::explainChoices);
    connect(form_->buttons, &QDialogButtonBox::accepted, this, &NewWarDialog::accept);
    connect(form_->buttons, &QDialogButtonBox::rejected, this, &NewWarDialog::reject);
    explainChoices();
}

NewWarDialog::~NewWarDialog() = default;

std::optional<Seed> NewWarDialog::typedSeed() const
{
    const auto number =
        parseInteger<std::uint64_t>(form_->seed->text().simplified().remove(' ').toStdString());
    return number ? std::optional(Seed{*number}) : std::nullopt;
}

control::WarOptions NewWarDialog::options() const
{
    control::WarOptions options{.level = static_cast<war::Level>(form_->level->currentIndex()),
                                .starter = static_cast<control::Starter>(form_->starter->currentIndex()),
                                .seed = typedSeed()};
    for (const ExtraSwitch& each : kExtraSwitches)
        options.extras.*each.extra = (*form_.*each.box)->isChecked();
    return options;
}

void NewWarDialog::explainChoices()
{
    form_->levelHelp->setText(warLevelHabits(options().level));
    form_->level->setAccessibleDescription(form_->levelHelp->text());

    const bool seedFits = form_->seed->text().trimmed().isEmpty() || typedSeed();
    form_->seedHelp->setText(seedFits ? tr("The same seed gives the same map.")
                                      : tr("A seed is a whole number of up to 19 digits."));
    form_->seed->setAccessibleDescription(form_->seedHelp->text());
    form_->buttons->button(QDialogButtonBox::Ok)->setEnabled(seedFits);
}

void NewWarDialog::accept()
{
    const control::WarOptions chosen = options();
    preferences_.set(kWarLevelSetting, chosen.level);
    preferences_.set(kWarStarterSetting, chosen.starter);
    for (const ExtraSwitch& each : kExtraSwitches)
        preferences_.set(each.setting, chosen.extras.*each.extra);
    QDialog::accept();
}

} // namespace gridfire::ui::war_view
