#include "ui/battleship/waters/battleship_words.h"

#include "ui/battleship/waters/ship_class.h"
#include "ui/board/cell_names.h"
#include "ui/kit/widgets/widgets.h"

namespace gridfire::ui::battleship_view {

QString BattleshipWords::title()
{
    //: The game, not the ship.
    return tr("Battleship");
}

BattleshipWords::Term BattleshipWords::term(battleship::Preset preset)
{
    using enum battleship::Preset;
    switch (preset) {
    case Russian: return {tr("Russian rules"), tr("Ten ships, 4 to 1 cells long, that never touch.")};
    case Classic: return {tr("Classic rules"), tr("Five ships, 5 to 2 cells long, that may touch.")};
    case House: return {tr("House rules"), tr("Your own board and fleet.")};
    }
    return {};
}

BattleshipWords::Term BattleshipWords::term(battleship::TurnRule rule)
{
    using enum battleship::TurnRule;
    switch (rule) {
    case Alternate: return {tr("One shot each"), tr("One shot a turn, hit or miss.")};
    case AgainOnHit: return {tr("Again on a hit"), tr("Keep firing until you miss.")};
    case AgainUntilSunk: return {tr("Again until sunk"), tr("Keep firing until you miss or sink a ship.")};
    case Salvo: return {tr("Salvo"), tr("Fire a volley each turn: one shot for each ship you have afloat.")};
    }
    return {};
}

BattleshipWords::Term BattleshipWords::term(battleship::Contact contact)
{
    if (contact == battleship::Contact::Touch)
        return {tr("May touch"), tr("Ships may touch.")};
    return {tr("Keep apart"), tr("Ships never touch, not even at a corner.")};
}

QString BattleshipWords::explain(battleship::RulesFault fault)
{
    switch (fault) {
    case battleship::RulesFault::BoardSize:
        return tr("The board must be %1 to %2 cells each way.")
            .arg(QString::number(battleship::kMinBoardSide), QString::number(battleship::kMaxBoardSide));
    case battleship::RulesFault::ShipCount:
        return tr("A fleet has from 1 to %1 ships.").arg(battleship::kMaxShips);
    case battleship::RulesFault::ShipLength:
        return tr("A ship is from 1 to %1 cells long.").arg(battleship::kMaxShipLength);
    case battleship::RulesFault::ShipLongerThanBoard: return tr("The longest ship is longer than the board.");
    }
    return {};
}

QString BattleshipWords::explain(battleship::PlacementFault fault)
{
    switch (fault) {
    case battleship::PlacementFault::OffBoard: return tr("It would be off the board.");
    case battleship::PlacementFault::Overlapping: return tr("It would overlap another ship.");
    case battleship::PlacementFault::Touching: return tr("It would touch another ship.");
    case battleship::PlacementFault::WrongShips: return tr("It is not a ship of this fleet.");
    }
    return {};
}

QString BattleshipWords::explain(battleship::Refusal refusal, Cell cell)
{
    switch (refusal) {
    case battleship::Refusal::OffBoard: return tr("That is off the board.");
    case battleship::Refusal::AlreadyShot:
        return tr("You have already fired at %1. Choose another cell.").arg(board::cellName(cell));
    case battleship::Refusal::KnownWater:
        return tr("%1 is beside a sunk ship, so it must be water. Choose another cell.")
            .arg(board::cellName(cell));
    case battleship::Refusal::NotYourTurn: return tr("Wait for your turn.");
    case battleship::Refusal::GameOver: return tr("The game is over.");
    case battleship::Refusal::WrongCount: return tr("A volley has one shot for each ship you have afloat.");
    case battleship::Refusal::CalledTwice:
        return tr("%1 is in this volley already.").arg(board::cellName(cell));
    }
    return {};
}

QString BattleshipWords::explain(const battleship::Hint& hint)
{
    QString advice = tr("An expert would fire at %1, with a chance of %2.")
                         .arg(board::cellName(hint.cell), kit::percentText(hint.chance));
    switch (hint.reason) {
    case battleship::HintReason::SureHit: return advice + ' ' + tr("A ship must be there.");
    case battleship::HintReason::FollowsUpHit: return advice + ' ' + tr("The ship you hit may go on there.");
    case battleship::HintReason::Likeliest: return advice + ' ' + tr("No cell is likelier.");
    case battleship::HintReason::Spare: break;
    }
    return advice;
}

QString BattleshipWords::logLine(const battleship::Rules& rules, const battleship::Event& event,
                                 const QString& name)
{
    if (event.isSurrender())
        return name.isEmpty() ? tr("You surrender.") : tr("%1 surrenders.").arg(name);
    if (const battleship::Shot& shot = event.shots.front(); name.isEmpty() && event.shots.size() == 1)
        return tr("You: %1, %2").arg(board::cellName(shot.cell), answer(rules, shot, Sinking::AsCalled));
    const QString shots =
        event.shots.size() > 1 ? volleyInShort(rules, event) : answers(rules, event, ", ", Sinking::AsCalled);
    //: A player, then cells and their answers: "Anna: B7, miss".
    return name.isEmpty() ? tr("You: %1").arg(shots) : tr("%1: %2", "a line of the log").arg(name, shots);
}

QString BattleshipWords::firedAt(const battleship::Rules& rules, const battleship::Event& event,
                                 const QString& name, Sinking sinking)
{
    //: %2 is one or more cells and their answers: "C3: hit; C4: miss".
    return tr("%1 fired at %2.").arg(name, answers(rules, event, ": ", sinking));
}

QString BattleshipWords::latestNews(const battleship::Observation& view, Sinking sinking,
                                    const QString& enemyName)
{
    constexpr int kMostReplies = 5;
    QStringList replies;
    QStringList sentences;
    for (auto event = view.events.rbegin(); event != view.events.rend() && sentences.isEmpty(); ++event) {
        if (event->isSurrender())
            return event->seat == view.seat ? tr("You surrender.") : tr("The computer surrenders.");
        if (event->seat == view.seat)
            //: %1 is a cell and its answer: "B7: miss".
            sentences.append(tr("You fired at %1.").arg(answers(view.rules(), *event, ": ", sinking)));
        else if (replies.size() <= kMostReplies)
            replies.prepend(replies.size() < kMostReplies ? answers(view.rules(), *event, ": ", sinking)
                                                          : "…");
    }
    if (!replies.isEmpty() && enemyName.isEmpty())
        //: %1 is one or more cells and their answers: "C3: hit; C4: miss".
        sentences.append(tr("The computer fired at %1.").arg(replies.join("; ")));
    else if (!replies.isEmpty())
        sentences.append(tr("%1 fired at %2.").arg(enemyName, replies.join("; ")));
    return sentences.join(' ');
}

QString BattleshipWords::answer(const battleship::Rules& rules, const battleship::Shot& shot, Sinking sinking)
{
    if (!shot.wreck)
        return shot.answer == battleship::Answer::Hit ? tr("hit", "the answer to a shot") : tr("miss");
    const bool dead =
        sinking == Sinking::AsCalled && battleship::presetOf(rules) == battleship::Preset::Russian;
    return (dead ? tr("dead (%1)") : tr("sunk (%1)")).arg(shipName(rules, shot.wreck->slot));
}

QString BattleshipWords::answers(const battleship::Rules& rules, const battleship::Event& event,
                                 const QString& link, Sinking sinking)
{
    QStringList told;
    for (const battleship::Shot& shot : event.shots)
        told << board::cellName(shot.cell) + link + answer(rules, shot, sinking);
    return told.join("; ");
}

QString BattleshipWords::volleyInShort(const battleship::Rules& rules, const battleship::Event& event)
{
    QStringList told;
    QStringList hits;
    for (const battleship::Shot& shot : event.shots) {
        if (shot.answer != battleship::Answer::Miss)
            hits << board::cellName(shot.cell);
        if (shot.wreck)
            told << answer(rules, shot, Sinking::Plain);
    }
    if (!hits.isEmpty())
        //: %1 is one or more cells.
        told.prepend(tr("hit at %1").arg(hits.join(", ")));
    if (const auto misses = static_cast<int>(std::ssize(event.shots) - hits.size()); misses > 0)
        told << tr("%n miss(es)", nullptr, misses);
    return told.join("; ");
}

} // namespace gridfire::ui::battleship_view
