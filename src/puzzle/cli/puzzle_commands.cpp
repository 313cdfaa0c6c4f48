#include "puzzle/cli/puzzle_commands.h"

#include "cli/options.h"
#include "puzzle/ai/generator.h"
#include "puzzle/record/body.h"
#include "puzzle/rules/daily.h"
#include "puzzle/rules/progress.h"
#include "puzzle/rules/text.h"

#include <QDate>
#include <QJsonArray>
#include <QRandomGenerator>

#include <limits>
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

void runPuzzleNew(const QStringList& arguments, const Console& console)
{
    constexpr Names<std::size_t, puzzle::kSides.size()> kSideNames{{"6", "8", "10"}};
    constexpr std::uint64_t kMostPuzzles = 10'000;
    const Options options(arguments, {.values = {"size", "grade", "seed", "count"}});
    const int side = puzzle::kSides[options.choice("size", kSideNames)];
    const puzzle::Grade grade = options.choice("grade", puzzle::kGradeNames);
    const std::uint64_t count = options.has("count") ? options.number("count", 1, kMostPuzzles) : 1;
    std::uint64_t seed = options.has("seed")
                             ? options.number("seed", 0, std::numeric_limits<std::uint64_t>::max())
                             : QRandomGenerator::global()->generate();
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
        throw Failure{ExitStatus::BadUsage, quoted(typed) + " is not a date; expected YYYY-MM-DD"};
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
    throw Failure{ExitStatus::BadUsage, "puzzle needs one of solve, new and daily"};
}

Position puzzlePosition(const storage::Record& record)
{
    const auto& body = record.body.as<puzzle::Body>();
    const puzzle::Progress progress = progressOf(body.puzzle, body.marks());
    puzzle::Puzzle marked = body.puzzle;
    marked.title.clear();
    marked.given = progress.pieces;
    const QStringList lines = QString::fromStdString(toText(marked)).split('\n', Qt::SkipEmptyParts);
    return {.rules = std::to_string(marked.size().width) + 'x' + std::to_string(marked.size().height),
            .toMove = progress.solved ? std::nullopt : std::optional(Seat::First),
            .winner = progress.solved ? std::optional(Seat::First) : std::nullopt,
            .picture = toText(marked),
            .json = {{"marks", QJsonArray::fromStringList(lines)},
                     {"seconds", body.seconds},
                     {"hints", body.hints}}};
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
