#include "battleship/cli/engine.h"

#include "battleship/ai/odds.h"
#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"
#include "battleship/cli/rules_text.h"
#include "battleship/record/move_text.h"
#include "common/notation.h"
#include "record/text.h"

#include <QString>

#include <climits>
#include <istream>
#include <ostream>

namespace gridfire::cli {
namespace {

/// More than the admiral looks back on, since they may be under different rules.
constexpr std::size_t kGamesKept = 1000;

std::string okReply(std::string_view result = {})
{
    return result.empty() ? "ok" : "ok " + std::string(result);
}

std::string errorReply(std::string_view reason)
{
    return "error " + std::string(reason);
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

/// In lower case, with single plain spaces and no byte order mark.
std::string tidied(std::string_view command)
{
    QString text = QString::fromUtf8(command.data(), std::ssize(command));
    return lowercased(text.remove(QChar::ByteOrderMark).simplified().toStdString());
}

Result<battleship::Wreck, std::string> readWreck(std::string_view text, const battleship::HitMap& map)
{
    const auto ship = battleship::parseShip(text);
    if (!ship)
        return std::string("expected a ship such as B5v3");
    for (int slot = 0; slot < map.rules().shipCount(); ++slot) {
        if (map.rules().fleet[slot] == ship->length && !map.wrecks()[slot])
            return battleship::Wreck{*ship, slot};
    }
    return "no ship of length " + std::to_string(ship->length) + " is afloat";
}

} // namespace

std::optional<std::string> Engine::respond(std::string_view line)
{
    const std::string_view command = line.substr(0, line.find('#'));
    if (command.size() > kLongestLine)
        return errorReply("the line is longer than " + std::to_string(kLongestLine) + " bytes");
    const std::string text = tidied(command);
    if (const QString letter = storage::foreignLetterIn(storage::toQString(text)); !letter.isEmpty())
        return errorReply(letter.toStdString());
    const auto words = splitWords(text);
    if (words.empty())
        return std::nullopt;
    return execute(words.front(), Arguments(words).subspan(1));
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
    static constexpr std::array<std::pair<std::string_view, std::string (Engine::*)(Arguments)>, 6>
        kWithArguments{{{"rules", &Engine::setRules},
                        {"level", &Engine::setLevel},
                        {"seed", &Engine::setSeed},
                        {"opponent", &Engine::setOpponent},
                        {"shot", &Engine::takeAnswer},
                        {"go", &Engine::go}}};
    static constexpr std::array<std::pair<std::string_view, std::string (Engine::*)()>, 5> kBare{
        {{"new", &Engine::newGame},
         {"version", &Engine::version},
         {"odds", &Engine::odds},
         {"place", &Engine::place},
         {"quit", &Engine::quit}}};

    for (const auto& [known, command] : kWithArguments) {
        if (name == known)
            return (this->*command)(arguments);
    }
    for (const auto& [known, command] : kBare) {
        if (name == known)
            return arguments.empty() ? (this->*command)()
                                     : errorReply(std::string(name) + " takes no arguments");
    }
    return errorReply("unknown command; expected rules, level, seed, opponent, new, shot, go, odds, place, "
                      "version or quit");
}

std::string Engine::setRules(Arguments arguments)
{
    std::string text;
    for (const std::string_view word : arguments)
        text.append(word).push_back(' ');
    const auto rules = parseRules(text);
    if (!rules)
        return errorReply(rules.error());
    map_ = battleship::HitMap(*rules);
    return newGame();
}

std::string Engine::setLevel(Arguments arguments)
{
    const auto level = arguments.size() == 1 ? battleship::kLevelNames.parse(arguments[0]) : std::nullopt;
    if (!level)
        return errorReply("expected one of " + battleship::kLevelNames.list());
    level_ = *level;
    return okReply();
}

std::string Engine::setSeed(Arguments arguments)
{
    const auto number = arguments.size() == 1 ? parseInteger<std::uint64_t>(arguments[0]) : std::nullopt;
    if (!number)
        return errorReply("expected a whole number from 0 to " + std::to_string(UINT64_MAX));
    seed_ = Seed{*number};
    seedGiven_ = true;
    fleetsPlaced_ = 0;
    return okReply();
}

std::string Engine::setOpponent(Arguments arguments)
{
    const auto opponent = arguments.size() == 1 ? kOpponentNames.parse(arguments[0]) : std::nullopt;
    if (!opponent)
        return errorReply("expected one of " + kOpponentNames.list());
    opponent_ = *opponent;
    finished_.clear();
    return okReply();
}

std::string Engine::takeAnswer(Arguments arguments)
{
    const auto cell = arguments.size() >= 2 ? parseCell(arguments[0]) : std::nullopt;
    const auto answer = cell ? storage::parseAnswer(arguments[1]) : std::nullopt;
    const bool sunk = answer == battleship::Answer::Sunk;
    if (!answer || arguments.size() != (sunk ? 3 : 2))
        return errorReply("expected shot B7 miss, shot B7 hit or shot B7 sunk B5v3");
    if (const auto refusal = map_.allSunk() ? battleship::Refusal::GameOver : map_.checkTarget(*cell))
        return errorReply(storage::explain(*refusal));

    battleship::Shot shot{*cell, *answer};
    if (sunk) {
        const auto wreck = readWreck(arguments[2], map_);
        if (!wreck)
            return errorReply(wreck.error());
        shot.wreck = *wreck;
    }
    if (checkAnswer(map_, shot) == battleship::Fit::CannotFit)
        return errorReply("no layout of the fleet allows that answer");
    map_.record(shot);
    if (const auto fleet = toFleet(map_.wrecks()))
        finished_.push_back({*fleet});
    if (finished_.size() > kGamesKept)
        finished_.erase(finished_.begin());
    return okReply();
}

std::string Engine::newGame()
{
    map_ = battleship::HitMap(map_.rules());
    if (!seedGiven_)
        seed_ = Random(seed_, "next game").nextSeed();
    return okReply();
}

std::string Engine::go(Arguments arguments)
{
    const auto count = arguments.empty() ? 1 : parseInteger<int>(arguments[0]).value_or(0);
    if (count < 1 || arguments.size() > 1)
        return errorReply("expected go, or go N for a volley of 1 to " + std::to_string(INT_MAX) + " shots");
    if (map_.allSunk())
        return errorReply("every ship is sunk");
    const battleship::Habits habits =
        opponent_ == Opponent::Person ? learnHabits(rules(), finished_, cache_) : battleship::Habits{};
    std::string cells;
    for (const Cell cell : chooseVolley(level_, map_, count, seed_, habits, cache_))
        cells += (cells.empty() ? "" : " ") + toText(cell);
    return cells.empty() ? errorReply("no open cell is left") : okReply(cells);
}

std::string Engine::version()
{
    return okReply("gridfire " GRIDFIRE_VERSION);
}

std::string Engine::odds()
{
    const battleship::Odds layouts = computeOdds(map_, cache_).value();
    std::string result = (layouts.exact ? "exact " : "sampled ") + std::to_string(layouts.total);
    for (const std::uint64_t count : layouts.counts)
        result += ' ' + std::to_string(count);
    return okReply(result);
}

std::string Engine::place()
{
    const Seed seed = Random(seed_, "engine fleet", fleetsPlaced_++).nextSeed();
    return okReply(toText(placeFleet(level_, map_.rules(), seed).value()));
}

std::string Engine::quit()
{
    done_ = true;
    return okReply();
}

} // namespace gridfire::cli
