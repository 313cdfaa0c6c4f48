#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/maps/maps.h"
#include "ui/war/war_module.h"
#include "ui/war/words/words.h"
#include "war/maps/map_file.h"
#include "war/network/war_network.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace gridfire::ui::war_view {
namespace {

constexpr kit::ChoiceSetting kWarStarterSetting{"war/first", control::Starter::You, control::kStarterNames};
constexpr kit::NumberSetting kMapSideSetting{"war/size", war::kUsualMapSide, war::kMapSides.front(),
                                             war::kMapSides.back()};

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

/// Asks for the opponent, the rules, the map and the first turn. Accepting remembers all but the seed and a
/// chosen map.
class NewWarDialog : public opponents::NewGameDialog {
    Q_DECLARE_TR_FUNCTIONS(NewWarDialog)

public:
    NewWarDialog(kit::Preferences& preferences, QWidget* parent, std::optional<storage::MapFile> map)
        : NewGameDialog(storage::kWar, preferences, parent), map_(std::move(map))
    {
        setWindowTitle(tr("New game of State of War"));
        const control::WarOptions last = rememberedWarOptions(preferences);

        mapButton_->setObjectName("map");
        mapButton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form().addRow(tr("Ma&p:"), mapButton_);
        mapNote_ = addNote();
        kit::onClick(mapButton_, this, [this] {
            maps::pickMap(*this, map_, [this](const std::optional<storage::MapFile>& chosen) {
                map_ = chosen;
                refresh();
            });
        });

        for (const war::RuleSet rules : war::kRuleSetNames.values())
            rules_->addItem(ruleSetName(rules));
        rules_->setCurrentIndex(static_cast<int>(last.variant.rules));
        rules_->setObjectName("rules");
        form().addRow(tr("&Rules:"), rules_);
        rulesNote_ = addNote();

        for (const int side : war::kMapSides)
            size_->addItem(mapSizeName(side), side);
        size_->setCurrentIndex(size_->findData(last.variant.mapSide));
        size_->setObjectName("size");
        form().addRow(tr("Map si&ze:"), size_);

        starterRow_ = form().rowCount();
        addStarterRow(tr("&First turn:"), last.starter);

        QBoxLayout* column = kit::makeColumn({}, {.margins = QMargins(0, 2, 0, 6)});
        for (const ExtraSwitch& each : kExtraSwitches) {
            QCheckBox* box =
                extras_.emplace_back(new QCheckBox(QCoreApplication::translate("Extras", each.text)));
            box->setChecked(last.variant.extras.*each.extra);
            column->addWidget(box);
        }
        auto* label = new QLabel(tr("&Extras:"));
        label->setBuddy(extras_.front());
        form().addRow(label, column);

        seed_->setObjectName("seed");
        seed_->setPlaceholderText(tr("Leave empty for a new map"));
        form().addRow(tr("&Map seed:"), seed_);
        seedNote_ = addNote();
        preview_->setFixedSize(183, 183);
        previewNote_ = addPreview(preview_);

        connect(rules_, &QComboBox::currentIndexChanged, this, &NewWarDialog::refresh);
        connect(size_, &QComboBox::currentIndexChanged, this, &NewWarDialog::refresh);
        connect(seed_, &QLineEdit::textChanged, this, &NewWarDialog::refresh);
        complete();
    }

    storage::Record chosenGame(std::optional<Seed> seed) const override { return newRecord(options(seed)); }
    net::Offer chosenOffer(bool assistance) const override { return newOffer(options(), assistance); }

private:
    control::WarOptions options(std::optional<Seed> givenSeed = {}) const
    {
        control::WarOptions chosen{.starter = starter(),
                                   .seed = !seed_->isHidden() && typedSeed() ? typedSeed() : givenSeed};
        chosen.variant.rules = static_cast<war::RuleSet>(rules_->currentIndex());
        chosen.variant.mapSide = size_->currentData().toInt();
        for (std::size_t index = 0; index < kExtraSwitches.size(); ++index)
            chosen.variant.extras.*kExtraSwitches[index].extra = extras_[index]->isChecked();
        if (map_ && !isPlain(*map_))
            chosen = onMap(chosen, *map_);
        chosen.map = map_;
        return opponents::against(chosen, opponent());
    }

