#include "battleship/play/battleship_remote.h"

#include "battleship/play/answer_check.h"
#include "common/notation.h"

namespace gridfire::control {
namespace {

using storage::Finding;

std::string volleyText(const battleship::Volley& volley)
{
    std::string text;
    for (const Cell cell : volley)
        text += (text.empty() ? "" : ", ") + toText(cell);
    return text;
}

} // namespace

battleship::Fleet BattleshipRemote::ownFleet() const
{
    return battleship::toFleet(match_.body().fleets[own()]).value();
}

storage::Commitment BattleshipRemote::commitTo(Seat seat, const battleship::Fleet& fleet,
                                               const storage::Salt& salt) const
{
    return storage::commitTo(fleet, salt, match_.record().header.id, seat, match_.body().rules);
}

void BattleshipRemote::speak(storage::Record& record)
{
    if (match_.calledOff())
        return;
    storage::Exchange& told = record.network->exchange;
    const storage::BattleshipBody& body = match_.body();
    if (match_.ready(own()) && !std::exchange(told.fleetSealed, true))
        send(net::Ready{sealsFleets() ? commitTo(own(), ownFleet(), body.salt).digest : QString()});
    if (!body.called.empty() && !std::exchange(told.callSent, true))
        send(net::Fire{body.called});
    if (!match_.over())
        return;
    if (!std::exchange(told.endTold, true)) {
        if (body.moves.back() == battleship::Move::surrender(own()))
            send(net::Surrender{record.moveCount() - 1});
        send(net::Reveal{ownFleet(), body.salt});
    }
    Finding& finding = record.network->fairPlay.finding;
    if (finding == Finding::Pending && !sealsFleets() &&
        (fleetWithheld_ || battleship::toFleet(body.fleets[remote()])))
        finding = Finding::Unproven;
}

void BattleshipRemote::hear(const net::Message& message, storage::Record& record)
{
    storage::NetworkGame& network = *record.network;
    const auto* reveal = std::get_if<net::Reveal>(&message);
    if (match_.over()) { // Anything else has crossed a surrender.
        if (reveal != nullptr && network.fairPlay.finding == Finding::Pending)
            network.fairPlay = judge(*reveal, network);
    } else if (const auto* ready = std::get_if<net::Ready>(&message);
               ready != nullptr && !match_.ready(remote())) {
        network.fleetDigest = ready->digest;
        match_.confirmFleet(remote());
    } else if (const auto* fire = std::get_if<net::Fire>(&message)) {
        takeFire(*fire, record);
    } else if (const auto* answers = std::get_if<net::Answers>(&message)) {
        takeAnswers(*answers, record);
    } else if (const auto* surrender = std::get_if<net::Surrender>(&message);
               surrender != nullptr && match_.battle()) {
        takeSurrender(*surrender, record);
    } else if (reveal != nullptr && !sealsFleets()) {
        fleetWithheld_ = true;
    } else {
        callFoul(record, ready != nullptr ? Finding::MovedShips : Finding::OutOfTurn);
    }
}

void BattleshipRemote::takeFire(const net::Fire& fire, storage::Record& record)
{
    const auto refusal =
        fire.targets.empty() ? battleship::Refusal::WrongCount : match_.play({remote(), fire.targets});
    if (!refusal)
        return send(net::Answers{match_.battle()->events().back().shots});
    callFoul(record, refusal == battleship::Refusal::NotYourTurn ? Finding::OutOfTurn : Finding::IllegalMove,
             volleyText(fire.targets));
}

void BattleshipRemote::takeAnswers(const net::Answers& answers, storage::Record& record)
{
    const battleship::Volley cells = battleship::Event{own(), answers.shots}.targets();
    if (cells.empty() || cells != match_.body().called)
        return callFoul(record, match_.body().called.empty() ? Finding::OutOfTurn : Finding::IllegalMove,
                        volleyText(cells));
    const auto shots = possibleAnswers(match_.battle()->hitMapOf(own()), answers.shots);
    if (!shots)
        return callFoul(record, Finding::ImpossibleAnswer, answerText(shots.error()));
    record.network->exchange.callSent = false;
    match_.takeAnswers(*shots);
}

void BattleshipRemote::takeSurrender(const net::Surrender& surrender, storage::Record& record)
{
    match_.surrender(remote());
    // It gave up before the answer to its last volley reached it, so its record lacks that volley.
    auto& moves = record.body.as<storage::BattleshipBody>().moves;
    if (sealsFleets() && surrender.after == std::ssize(moves) - 2 && moves[surrender.after].seat == remote())
        moves.erase(moves.begin() + surrender.after);
}

storage::FairPlay BattleshipRemote::judge(const net::Reveal& reveal, storage::NetworkGame& network)
{
    const battleship::Battle& battle = *match_.battle();
    const auto fleet = sealsFleets() ? reveal.ships : fleetAround(battle.hitMapOf(own()), reveal.ships);
    if (!fleet)
        return {Finding::Unproven};
    if (sealsFleets()) {
        const storage::Commitment opened = commitTo(remote(), *fleet, reveal.salt);
        network.fleetOpening = opened.text;
        if (opened.digest != network.fleetDigest || checkFleet(match_.body().rules, *fleet))
            return {Finding::MovedShips};
    }
    if (const auto lie = findFalseAnswer(battle, own(), *fleet))
        return *lie;
    match_.showFleet(*fleet);
    return {sealsFleets() ? Finding::Verified : Finding::Unproven};
}

} // namespace gridfire::control
