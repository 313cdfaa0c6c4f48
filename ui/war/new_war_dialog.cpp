#include "ui/war/new_war_dialog.h"

#include "ui/opponents/choice.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace gridfire::ui::war_view {
namespace {

constexpr kit::ChoiceSetting kWarStarterSetting{"war/first", control::Starter::You, control::kStarterNames};

struct ExtraSwitch {
    bool war::Extras::*extra;
    kit::SwitchSetting setting;
    const char* text;
};

constexpr std::array<ExtraSwitch, 4> kExtraSwitches{{
    {&war::Extras::upgrades,
     {"war/upgrades", true},
     QT_TRANSLATE_NOOP("Extras", "Upgrades: buy better weapons and armour")},
    {&war::Extras::weather,
     {"war/weather", true},
     QT_TRANSLATE_NOOP("Extras", "Weather: rain slows and fog hides")},
    {&war::Extras::events,
     {"war/events", true},
     QT_TRANSLATE_NOOP("Extras", "Events: reinforcements, supplies and repairs")},
    {&war::Extras::centre,
     {"war/centre", true},
     QT_TRANSLATE_NOOP("Extras", "Centre: holding it earns income")},
}};

} // namespace

control::WarOptions rememberedWarOptions(const kit::Preferences& preferences)
{
    control::WarOptions options{.starter = preferences.get(kWarStarterSetting)};
    for (const ExtraSwitch& each : kExtraSwitches)
        options.extras.*each.extra = preferences.get(each.setting);
    return opponents::against(options, opponents::rememberedOpponent(preferences, storage::GameKind::War));
}

NewWarDialog::NewWarDialog(kit::Preferences& preferences, QWidget* parent)
    : NewGameDialog(storage::GameKind::War, preferences, parent), seed_(new QLineEdit)
{
    setWindowTitle(tr("New game of State of War"));
    const control::WarOptions last = rememberedWarOptions(preferences);
    addStarterRow(tr("&First turn:"), last.starter);
    addExtrasRows(last.extras);
    seed_->setObjectName("seed");
    seed_->setPlaceholderText(tr("Leave empty for a new map"));
    seed_->setTextMargins(4, 3, 4, 3);
    form().addRow(tr("&Map seed:"), seed_);
    seedNote_ = addNote();

    connect(seed_, &QLineEdit::textChanged, this, &NewWarDialog::refresh);
    complete();
}

void NewWarDialog::addExtrasRows(const war::Extras& last)
{
    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 2, 0, 6);
    for (const ExtraSwitch& each : kExtraSwitches) {
        QCheckBox* box =
            extras_.emplace_back(new QCheckBox(QCoreApplication::translate("Extras", each.text)));
        box->setChecked(last.*each.extra);
        column->addWidget(box);
    }
    auto* label = new QLabel(tr("&Extras:"));
    label->setBuddy(extras_.front());
    form().addRow(label, column);
}

std::optional<Seed> NewWarDialog::typedSeed() const
{
    const auto number = parseInteger<std::uint64_t>(seed_->text().simplified().remove(' ').toStdString());
    return number ? std::optional(Seed{*number}) : std::nullopt;
}

control::WarOptions NewWarDialog::options() const
{
    control::WarOptions chosen{.starter = starter(), .seed = typedSeed()};
    for (std::size_t index = 0; index < kExtraSwitches.size(); ++index)
        chosen.extras.*kExtraSwitches[index].extra = extras_[index]->isChecked();
    return opponents::against(chosen, opponent());
}

QString NewWarDialog::explainChoices()
{
    seedNote_->setText(options().people ? tr("Whoever knows the seed may know the map and the weather.")
                                        : tr("The same seed gives the same map."));
    seed_->setAccessibleDescription(seedNote_->text());
    const bool seedFits = seed_->text().trimmed().isEmpty() || typedSeed();
    return seedFits ? QString() : tr("A seed is a whole number of up to 19 digits.");
}

void NewWarDialog::rememberChoices(kit::Preferences& preferences) const
{
    const control::WarOptions chosen = options();
    preferences.set(kWarStarterSetting, chosen.starter);
    for (const ExtraSwitch& each : kExtraSwitches)
        preferences.set(each.setting, chosen.extras.*each.extra);
}

} // namespace gridfire::ui::war_view
