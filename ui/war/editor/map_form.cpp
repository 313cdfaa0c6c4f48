#include "ui/war/editor/map_form.h"

#include "ui/opponents/profile.h"
#include "ui/war/words/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QLocale>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gridfire::ui::editor {
namespace {

using storage::MapFile;

/// The language that is shown is the one that is changed. The others stay.
Entry<QString> textEntry(storage::Texts storage::ScenarioNotes::*member)
{
    return {[member](const MapFile& map) { return war_view::localText(map.notes.*member); },
            [member](MapFile& map, const QString& text) {
                storage::Texts& texts = map.notes.*member;
                texts[storage::languageShown(texts, QLocale::languageToCode(QLocale().language()))] = text;
            }};
}

/// Clear, rain, fog, and then by chance.
Entry<int> weatherEntry()
{
    constexpr int kByChance = 3;
    return {[](const MapFile& map) {
                const std::vector<war::Weather>& script = map.setup.scenario->weather;
                if (script.empty())
                    return map.setup.extras.weather ? kByChance : 0;
                return script.size() == 1 && !map.setup.extras.weather ? static_cast<int>(script.front())
                                                                       : -1;
            },
            [](MapFile& map, int choice) {
                map.setup.extras.weather = choice == kByChance;
                map.setup.scenario->weather.assign(choice == 0 || choice == kByChance ? 0 : 1,
                                                   static_cast<war::Weather>(choice % kByChance));
            }};
}

/// Whoever is chosen when it is played, another person, and then each level.
Entry<int> opponentEntry(const std::vector<storage::Occupant>& opponents)
{
    return {[opponents](const MapFile& map) {
                if (!map.seats)
                    return 0;
                const auto found = std::ranges::find(
                    opponents, keywordOf((*map.seats)[opponentOf(map.ownSeat())]), storage::keywordOf);
                return found == opponents.end() ? -1 : static_cast<int>(found - opponents.begin()) + 1;
            },
            [opponents](MapFile& map, int choice) {
                storage::Seats seats{storage::Person{}, storage::Person{}};
                seats[opponentOf(map.ownSeat())] = opponents[std::max(choice - 1, 0)];
                map.seats = choice > 0 ? std::optional(seats) : std::nullopt;
            }};
}

class DetailsForm : public MapForm {
    Q_DECLARE_TR_FUNCTIONS(DetailsForm)

public:
    explicit DetailsForm(MapDocument& document) : MapForm(document)
    {
        addLine(tr("Title:"), storage::kLongestTitle, textEntry(&storage::ScenarioNotes::title));
        addLine(tr("Author:"), storage::kLongestAuthor,
                entryAt<QString>([](auto& map) -> auto& { return map.notes.author; }));
        addParagraph(tr("Briefing:"), storage::kLongestBriefing,
                     textEntry(&storage::ScenarioNotes::briefing));

        std::vector<storage::Occupant> occupants{storage::Person{}};
        QStringList names{tr("Any", "opponent or unit"), tr("A person")};
        for (const storage::Level level : storage::kWar->levels())
            names
                << opponents::profileOf(occupants.emplace_back(storage::Computer{level}), Seat::Second).name;
        addChoice(tr("Opponent:"), names, opponentEntry(occupants));
        addChoice(tr("First turn:"), {tr("You"), tr("Enemy")},
                  {[](const MapFile& map) { return map.setup.starter == map.ownSeat() ? 0 : 1; },
                   [](MapFile& map, int choice) {
                       map.setup.starter = choice == 0 ? map.ownSeat() : opponentOf(map.ownSeat());
                   }});

        addChoice(
            tr("Rules:"),
            {war_view::ruleSetName(war::RuleSet::Standard), war_view::ruleSetName(war::RuleSet::Frontline)},
            {[](const MapFile& map) {
                 const war::Rules& rules = map.setup.rules;
                 return storage::hasUsualNumbers(rules) && rules.revision == war::rulesOf(rules.name).revision
                            ? static_cast<int>(rules.name)
                            : -1;
             },
             [](MapFile& map, int choice) {
                 map.setup.rules = war::rulesOf(static_cast<war::RuleSet>(choice));
             }});
        addChoice(tr("Weather:"),
                  {war_view::weatherName(war::Weather::Clear), war_view::weatherName(war::Weather::Rain),
                   war_view::weatherName(war::Weather::Fog), tr("By chance")},
                  weatherEntry());
        for (const auto& [text, member] : {std::pair(tr("Upgrades"), &war::Extras::upgrades),
                                           std::pair(tr("Events"), &war::Extras::events),
                                           std::pair(tr("The centre earns income"), &war::Extras::centre)}) {
            rows().addRow(makeSwitch(text, entryAt<bool>([extra = member](auto& map) -> auto& {
                                         return map.setup.extras.*extra;
                                     })));
        }
        rows().addRow(makeSwitch(tr("The ground is charted"), entryAt<bool>([](auto& map) -> auto& {
                                     return map.setup.scenario->charted;
                                 })));
        connect(&document, &MapDocument::changed, this, &MapForm::refresh);
        refresh();
    }
};

} // namespace

