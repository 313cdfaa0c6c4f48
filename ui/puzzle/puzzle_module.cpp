#include "puzzle/rules/code.h"
#include "puzzle/rules/daily.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/html_page.h"
#include "ui/puzzle/parts.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/puzzle/starting.h"
#include "ui/shell/result/game_result.h"

#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QRegularExpression>

namespace gridfire::ui::puzzle_view {
namespace {

using namespace shell;

struct GivenPuzzle {
    std::optional<Size> size;
    bool daily = false;
};

constexpr auto kGrades = std::to_array<opponents::Rank>({
    {QT_TRANSLATE_NOOP("Opponents", "Easy"), "",
     QT_TRANSLATE_NOOP("Opponents", "Count each line, and put water round the ships.")},
    {QT_TRANSLATE_NOOP("Opponents", "Medium"), "",
     QT_TRANSLATE_NOOP("Opponents", "Think of the fleet too: where does a ship still fit?")},
    {QT_TRANSLATE_NOOP("Opponents", "Hard"), "",
     QT_TRANSLATE_NOOP("Opponents", "Compare a ship's places, and neighbouring lines.")},
    {QT_TRANSLATE_NOOP("Opponents", "Expert"), "",
     QT_TRANSLATE_NOOP("Opponents", "Suppose a mark, and follow it a few steps.")},
});

class NewPuzzleDialog : public opponents::NewGameDialog {
    Q_DECLARE_TR_FUNCTIONS(NewPuzzleDialog)

public:
    NewPuzzleDialog(kit::Preferences& preferences, QWidget* parent)
        : NewGameDialog(puzzle::Body::kind(), preferences, parent)
    {
        setWindowTitle(tr("New puzzle"));
        for (const Size size : kSizeSetting.names.values())
            sizes_->addItem(PuzzleWords::size(gridOf(size)));
        sizes_->setCurrentIndex(static_cast<int>(preferences.get(kSizeSetting)));
        form().addRow(tr("Si&ze:"), sizes_);
        complete();
    }

    storage::Record chosenGame(std::optional<Seed> seed) const override
    {
        return freshRecord({gridOf(chosenSize()), gradeFrom(opponent())}, seed);
    }

private:
    Size chosenSize() const { return static_cast<Size>(sizes_->currentIndex()); }
    void rememberChoices(kit::Preferences& preferences) const override
    {
        preferences.set(kSizeSetting, chosenSize());
    }

    QComboBox* sizes_ = new QComboBox;
};

opponents::NewGameDialog* makePuzzleDialog(kit::Preferences& preferences, QWidget* parent,
                                           const std::any& /*own*/)
{
    return new NewPuzzleDialog(preferences, parent);
}

class PuzzleModule final : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(PuzzleModule)

public:
    PuzzleModule()
        : GameModule({kGrades, puzzle::Grade::Easy, makePuzzleDialog, makePuzzlePage, makePuzzleReplay,
                      describePuzzle})
    {
    }

    GameWords words() const override
    {
        return {.title = tr("Puzzles"),
                .lengthUnit = [](int /*length*/) { return QString(); },
                .lengthFigure = PuzzleWords::time,
                .lengthsChart = tr("Seconds for your latest puzzles")};
    }

    QString rulesHtml() const override
    {
        kit::HtmlPage page(tr("Puzzles"));
        page.paragraph(PuzzleWords::goal());
        page.paragraph(tr(
            "Some cells are given: water, a round boat of one cell, a ship's end, or its square middle. "
            "A puzzle has one solution and needs no guess. It is solved once every ship's cell is marked."));
        for (const QString& line : PuzzleWords::controls().split("\n\n"))
            page.paragraph(line);
        page.paragraph(tr("A second click turns a ship into water, and a third clears the cell. Delete and a "
                          "drag with Shift clear cells too."));
        page.paragraph(tr(
            "Hint (Ctrl+I) first says where to look, then why, and then makes the move. Check (Ctrl+K) shows "
            "wrong marks. Both count as hints. A bookmark (Ctrl+B) lets you try an idea and return."));
        for (const storage::Opponent& level : storage::levelsOf(puzzle::Body::kind()))
            page.definition(opponents::profileOf(level).name, opponents::profileOf(level).manner);
        return page.html();
    }

