#include "battleship/knavalbattle/interpreter.h"

#include "common/overloaded.h"

#include <algorithm>

namespace gridfire::net::knavalbattle {
namespace {

/// It shows every line under the player's name, whichever comes with it.
Chat narration(const QString& news)
{
    return {"Gridfire", "[Gridfire] " + news};
}

} // namespace

std::vector<Message> Interpreter::outgoing(const net::Message& message)
{
    if (const auto move = readBattleMessage(message, false))
        return outgoing(*move);
    if (const auto* chat = std::get_if<net::Chat>(&message))
        return {Chat{ownName_, chat->text}};
    if (std::holds_alternative<Surrender>(message))
        return {narration(ownName_ + " has surrendered. You win!")};
    if (std::holds_alternative<Abandon>(message))
        return {narration(ownName_ + " has left the game.")};
    if (std::holds_alternative<Foul>(message))
        return {narration("The game is over: your last shot or answer broke the rules.")};
    return {};
}

std::vector<Message> Interpreter::outgoing(const BattleMessage& move)
{
    using Messages = std::vector<Message>;
    return std::visit(Overloaded{[](const Ready&) { return Messages{FleetPlaced{}}; },
                                 [](const net::Fire& fire) { return Messages{Fire{fire.targets.front()}}; },
                                 [this](const Answers& answers) { return answer(answers.shots.front()); },
                                 [this](const Reveal& shown) { return reveal(shown.ships); }},
                      move);
}

std::vector<Message> Interpreter::answer(const battleship::Shot& shot)
{
    Report report{shot.cell, shot.answer != battleship::Answer::Miss};
    if (shot.wreck)
        report.sunk = ownWrecks_.emplace_back(shot.wreck->ship);
    if (!shot.wreck || std::ssize(ownWrecks_) < shipCount_)
        return {report};
    // It does not notice its own win in a connection's first game.
    return {report, narration("You have sunk the whole fleet. You win!")};
}

// Only a winner says that the game is over.
std::vector<Message> Interpreter::reveal(battleship::Fleet fleet) const
{
    if (theirWrecks_ < shipCount_)
        return {};
    std::erase_if(fleet, [this](const battleship::Ship& ship) {
        return std::ranges::find(ownWrecks_, ship) != ownWrecks_.end();
    });
    return {GameOver{std::move(fleet)}};
}

std::optional<net::Message> Interpreter::incoming(const Message& message)
{
    if (std::holds_alternative<FleetPlaced>(message))
        return toMessage(Ready{});
    if (const auto* fire = std::get_if<Fire>(&message))
        return toMessage(net::Fire{{fire->cell}});
    if (const auto* chat = std::get_if<Chat>(&message); chat != nullptr && !chat->text.isEmpty())
        return net::Chat{chat->text};
    const auto* report = std::get_if<Report>(&message);
    if (report == nullptr)
        return std::nullopt;
    battleship::Shot shot{report->cell, report->hit ? battleship::Answer::Hit : battleship::Answer::Miss};
    if (report->sunk) {
        shot = {report->cell, battleship::Answer::Sunk, battleship::Wreck{*report->sunk, kAnySlot}};
        ++theirWrecks_;
    }
    return toMessage(Answers{{shot}});
}

} // namespace gridfire::net::knavalbattle
