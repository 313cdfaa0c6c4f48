#include "battleship/cli/engine.h"

#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"
#include "battleship/record/battleship_text.h"
#include "record/text.h"

#include <QString>

#include <climits>
#include <istream>
#include <ostream>

namespace gridfire::cli {
namespace {

/// More than the admiral looks back on, since they may be under different rules.
constexpr std::size_t kGamesKept = 1000;

struct BadCommand {
    std::string reason;
};

template <class Value>
Value required(const std::optional<Value>& value, const std::string& expected)
{
    if (!value)
        throw BadCommand{"expected " + expected};
    return *value;
}

/// Of an overlong line, keeps only enough to tell that it is one. CRLF reads as a line and a blank line.
std::optional<std::string> readBoundedLine(std::istream& in)
{
    std::string line;
    char character = 0;
    while (in.get(character) && character != '\n' && character != '\r') {
        if (line.size() <= Engine::kLongestLine)
            line += character;
    }
    return in || !line.empty() ? std::optional(line) : std::nullopt;
}

} // namespace

std::optional<std::string> Engine::respond(std::string_view line)
{
    const std::string_view command = line.substr(0, line.find('#'));
    if (command.size() > kLongestLine)
        return "error the line is longer than " + std::to_string(kLongestLine) + " bytes";
    const QString tidy =
        QString::fromUtf8(command.data(), std::ssize(command)).remove(QChar::ByteOrderMark).simplified();
    const std::string text = lowercased(tidy.toStdString());
    if (const QString letter = storage::foreignLetterIn(storage::toQString(text)); !letter.isEmpty())
        return "error " + letter.toStdString();
    const auto words = splitWords(text);
    if (words.empty())
        return std::nullopt;
    try {
        const std::string result = execute(words.front(), Arguments(words).subspan(1));
        return result.empty() ? "ok" : "ok " + result;
    } catch (const BadCommand& bad) {
        return "error " + bad.reason;
    }
}

void Engine::serve(std::istream& in, std::ostream& out)
{
    while (!done_ && out) {
        const auto line = readBoundedLine(in);
        if (!line)
            return;
        if (const auto reply = respond(*line))
            out << *reply << '\n' << std::flush;
    }
}

std::string Engine::execute(std::string_view name, Arguments arguments)
{
    std::string value;
    for (const std::string_view word : arguments)
        value.append(value.empty() ? "" : " ").append(word);
    if (name == "rules") {
        const auto parsed = storage::parseRules(value);
        if (!parsed)
            throw BadCommand{parsed.error()};
        newGame(*parsed);
    } else if (name == "level") {
        level_ = required(battleship::kLevelNames.parse(value), "one of " + battleship::kLevelNames.list());
    } else if (name == "seed") {
        seed_ = Seed{required(parseInteger<std::uint64_t>(value),
                              "a whole number from 0 to " + std::to_string(UINT64_MAX))};
        seedGiven_ = true;
        fleetsPlaced_ = 0;
    } else if (name == "opponent") {
        opponent_ = required(kOpponentNames.parse(value), "one of " + kOpponentNames.list());
        finished_.clear();
    } else if (name == "shot") {
        takeAnswer(arguments);
    } else if (name == "go") {
        return go(value.empty() ? 1 : parseInteger<int>(value).value_or(0));
    } else if (name != "new" && name != "odds" && name != "place" && name != "version" && name != "quit") {
        throw BadCommand{
            "unknown command; expected rules, level, seed, opponent, new, shot, go, odds, place, "
            "version or quit"};
    } else if (arguments.empty()) {
        return executeBare(name);
    } else {
        throw BadCommand{std::string(name) + " takes no arguments"};
    }
    return {};
}

std::string Engine::executeBare(std::string_view name)
{
    if (name == "version")
        return "gridfire " GRIDFIRE_VERSION;
    if (name == "odds") {
        const battleship::Odds layouts = computeOdds(map_, cache_).value();
        std::string result = (layouts.exact ? "exact " : "sampled ") + std::to_string(layouts.total);
        for (const std::uint64_t count : layouts.counts)
            result += ' ' + std::to_string(count);
        return result;
    }
    if (name == "place") {
        const Seed seed = Random(seed_, "engine fleet", fleetsPlaced_++).nextSeed();
        return toText(placeFleet(level_, rules(), seed).value());
    }
    if (name == "new")
        newGame(rules());
    else
        done_ = true;
    return {};
}

void Engine::takeAnswer(Arguments arguments)
{
    const auto cell = arguments.size() >= 2 ? parseCell(arguments[0]) : std::nullopt;
    const auto answer = cell ? storage::parseAnswer(arguments[1]) : std::nullopt;
    const bool sunk = answer == battleship::Answer::Sunk;
    if (!answer || arguments.size() != (sunk ? 3 : 2))
        throw BadCommand{"expected shot B7 miss, shot B7 hit or shot B7 sunk B5v3"};
    if (const auto refusal = map_.allSunk() ? battleship::Refusal::GameOver : map_.checkTarget(*cell))
        throw BadCommand{std::string(storage::explain(*refusal))};

    battleship::Shot shot{*cell, *answer};
    if (sunk) {
        const battleship::Ship ship = required(battleship::parseShip(arguments[2]), "a ship such as B5v3");
        const auto slot = freeSlotFor(ship.length, rules(), map_.wrecks());
        if (!slot)
            throw BadCommand{"no ship of length " + std::to_string(ship.length) + " is afloat"};
        shot.wreck = {ship, *slot};
    }
    if (checkAnswer(map_, shot) == battleship::Fit::CannotFit)
        throw BadCommand{"no layout of the fleet allows that answer"};
    map_.record(shot);
    if (const auto fleet = toFleet(map_.wrecks()))
        finished_.push_back({*fleet});
    if (finished_.size() > kGamesKept)
        finished_.erase(finished_.begin());
}

std::string Engine::go(int count)
{
    if (count < 1)
        throw BadCommand{"expected go, or go N for a volley of 1 to " + std::to_string(INT_MAX) + " shots"};
    if (map_.allSunk())
        throw BadCommand{"every ship is sunk"};
    const battleship::Habits habits =
        opponent_ == Opponent::Person ? learnHabits(rules(), finished_, cache_) : battleship::Habits{};
    const battleship::Volley volley = chooseVolley(level_, map_, count, seed_, habits, cache_);
    if (volley.empty())
        throw BadCommand{"no open cell is left"};
    return storage::volleyText(volley, " ");
}

void Engine::newGame(const battleship::Rules& played)
{
    map_ = battleship::HitMap(played);
    if (!seedGiven_)
        seed_ = Random(seed_, "next game").nextSeed();
}

} // namespace gridfire::cli