    QString rulesName(const storage::Ruleset& rules) const override
    {
        return PuzzleWords::kind(puzzle::kindOf(rules));
    }

    QString lengthText(int length) const override { return PuzzleWords::time(length); }

    ScenarioWords scenarioWords(const storage::GameSummary& game) const override
    {
        ScenarioWords said{PuzzleWords::name(game)};
        if (puzzle::dayOf(game).isValid() && game.finished())
            said.deleteQuestion = tr("Delete this puzzle for good? Your streak loses its day.");
        return said;
    }

    QList<QCommandLineOption> options() const override
    {
        return {{"size", "The side of a puzzle: 6, 8 or 10.", "N"}, {"daily", "Play today's puzzle."}};
    }

    std::any readOptions(const cli::Options& given) const override
    {
        refuseOptions(given, {"rules", "opponent", "first"}, "a puzzle");
        if (given.has("daily"))
            refuseOptions(given, {"size", "level", "seed"}, "--daily");
        return GivenPuzzle{given.read("size", kSizeSetting.names), given.has("daily")};
    }

    std::vector<RuleChoice> ruleChoices(MainWindow& window,
                                        const storage::Standings& standings) const override
    {
        kit::Preferences& preferences = window.preferences();
        const QDate today = QDate::currentDate();
        const puzzle::Kind kind = puzzle::dailyKind(puzzle::toChrono(today));
        const puzzle::Diary diary(standings);
        QStringList notes;
        if (const auto seconds = diary.seconds(today))
            notes << tr("Solved in %1").arg(PuzzleWords::time(*seconds));
        if (const int streak = diary.streak(today); streak > 0)
            notes << tr("%n day(s) in a row", nullptr, streak);
        const auto play = [&window] {
            const bool taught = window.preferences().get(kTaughtSetting);
            window.launcher().askToStart(
                (taught ? puzzle::dailyRecord : puzzle::lessonRecord)(QDate::currentDate()));
        };
        const FixedGame daily{.headline = tr("Today") + " · " + PuzzleWords::kind(kind),
                              .note = notes.isEmpty() ? tr("Solve it to start a streak.") : notes.join(" · "),
                              .play = play,
                              .link = tr("Calendar"),
                              .follow = [&window] { showCalendar(window); }};
        std::vector<RuleChoice> choices{{tr("Daily"),
                                         tr("Find the hidden fleet. The same puzzle for everyone."),
                                         preferences.get(kDailySetting),
                                         [&preferences] { preferences.set(kDailySetting, true); }, daily}};
        for (const Size size : kSizeSetting.names.values()) {
            const auto remember = [&preferences, size] {
                preferences.set(kSizeSetting, size);
                preferences.set(kDailySetting, false);
            };
            choices.push_back({PuzzleWords::size(gridOf(size)), tr("Find the hidden fleet, by logic alone."),
                               !preferences.get(kDailySetting) && preferences.get(kSizeSetting) == size,
                               remember});
        }
        return choices;
    }

    storage::Record newGame(const kit::Preferences& preferences, const Overrides& overrides) const override
    {
        const auto given = overrides.ownAs<GivenPuzzle>();
        if (given.daily)
            return puzzle::dailyRecord(QDate::currentDate());
        if (!preferences.get(kTaughtSetting) && !given.size && !overrides.level && !overrides.seed)
            return puzzle::lessonRecord();
        puzzle::Kind kind =
            overrides.forEveryone ? puzzle::Kind{gridOf(kSizeSetting.fallback)} : rememberedKind(preferences);
        if (given.size)
            kind.size = gridOf(*given.size);
        if (overrides.level)
            kind.grade = gradeFrom(*overrides.level);
        return freshRecord(kind, overrides.seed);
    }

