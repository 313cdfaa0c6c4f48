#include "puzzle/cli/puzzle_commands.h"

#include "puzzle/ai/generator.h"
#include "puzzle/ai/reasoner.h"
#include "puzzle/record/body.h"
#include "puzzle/rules/daily.h"
#include "puzzle/rules/progress.h"
#include "puzzle/words/wording.h"
#include "record/json_field.h"

#include <QFile>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <istream>
#include <ostream>

namespace gridfire::cli {
namespace {

constexpr GameCommands::Help kPuzzleHelp{.usage = R"(  gridfire-cli puzzle solve FILE [--explain] [--json]
  gridfire-cli puzzle new --size 6|8|10 --grade GRADE [--seed N] [--count N]
  gridfire-cli puzzle daily [YYYY-MM-DD]
)",
                                         .commands = R"(puzzle  Solves and makes Battleship puzzles, as text.
          solve         says whether each puzzle of FILE (- is stdin) has one solution, and draws it
            --explain   adds the grade, and each step with its reason
            --json      prints one line of JSON for each puzzle
          new           prints puzzles; the same seed gives the same ones (default: random, in the title)
          daily         prints the puzzle of that day, or of today
)",
                                         .terms = "GRADE   easy, medium, hard, expert\n"};

/// Reads one byte more than a text may have, so that the reader can refuse it.
std::string readPuzzleText(const QString& path, std::istream& standardInput)
{
    constexpr std::size_t kMost = puzzle::kMaxTextBytes + 1;
    if (path == "-") {
        std::string text;
        for (char byte = 0; text.size() < kMost && standardInput.get(byte);)
            text += byte;
        return text;
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw badInput(path + ": " + file.errorString());
    return file.read(kMost).toStdString();
}

/// As a puzzle with those pieces given.
std::string pictureOf(const puzzle::Puzzle& asked, const Grid<puzzle::Piece>& pieces)
{
    return toText(puzzle::Puzzle{{}, asked.fleet, pieces, asked.rows, asked.columns});
}

struct Answer {
    std::vector<puzzle::Solution> solutions;
    std::optional<puzzle::Explanation> explanation;
};

QJsonObject stepJson(const puzzle::Step& step)
{
    QJsonArray cells;
    for (const auto [cell, mark] : step.decided.move())
        cells << toQString(toText(cell) + (mark == puzzle::Mark::Ship ? " ship" : " water"));
    return {{"rule", toQString(puzzle::kRuleNames[step.rule])},
            {"text", puzzle::Wording().explanation(step).join(' ')},
            {"cells", cells},
            {"suppositions", step.depth()}};
}

void printAnswerAsJson(const puzzle::Puzzle& asked, const Answer& answer, std::ostream& out)
{
    QJsonArray ships;
    for (const puzzle::Ship& ship : answer.solutions.empty() ? puzzle::Solution{} : answer.solutions[0])
        ships << toQString(toText(ship));
    QJsonObject json{{"solutions", static_cast<int>(answer.solutions.size())}, {"ships", ships}};
    if (!asked.title.empty())
        json["title"] = storage::oneLine(toQString(asked.title));
    if (answer.explanation) {
        json["grade"] = toQString(puzzle::kGradeNames[answer.explanation->grade]);
        json["steps"] = storage::arrayOf(answer.explanation->steps, stepJson);
    }
    out << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

void printAnswerAsText(const puzzle::Puzzle& asked, const Answer& answer, std::ostream& out)
{
    constexpr std::array kVerdicts{"No solution.", "One solution:", "Several solutions. Two of them:"};
    if (!asked.title.empty())
        out << storage::oneLine(toQString(asked.title)).toStdString() << '\n';
    out << kVerdicts[answer.solutions.size()] << '\n';
    for (const puzzle::Solution& solution : answer.solutions)
        out << pictureOf(asked, piecesOf(asked.size(), solution, puzzle::Piece::Water));
    if (!answer.explanation)
        return;
    out << "Grade: " << puzzle::kGradeNames[answer.explanation->grade] << '\n';
    int number = 0;
    for (const puzzle::Step& step : answer.explanation->steps)
        out << ++number << ". " << puzzle::Wording().explanation(step).join(' ').toStdString() << '\n';
}

void runPuzzleSolve(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, {.switches = {"explain", "json"}, .operand = "FILE"});
    const QString source = options.operand() == "-" ? "standard input" : options.operand();
    const auto puzzles = puzzle::readPuzzles(readPuzzleText(options.operand(), console.in));
    if (!puzzles)
        throw badInput(source + ": " + puzzle::Wording().problem(puzzles.error()));

    const bool json = options.has("json");
    int number = 0;
    for (const puzzle::Puzzle& asked : *puzzles) {
        const QString subject = source + ": puzzle " + QString::number(++number);
        const auto solutions = solve(asked);
        if (!solutions)
            throw badInput(subject + ": it would take too much work to solve");
        const bool explained = options.has("explain") && solutions->size() == 1;
        const Answer answer{*solutions, explained ? explain(asked, solutions->front()) : std::nullopt};
        if (explained && !answer.explanation)
            throw badInput(subject + ": it has one solution, but would take too much work to explain");
        if (!json && number > 1)
            console.out << '\n';
        (json ? printAnswerAsJson : printAnswerAsText)(asked, answer, console.out);
        if (explained && !console.out.flush())
            return;
    }
}

void runPuzzleNew(const QStringList& arguments, const Console& console)
{
    constexpr Names<std::size_t, puzzle::kSides.size()> kSideNames{{"6", "8", "10"}};
    constexpr std::uint64_t kMostPuzzles = 10'000;
    const Options options(arguments, {.values = {"size", "grade", "seed", "count"}});
    const int side = puzzle::kSides[options.choice("size", kSideNames)];
    const puzzle::Grade grade = options.choice("grade", puzzle::kGradeNames);
    const std::uint64_t count = options.number("count", 1, kMostPuzzles, 1);
    std::uint64_t seed = options.number("seed", 0, UINT64_MAX, QRandomGenerator::global()->generate());
    // Not seed + 1, or the runs of two nearby seeds would share most of their puzzles.
    Random laterSeeds(Seed{seed}, "more puzzles");
    for (std::uint64_t made = 0; made < count && console.out; ++made, seed = laterSeeds.next()) {
        puzzle::Puzzle next = puzzle::generate(side, grade, Seed{seed});
        next.title = std::string(puzzle::kGradeNames[grade]) + ", seed " + std::to_string(seed);
        console.out << (made > 0 ? "\n" : "") << toText(next);
    }
}

void runPuzzleDaily(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, {.operand = "DATE", .operandIsOptional = true});
    const QString typed = options.operand().trimmed();
    const QDate date = arguments.isEmpty() ? QDate::currentDate() : QDate::fromString(typed, "yyyy-M-d");
    if (!date.isValid() || date.year() < 1)
        throw badUsage(quoted(typed) + " is not a date; expected YYYY-MM-DD");
    const auto day = puzzle::toChrono(date);
    puzzle::Puzzle daily = puzzle::dailyPuzzle(day);
    daily.title = date.toString(Qt::ISODate).toStdString() + ", " +
                  std::string(puzzle::kGradeNames[puzzle::dailyKind(day).grade]);
    console.out << toText(daily);
}

