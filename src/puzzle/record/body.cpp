#include "puzzle/record/body.h"

#include "puzzle/play/match.h"
#include "puzzle/record/summary.h"
#include "puzzle/rules/daily.h"
#include "puzzle/words/wording.h"
#include "record/common_json.h"

namespace gridfire::puzzle {
namespace {

using storage::Field;
using storage::Record;

/// Every easy rule has its turn in it.
constexpr std::string_view kLesson = R"(fleet 3 2 1 1
. . . . .  4
. . . . .  0
^ . . . .  1
. . . . .  1
. . . o .  1
3 1 1 1 1)";

Puzzle readPuzzle(const Field& field)
{
    std::string text;
    for (const Field& line : field.items(kMaxSide + 3))
        text += line.text() + '\n';
    const auto puzzles = readPuzzles(text);
    if (!puzzles)
        field.fail(storage::ReadCause::BadField, Wording().problem(puzzles.error()).toStdString());
    return puzzles->front();
}

class PuzzleType final : public control::GameTypeOf<Body, Match, Grade> {
public:
    std::string_view name() const override { return "puzzle"; }
    bool solitary() const override { return true; }
    bool needsSeed(const Field& /*record*/) const override { return false; }

    storage::Body read(const Field& record, const storage::Seats& seats) const override
    {
        if (!isPerson(seats.first) || !isComputer(seats.second))
            record["seats"].reject("a person in the first, and a grade in the second");
        Body body{.puzzle = readPuzzle(record["puzzle"]),
                  .lesson = record["lesson"].flag(),
                  .seconds = record["seconds"].optionalInteger(0, kMostCounted).value_or(0),
                  .hints = record["hints"].optionalInteger(0, kMostCounted).value_or(0)};
        if (const Field day = record["daily"]; day.present()) {
            body.day = QDate::fromString(storage::toQString(trimmed(day.text())), Qt::ISODate);
            if (!body.day.isValid())
                day.reject("a date such as 2025-03-09");
        }
        playMoves(record, [&body](std::string_view text) -> std::optional<storage::MoveFault> {
            const auto move = parseMove(text);
            if (!move)
                return storage::MoveFault{storage::ReadCause::BadMove,
                                          "expected ship, water or clear, and cells"};
            if (!std::ranges::all_of(*move,
                                     [&body](Decision each) { return mayMark(body.puzzle, each.cell); }))
                return storage::MoveFault{.reason = "a cell is given, or off the grid"};
            body.moves.push_back(*move);
            return std::nullopt;
        });
        body.bookmark = record["bookmark"].optionalInteger(0, static_cast<int>(body.moves.size()));
        return body;
    }

    QJsonObject write(const Record& record) const override
    {
        const Body& body = bodyIn(record);
        const QStringList lines = storage::toQString(toText(body.puzzle)).split('\n', Qt::SkipEmptyParts);
        const auto moveText = [](const Move& move) { return storage::toQString(toText(move)); };
        return {{"puzzle", QJsonArray::fromStringList(lines)},
                {"moves", storage::arrayOf(body.moves, moveText)},
                {"seconds", body.seconds},
                {"hints", body.hints},
                {"daily", storage::onlyIf(body.day.isValid(), body.day.toString(Qt::ISODate))},
                {"lesson", storage::onlyIf(body.lesson)},
                {"bookmark", storage::ifAny(body.bookmark)}};
    }

    void rewind(Record& record, int moves) const override { record.body.as<Body>().keepMoves(moves); }
    int undoableMoves(const Record& record) const override { return isOver(record) ? 0 : moveCount(record); }

    bool isOver(const Record& record) const override
    {
        return progressOf(bodyIn(record).puzzle, bodyIn(record).marks()).solved;
    }

    bool continues(const Record& later, const Record& earlier) const override
    {
        const Body& now = bodyIn(later);
        const Body& then = bodyIn(earlier);
        return now.puzzle == then.puzzle &&
               std::ranges::mismatch(then.moves, now.moves).in1 == then.moves.end();
    }

    bool restarts(const Record& fresh, const Record& begun) const override
    {
        const Body& now = bodyIn(fresh);
        const Body& then = bodyIn(begun);
        return now.day.isValid() && now.day == then.day && now.puzzle == then.puzzle && now.moves.empty() &&
               !fresh.header.assisted;
    }

    bool mayRepeatSecret(const Record& record) const override { return bodyIn(record).day.isValid(); }

    void summarise(const Record& record, Seat /*person*/, storage::GameSummary& summary) const override
    {
        const Body& body = bodyIn(record);
        summary.rules = rulesetOf(kindOf(record));
        summary.verdict = isOver(record) ? storage::Verdict::Won : storage::Verdict::Unfinished;
        summary.personMoved = !body.moves.empty();
        summary.length = std::max(1, body.seconds);
        summary.scenario = body.lesson;
        summary.secret = body.lesson ? QString() : body.day.toString(Qt::ISODate); // A day has one solution.
        summary.details = {summary.secret, QString::fromStdString(body.puzzle.title)};
    }
};

constexpr PuzzleType kPuzzleType;

} // namespace

storage::GameKind Body::kind()
{
    return &kPuzzleType;
}

void Body::keepMoves(int count)
{
    moves.resize(count);
    if (bookmark > count)
        bookmark.reset();
}

Record newRecord(Body body, Grade grade, Seed seed)
{
    return {storage::newHeader(seed), std::move(body), storage::personAgainst(grade)};
}

Record dailyRecord(QDate day)
{
    return newRecord({.puzzle = dailyPuzzle(toChrono(day)), .day = day}, dailyKind(toChrono(day)).grade);
}

Record lessonRecord(QDate day)
{
    return newRecord({.puzzle = readPuzzles(kLesson)->front(), .day = day, .lesson = true}, Grade::Easy);
}

Kind kindOf(const Record& record)
{
    const auto grade = storage::skillOf<Grade>(record.seats.second);
    return {record.body.as<Body>().puzzle.size(), grade.value_or(Grade::Easy)};
}

std::chrono::year_month_day toChrono(QDate day)
{
    return std::chrono::year(day.year()) / day.month() / day.day();
}

} // namespace gridfire::puzzle