    storage::Record rematch(const storage::Record& finished, const kit::Preferences& preferences,
                            const Overrides& changes) const override
    {
        const auto& body = finished.body.as<puzzle::Body>();
        if (body.lesson && body.day.isValid())
            return puzzle::dailyRecord(body.day);
        const BoardSize size = body.puzzle.size();
        puzzle::Kind kind = rememberedKind(preferences);
        if (size.width == size.height && std::ranges::count(puzzle::kSides, size.width) > 0)
            kind = puzzle::kindOf(finished);
        if (changes.level)
            kind.grade = gradeFrom(*changes.level);
        return freshRecord(kind);
    }

    std::optional<TextReading> readText(const QString& text) const override
    {
        static const QRegularExpression fleetLine("(^|[\\r\\n])\\W{0,20}fleet\\W{1,20}\\d",
                                                  QRegularExpression::CaseInsensitiveOption);
        const std::string bytes = text.toStdString();
        auto puzzles = puzzle::readPuzzles(bytes);
        if (const auto inMessage = puzzle::findCode(bytes); inMessage && !puzzles)
            puzzles = std::vector{*inMessage};
        if (puzzles)
            return TextReading{[all = *puzzles](MainWindow& window) { playOneOf(window, all); }};
        const bool code = puzzle::mentionsCode(bytes);
        if (!code && !text.contains(fleetLine))
            return std::nullopt;
        const puzzle::ReadError error =
            code ? puzzle::ReadError{puzzle::ReadError::Kind::BadCode} : puzzles.error();
        return TextReading{.fault = tr("The puzzle cannot be read: %1.").arg(wording().problem(error))};
    }

    Grid<QColor> glimpse(const control::SeatView& view) const override
    {
        const kit::Theme& theme = kit::currentTheme();
        const std::array byMark{theme.window, kit::blend(theme.panel, theme.accent, 0.5), theme.text};
        const puzzle::Marks& marks = static_cast<const puzzle::View&>(view).match().marks();
        Grid<QColor> colours(marks.size());
        for (const Cell cell : marks.size().cells())
            colours[cell] = byMark.at(static_cast<std::size_t>(marks[cell]));
        return colours;
    }

    void addToGameMenu(QMenu& menu, MainWindow& window) const override { addPuzzleMenu(menu, window); }

private:
    static void describePuzzle(const storage::Record& finished, result::GameResult& result)
    {
        const auto& body = finished.body.as<puzzle::Body>();
        result.others = {tr("New puzzle") + "…",
                         [](MainWindow& window) { window.launcher().askForNewGame(puzzle::Body::kind()); }};
        result.again = body.lesson && body.day.isValid() ? tr("On to the daily puzzle") : tr("Next puzzle");
        if (body.lesson) {
            result.sentence =
                tr("That is all there is to it. Hint explains the next step whenever you are stuck.");
            return;
        }
        result.sentence = PuzzleWords::kind(puzzle::kindOf(result.summary.rules));
        result.facts = {{tr("Time"), PuzzleWords::time(result.summary.length)},
                        {tr("Hints"), QString::number(body.hints)}};
        if (!body.day.isValid())
            return;
        result.suggested.reset();
        result.next = {tr("Copy the result"),
                       [line = PuzzleWords::shareLine(finished)](MainWindow& /*window*/) {
                           QGuiApplication::clipboard()->setText(line);
                       },
                       tr("Copied")};
        result.others = {tr("Calendar"), showCalendar};
        result.streak = [](const storage::Standings& standings) {
            return puzzle::Diary(standings).streak(QDate::currentDate());
        };
    }
};

} // namespace

const GameModule& puzzleModule()
{
    static const PuzzleModule module;
    return module;
}

} // namespace gridfire::ui::puzzle_view
