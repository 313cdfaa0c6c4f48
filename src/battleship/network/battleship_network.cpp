#include "battleship/network/battleship_network.h"

#include "battleship/ai/odds.h"
#include "battleship/ai/placement.h"
#include "battleship/network/messages.h"
#include "battleship/play/battleship_match.h"
#include "battleship/record/battleship_text.h"
#include "battleship/record/body_json.h"

namespace gridfire::control {
namespace {

using storage::Finding;

/// The answers to a volley with each wreck in its slot, or else the first that no layout gives.
Result<std::vector<battleship::Shot>, battleship::Shot> possibleAnswers(battleship::HitMap map,
                                                                        std::vector<battleship::Shot> shots)
{
    for (battleship::Shot& shot : shots) {
        if (shot.wreck && shot.wreck->slot == net::kAnySlot)
            shot.wreck->slot =
                freeSlotFor(shot.wreck->ship.length, map.rules(), map.wrecks()).value_or(net::kAnySlot);
        // Either can come about within a volley.
        const bool mustMiss = map.allSunk() || !map.isOpen(shot.cell);
        if (mustMiss ? shot != battleship::Shot{shot.cell}
                     : checkAnswer(map, shot) == battleship::Fit::CannotFit)
            return shot;
        map.record(shot);
    }
    return shots;
}

/// The wrecks of `map` with the other ships in the slots that are left. Nothing unless that is a legal fleet.
std::optional<battleship::Fleet> fleetAround(const battleship::HitMap& map,
                                             const std::vector<battleship::Ship>& ships)
{
    battleship::Draft draft = map.wrecks();
    for (const battleship::Ship& ship : ships) {
        if (battleship::slotAt(map.wrecks(), ship.origin))
            continue;
        const auto slot = freeSlotFor(ship.length, map.rules(), draft);
        if (!slot)
            return std::nullopt;
        draft[*slot] = ship;
    }
    return checkDraft(map.rules(), draft) ? std::nullopt : battleship::toFleet(draft);
}

/// The first answer to `shooter` that this legal fleet would have given otherwise.
std::optional<storage::FairPlay> findFalseAnswer(const battleship::Battle& battle, Seat shooter,
                                                 const battleship::Fleet& fleet)
{
    battleship::HitMap map(battle.hitMapOf(shooter).rules());
    int move = 0;
    for (const battleship::Event& event : battle.events()) {
        ++move;
        if (event.seat != shooter)
            continue;
        for (const battleship::Shot& shot : event.shots) {
            const battleship::Shot truth = answerShot(fleet, map, shot.cell);
            if (truth != shot)
                return storage::FairPlay{Finding::FalseAnswer, move,
                                         storage::toQString(storage::shotText(shot)),
                                         storage::toQString(storage::answerText(truth))};
            map.record(shot);
        }
    }
    return std::nullopt;
}

/// "first,B7 miss,C2 hit". A seat alone is its surrender.
QString eventText(const battleship::Event& event)
{
    std::string text(storage::kSeatNames[event.seat]);
    for (const battleship::Shot& shot : event.shots)
        text += ',' + net::writeShot(shot);
    return storage::toQString(text);
}

std::optional<battleship::Event> parseEvent(const QString& text)
{
    QStringList parts = text.split(',');
    const auto seat = storage::kSeatNames.parse(parts.takeFirst().toStdString());
    if (!seat)
        return std::nullopt;
    battleship::Event event{*seat};
    for (const QString& part : parts) {
        const auto shot = net::parseShot(part.toStdString(), true);
        if (!shot)
            return std::nullopt;
        event.shots.push_back(*shot);
    }
    return event;
}

/// False unless the move is legal, the fleet at this computer gives those answers, and another fleet could.
bool replayEvent(BattleshipMatch& match, const battleship::Event& event)
{
    if (match.play({event.seat, event.targets()}))
        return false;
    if (!match.body().called.empty()) {
        if (!possibleAnswers(match.battle()->hitMapOf(event.seat), event.shots))
            return false;
        match.takeAnswers(event.shots);
    }
    return match.battle()->events().back() == event;
}

class BattleshipRemote : public RemoteDriver {
public:
    BattleshipRemote(BattleshipMatch& match, const RemoteSeat& seat)
        : RemoteDriver(match, seat), match_(match)
    {
    }

    void sendDue() override
    {
        if (fouled())
            return;
        storage::GameProgress& progress = network().progress;
        const storage::BattleshipBody& body = match_.body();
        if (match_.ready(own()) && !std::exchange(progress.sealSent, true))
            send(net::toMessage(net::Ready{ownDigest()}));
        if (!body.called.empty() && !std::exchange(progress.callSent, true))
            send(net::toMessage(net::Fire{body.called}));
        if (!match_.over())
            return;
        if (!std::exchange(progress.endSent, true)) {
            if (surrendered() == own())
                send(net::Surrender{match_.record().moveCount() - 1});
            send(net::toMessage(net::Reveal{battleship::toFleet(body.fleets[own()]).value(), body.salt}));
        }
        Finding& finding = network().fairPlay.finding;
        if (finding == Finding::Pending && !can().prove &&
            (progress.endReceived || battleship::toFleet(body.fleets[remote()])))
            finding = Finding::Unproven;
    }