void runPuzzle(const QStringList& arguments, const Console& console)
{
    const QString name = arguments.value(0).trimmed().toLower();
    if (name == "solve")
        return runPuzzleSolve(arguments.mid(1), console);
    if (name == "new")
        return runPuzzleNew(arguments.mid(1), console);
    if (name == "daily")
        return runPuzzleDaily(arguments.mid(1), console);
    throw badUsage("puzzle needs one of solve, new and daily");
}

Position puzzlePosition(const storage::Record& record)
{
    const auto& body = record.body.as<puzzle::Body>();
    const puzzle::Progress progress = progressOf(body.puzzle, body.marks());
    const std::string picture = pictureOf(body.puzzle, progress.pieces);
    const QStringList lines = toQString(picture).split('\n', Qt::SkipEmptyParts);
    return {
        .rules = std::to_string(body.puzzle.size().width) + 'x' + std::to_string(body.puzzle.size().height),
        .toMove = progress.solved ? std::nullopt : std::optional(Seat::First),
        .winner = progress.solved ? std::optional(Seat::First) : std::nullopt,
        .picture = picture,
        .json = {
            {"marks", QJsonArray::fromStringList(lines)}, {"seconds", body.seconds}, {"hints", body.hints}}};
}

} // namespace

GameCommands puzzleCommands()
{
    return {.kind = puzzle::Body::kind(),
            .commands = {{"puzzle", runPuzzle}},
            .position = puzzlePosition,
            .help = kPuzzleHelp};
}

} // namespace gridfire::cli