    QString explainChoices() override
    {
        const bool withFriend = std::holds_alternative<storage::Friend>(opponent());
        showMap();
        if (map_)
            return withFriend && !canBeShared(*map_)
                       ? tr("This map is too large to send. Shorten its briefing.")
                       : QString();
        // With a seed, a host could scout the map beforehand.
        for (QWidget* row : std::initializer_list<QWidget*>{seed_, seedNote_})
            form().setRowVisible(row, !withFriend);
        const war::Variant variant = options().variant;
        rulesNote_->setText(ruleSetSummary(variant.rules));
        rules_->setAccessibleDescription(rulesNote_->text());
        for (std::size_t index = 0; index < kExtraSwitches.size(); ++index)
            extras_[index]->setVisible(war::allExtrasOf(variant.rules).*kExtraSwitches[index].extra);

        const war::Setup example = maps::exampleMap(variant).setup;
        preview_->present(example);
        const int villages = example.map.layout.villages.size();
        previewNote_->setText(villages > 0 ? tr("An example, with %n village(s)", nullptr, villages)
                                           : tr("An example"));

        seedNote_->setText(options().people ? tr("Whoever knows the seed may know the map and the weather.")
                                            : tr("The same seed gives the same map."));
        seed_->setAccessibleDescription(seedNote_->text());
        const bool seedFits = seed_->isHidden() || seed_->text().trimmed().isEmpty() || typedSeed();
        return seedFits ? QString() : tr("A seed is a whole number of up to 19 digits.");
    }

    void rememberChoices(kit::Preferences& preferences) const override
    {
        const control::WarOptions chosen = options();
        preferences.set(kWarStarterSetting, starter());
        preferences.set(kWarRulesSetting, chosen.variant.rules);
        preferences.set(kMapSideSetting, chosen.variant.mapSide);
        for (const ExtraSwitch& each : kExtraSwitches)
            preferences.set(each.setting, chosen.variant.extras.*each.extra);
    }

    // A map brings its own rules, and one with armies or goals its own first turn.
    void showMap()
    {
        for (int row = 1; row < form().rowCount(); ++row)
            form().setRowVisible(row, row == starterRow_ ? !map_ || isPlain(*map_)
                                                         : (row == 1) == map_.has_value());
        mapButton_->setText(map_ ? scenarioTitle(map_->notes.title, {}).replace('&', "&&") + "…"
                                 : tr("Generated. Choose another…"));
        if (!map_)
            return;
        mapNote_->setText(
            (QStringList{localText(map_->notes.briefing)} + maps::factsOf(*map_, map_->ownSeat()))
                .join('\n')
                .trimmed());
        preview_->present(maps::overviewOf(*map_, map_->ownSeat()));
        previewNote_->setText(titleWithAuthor(map_->notes));
    }

    std::optional<Seed> typedSeed() const
    {
        const auto number = parseInteger<std::uint64_t>(seed_->text().simplified().remove(' ').toStdString());
        return number ? std::optional(Seed{*number}) : std::nullopt;
    }

    std::optional<storage::MapFile> map_; ///< Nothing for a generated one.
    QPushButton* mapButton_ = kit::makeButton({});
    QLabel* mapNote_ = nullptr;
    int starterRow_ = 0;
    QComboBox* rules_ = new QComboBox;
    QLabel* rulesNote_ = nullptr;
    QComboBox* size_ = new QComboBox;
    std::vector<QCheckBox*> extras_;
    QLineEdit* seed_ = kit::makeField();
    QLabel* seedNote_ = nullptr;
    MapPreview* preview_ = new MapPreview(war::kMapSides.back());
    QLabel* previewNote_ = nullptr;
};

} // namespace

control::WarOptions rememberedWarOptions(const kit::Preferences& preferences)
{
    control::WarOptions options{.starter = preferences.get(kWarStarterSetting)};
    options.variant.rules = preferences.get(kWarRulesSetting);
    options.variant.mapSide = *std::ranges::lower_bound(war::kMapSides, preferences.get(kMapSideSetting));
    for (const ExtraSwitch& each : kExtraSwitches)
        options.variant.extras.*each.extra = preferences.get(each.setting);
    return opponents::against(options, opponents::rememberedOpponent(preferences, storage::kWar));
}

opponents::NewGameDialog* makeWarDialog(kit::Preferences& preferences, QWidget* parent, const std::any& own)
{
    return new NewWarDialog(preferences, parent,
                            own.has_value() ? std::any_cast<GivenWar>(own).map : std::nullopt);
}

} // namespace gridfire::ui::war_view