    Finding findingWithoutProof() const override
    {
        return can().prove ? Finding::NotShown : Finding::Unproven;
    }

    LaterRecord share() override
    {
        network().progress = {.sealSent = match_.ready(own())};
        const QJsonObject details{{"own_fleet", match_.ready(own()) ? ownDigest() : QString()},
                                  {"other_fleet", network().fleetDigest},
                                  {"called", storage::writeCells(match_.body().called)}};
        LaterRecord later{.position = net::Position{.details = details}};
        if (match_.battle()) {
            for (const battleship::Event& event : match_.battle()->events())
                later.moves << eventText(event);
        }
        return later;
    }

    std::optional<storage::Record> catchUpWith(const LaterRecord& later) const override
    {
        const auto details = storage::Field::exact(later.position.value().details);
        const auto digestIn = [](const storage::Field& field) {
            return field.text().empty() ? QString() : net::readDigest(field);
        };
        const QString theirSeal = digestIn(details["own_fleet"]);
        const QString ownSeal = digestIn(details["other_fleet"]);
        if ((!network().fleetDigest.isEmpty() && theirSeal != network().fleetDigest) ||
            (ownSeal.isEmpty() ? !later.moves.isEmpty() : ownSeal != ownDigest()) ||
            later.position->draws != network().draws.count)
            return std::nullopt;

        storage::Record start = match_.record();
        start.network = {.fleetDigest = theirSeal, .progress = {.sealSent = !ownSeal.isEmpty()}};
        const storage::BattleshipBody& old = match_.body();
        storage::BattleshipBody body{.rules = old.rules,
                                     .starter = old.starter,
                                     .fleets = old.fleets,
                                     .salt = old.salt,
                                     .tossed = old.tossed};
        body.fleets[remote()] = battleship::Draft(old.rules.fleet.size());
        body.ready[own()] = match_.ready(own()) || !ownSeal.isEmpty();
        body.ready[remote()] = !theirSeal.isEmpty();
        start.body = body;

        BattleshipMatch referee(start);
        std::vector<battleship::Event> events;
        for (const QString& text : later.moves) {
            const auto event = parseEvent(text);
            if (!event || !replayEvent(referee, *event))
                return std::nullopt;
            events.push_back(*event);
        }
        if (!isStartOf(events, storage::readCells(details["called"], battleship::kMaxShips)))
            return std::nullopt;
        return referee.record();
    }

private:
    void receiveMove(const net::Message& message) override
    {
        const auto move = net::readBattleMessage(message, can().prove);
        if (ended() && !(move && std::holds_alternative<net::Reveal>(*move)))
            return; // It has crossed a surrender.
        if (move)
            std::visit([this](const auto& typed) { take(typed); }, *move);
        else
            callFoul(Finding::OutOfTurn);
    }

    bool maySurrender() const override { return match_.battle().has_value(); }

    std::optional<Seat> surrendered() const override
    {
        const auto& moves = match_.body().moves;
        return !moves.empty() && moves.back().targets.empty() ? std::optional(moves.back().seat)
                                                              : std::nullopt;
    }

    // It may lack the answer to its own last volley. It has answered every other.
    int movesKnownThere() const override
    {
        const auto& moves = match_.body().moves;
        const int volleys = static_cast<int>(moves.size()) - (surrendered() ? 1 : 0);
        return volleys > 0 && moves[volleys - 1].seat == remote() ? volleys - 1 : volleys;
    }

    storage::Commitment commitTo(Seat seat, const battleship::Fleet& fleet, const storage::Salt& salt) const
    {
        return storage::commitTo(fleet, salt, match_.record().header.id, seat, match_.body().rules);
    }

    /// Empty until the fleet is whole, and for a side that asks for no proof.
    QString ownDigest() const
    {
        const auto fleet = battleship::toFleet(match_.body().fleets[own()]);
        return fleet && can().prove ? commitTo(own(), *fleet, match_.body().salt).digest : QString();
    }

    void take(const net::Ready& ready)
    {
        if (match_.ready(remote()))
            return callFoul(Finding::MovedShips);
        network().fleetDigest = ready.digest;
        match_.confirmFleet(remote());
    }

    void take(const net::Fire& fire)
    {
        const auto refusal = match_.play({remote(), fire.targets});
        if (!refusal)
            return send(net::toMessage(net::Answers{match_.battle()->events().back().shots}));
        callFoul(refusal == battleship::Refusal::NotYourTurn ? Finding::OutOfTurn : Finding::IllegalMove,
                 storage::volleyText(fire.targets, ", "));
    }

