#include "cli/options.h"
#include "common/notation.h"
#include "puzzle/ai/reasoner.h"
#include "puzzle/cli/puzzle_commands.h"
#include "puzzle/words/wording.h"
#include "record/text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <istream>
#include <ostream>

namespace gridfire::cli {
namespace {

using storage::toQString;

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
        throw Failure{ExitStatus::BadInput, path + ": " + file.errorString()};
    return file.read(kMost).toStdString();
}

struct Answer {
    std::vector<puzzle::Solution> solutions;
    std::optional<puzzle::Explanation> explanation;
};

Result<Answer, QString> answerTo(const puzzle::Puzzle& asked, bool explained)
{
    auto solutions = puzzle::solve(asked);
    if (!solutions)
        return QString("it would take too much work to solve");
    Answer answer{*std::move(solutions)};
    if (explained && answer.solutions.size() == 1) {
        auto explanation = puzzle::explain(asked, answer.solutions[0]);
        if (!explanation)
            return QString("it has one solution, but would take too much work to explain");
        answer.explanation = *std::move(explanation);
    }
    return answer;
}

QJsonObject stepJson(const puzzle::Step& step)
{
    QJsonArray cells;
    for (const auto [cell, mark] : step.decided)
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
        QJsonArray steps;
        for (const puzzle::Step& step : answer.explanation->steps)
            steps << stepJson(step);
        json["grade"] = toQString(puzzle::kGradeNames[answer.explanation->grade]);
        json["steps"] = steps;
    }
    out << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

/// As a puzzle with every cell given.
std::string pictureOf(puzzle::Puzzle solved, const puzzle::Solution& solution)
{
    solved.title.clear();
    solved.given = piecesOf(solved.size(), solution, puzzle::Piece::Water);
    return toText(solved);
}

void printAnswerAsText(const puzzle::Puzzle& asked, const Answer& answer, std::ostream& out)
{
    constexpr std::array kVerdicts{"No solution.", "One solution:", "Several solutions. Two of them:"};
    if (!asked.title.empty())
        out << storage::oneLine(toQString(asked.title)).toStdString() << '\n';
    out << kVerdicts[answer.solutions.size()] << '\n';
    for (const puzzle::Solution& solution : answer.solutions)
        out << pictureOf(asked, solution);
    if (!answer.explanation)
        return;
    out << "Grade: " << puzzle::kGradeNames[answer.explanation->grade] << '\n';
    int number = 0;
    for (const puzzle::Step& step : answer.explanation->steps)
        out << ++number << ". " << puzzle::Wording().explanation(step).join(' ').toStdString() << '\n';
}

} // namespace

void runPuzzleSolve(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, {.switches = {"explain", "json"}, .operand = "FILE"});
    const QString source = options.operand() == "-" ? "standard input" : options.operand();
    const auto puzzles = puzzle::readPuzzles(readPuzzleText(options.operand(), console.in));
    if (!puzzles)
        throw Failure{ExitStatus::BadInput, source + ": " + puzzle::Wording().problem(puzzles.error())};

    const bool json = options.has("json");
    int number = 0;
    for (const puzzle::Puzzle& asked : *puzzles) {
        const auto answer = answerTo(asked, options.has("explain"));
        ++number;
        if (!answer)
            throw Failure{ExitStatus::BadInput,
                          source + ": puzzle " + QString::number(number) + ": " + answer.error()};
        if (!json && number > 1)
            console.out << '\n';
        (json ? printAnswerAsJson : printAnswerAsText)(asked, *answer, console.out);
        if (answer->explanation && !console.out.flush())
            return;
    }
}

} // namespace gridfire::cli