MapForm::MapForm(MapDocument& document) : document_(document), rows_(new QFormLayout(this))
{
    rows_->setVerticalSpacing(4);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

template <class Control, class T>
void MapForm::bind(Control* control, auto changed, auto read, auto display, const Entry<T>& entry)
{
    connect(control, changed, this, [=, this] {
        // Typing and stepping go on, but each tick and choice is a step of its own.
        const bool goesOn = !std::is_same_v<Control, QCheckBox> && !std::is_same_v<Control, QComboBox>;
        document_.edit([&](storage::MapFile& map) { entry.set(map, std::invoke(read, control)); },
                       goesOn ? control : nullptr);
    });
    refreshers_.emplace_back([=, this] {
        const QSignalBlocker quiet(control);
        if (const T value = entry.get(document_.map()); value != std::invoke(read, control))
            std::invoke(display, control, value);
    });
}

QSpinBox* MapForm::addNumber(const QString& label, int least, int most, const Entry<int>& entry)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    bind(box, &QSpinBox::valueChanged, &QSpinBox::value, &QSpinBox::setValue, entry);
    rows_->addRow(label, box);
    return box;
}

QComboBox* MapForm::addChoice(const QString& label, const QStringList& names, const Entry<int>& entry)
{
    auto* box = new QComboBox;
    box->setPlaceholderText(tr("As the file says"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(names);
    bind(box, &QComboBox::currentIndexChanged, &QComboBox::currentIndex, &QComboBox::setCurrentIndex, entry);
    rows_->addRow(label, box);
    return box;
}

void MapForm::addLine(const QString& label, int longest, const Entry<QString>& entry)
{
    auto* line = new QLineEdit;
    line->setMaxLength(longest);
    bind(line, &QLineEdit::textChanged, &QLineEdit::text, &QLineEdit::setText, entry);
    rows_->addRow(label, line);
}

void MapForm::addParagraph(const QString& label, int longest, const Entry<QString>& entry)
{
    auto* box = new QPlainTextEdit;
    box->setTabChangesFocus(true);
    box->setFixedHeight(4 * box->fontMetrics().lineSpacing() + 12);
    connect(box, &QPlainTextEdit::textChanged, box, [box, longest] {
        if (box->toPlainText().size() <= longest)
            return;
        box->setPlainText(box->toPlainText().left(longest));
        box->moveCursor(QTextCursor::End);
    });
    bind(box, &QPlainTextEdit::textChanged, &QPlainTextEdit::toPlainText, &QPlainTextEdit::setPlainText,
         entry);
    rows_->addRow(label, box);
}

QCheckBox* MapForm::makeSwitch(const QString& text, const Entry<bool>& entry)
{
    auto* box = new QCheckBox(text);
    bind(box, &QCheckBox::toggled, &QCheckBox::isChecked, &QCheckBox::setChecked, entry);
    return box;
}

void MapForm::refresh()
{
    for (const auto& refresher : refreshers_)
        refresher();
}

QWidget* makeDetailsForm(MapDocument& document)
{
    return new DetailsForm(document);
}

} // namespace gridfire::ui::editor