    void take(const net::Answers& answers)
    {
        const battleship::Volley cells = battleship::Event{own(), answers.shots}.targets();
        if (cells != match_.body().called)
            return callFoul(match_.body().called.empty() ? Finding::OutOfTurn : Finding::IllegalMove,
                            storage::volleyText(cells, ", "));
        const auto shots = possibleAnswers(match_.battle()->hitMapOf(own()), answers.shots);
        if (!shots)
            return callFoul(Finding::ImpossibleAnswer, storage::shotText(shots.error()));
        network().progress.callSent = false;
        match_.takeAnswers(*shots);
    }

    void take(const net::Reveal& reveal)
    {
        if (!ended() && can().prove)
            return callFoul(Finding::OutOfTurn);
        network().progress.endReceived = true;
        if (ended() && network().fairPlay.finding == Finding::Pending)
            network().fairPlay = judge(reveal);
    }

    storage::FairPlay judge(const net::Reveal& reveal)
    {
        const battleship::Battle& battle = *match_.battle();
        const auto fleet = can().prove ? reveal.ships : fleetAround(battle.hitMapOf(own()), reveal.ships);
        if (!fleet)
            return {Finding::Unproven};
        if (can().prove) {
            const storage::Commitment opened = commitTo(remote(), *fleet, reveal.salt);
            network().fleetOpening = opened.text;
            if (opened.digest != network().fleetDigest || checkFleet(match_.body().rules, *fleet))
                return {Finding::MovedShips};
        }
        if (const auto lie = findFalseAnswer(battle, own(), *fleet))
            return *lie;
        match_.showFleet(*fleet);
        return {can().prove ? Finding::Verified : Finding::Unproven};
    }

    // The other side may lack this side's surrender, and the answer to the volley that it has called.
    bool isStartOf(const std::vector<battleship::Event>& later, const battleship::Volley& called) const
    {
        auto known = match_.battle() ? match_.battle()->events() : std::vector<battleship::Event>();
        if (surrendered() == own())
            known.pop_back();
        const auto [mine, theirs] = std::ranges::mismatch(known, later);
        if (mine == known.end())
            return true;
        const bool theyGaveUp = theirs != later.end() && *theirs == battleship::Event{remote()};
        return mine + 1 == known.end() && mine->seat == remote() && !mine->isSurrender() &&
               (theyGaveUp || (theirs == later.end() && mine->targets() == called));
    }

    BattleshipMatch& match_;
};

net::Offer offerOfBattle(const battleship::Rules& rules, std::optional<Seat> starter = {})
{
    return {
        .kind = storage::kBattleship, .rules = {{"rules", storage::writeRules(rules)}}, .starter = starter};
}

class BattleshipNetworkRules : public NetworkRules {
public:
    int revision() const override { return battleship::kRulesRevision; }

    bool reads(const net::GameMessage& message, const net::Abilities& from) const override
    {
        return net::readBattleMessage(message, from.prove).has_value();
    }

    bool isPlayable(const net::Offer& offer) const override
    {
        return battleship::checkFit(battleshipRulesOf(offer)) == battleship::Fit::Fits;
    }

    void setUp(storage::Record& record, const net::Offer& offer, Seat starter) const override
    {
        const battleship::Rules rules = battleshipRulesOf(offer);
        const battleship::Draft docked(rules.fleet.size());
        record.body = storage::BattleshipBody{.rules = rules,
                                              .starter = starter,
                                              .fleets = {docked, docked},
                                              .salt = storage::newSalt(),
                                              .tossed = !offer.starter};
    }

    net::Offer offerOf(const storage::Record& record) const override
    {
        const auto& body = record.body.as<storage::BattleshipBody>();
        return offerOfBattle(body.rules, body.starter);
    }

    std::unique_ptr<RemoteDriver> makeDriver(Match& match, const RemoteSeat& seat) const override
    {
        return std::make_unique<BattleshipRemote>(static_cast<BattleshipMatch&>(match), seat);
    }
};

} // namespace

const NetworkRules& battleshipNetworkRules()
{
    static const BattleshipNetworkRules rules;
    return rules;
}

net::Offer newOffer(const BattleshipOptions& options, bool assistance)
{
    net::Offer offer = offerOfBattle(options.rules);
    if (options.starter != Starter::Toss)
        offer.starter = options.starter == Starter::You ? net::kHostSeat : net::kGuestSeat;
    offer.game = QUuid::createUuid();
    offer.assistance = assistance;
    return offer;
}

battleship::Rules battleshipRulesOf(const net::Offer& offer)
{
    return storage::readRules(storage::Field::exact(offer.rules)["rules"]);
}

} // namespace gridfire::control
