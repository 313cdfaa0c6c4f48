#include "control/battleship_match.h"

#include "battleship/ai/placement.h"
#include "battleship/ai/shooter.h"

namespace gridfire::control {

storage::Record newRecord(const BattleshipOptions& options)
{
    const Seed seed = options.seed.value_or(storage::newSeed());
    storage::BattleshipBody body;
    body.rules = options.rules;
    body.starter = startingSeat(options.starter, seed);
    body.fleets.first = body.fleets.second = battleship::Draft(options.rules.fleet.size());
    body.salt = storage::newSalt();
    body.aiRevision = battleship::kAiRevision;
    body.seedGiven = options.seed.has_value();
    return {storage::newHeader(seed), body, storage::personAgainst(options.level)};
}

BattleshipMatch::BattleshipMatch(const storage::Record& record, std::shared_ptr<battleship::OddsCache> cache,
                                 HabitSource habits)
    : header_(record.header), seats_(record.seats), body_(std::get<storage::BattleshipBody>(record.body)),
      game_(storage::replay(body_)), cache_(std::move(cache)), habits_(std::move(habits))
{
}

void BattleshipMatch::setDraft(const battleship::Draft& draft)
{
    if (!placing() || battleship::checkDraft(rules(), draft))
        return;
    body_.fleets[seat()] = draft;
    personReady_ = false;
    touch();
    emit draftChanged();
}

void BattleshipMatch::beginBattle()
{
    personReady_ = battleship::toFleet(draft()).has_value();
    beginIfReady();
}

void BattleshipMatch::beginIfReady()
{
    if (!placing() || !personReady_ || !battleship::toFleet(body_.fleets[opponentOf(seat())]))
        return;
    body_.battleBegun = true;
    game_ = storage::replay(body_);
    touch();
    emit battleBegan();
}

std::optional<battleship::Refusal> BattleshipMatch::fire(Cell cell)
{
    if (placing() || (levelAt(seat()) && !over()))
        return battleship::Refusal::NotYourTurn;
    return play(battleship::Move::fire(seat(), cell));
}

void BattleshipMatch::surrender()
{
    if (underWay())
        play(battleship::Move::surrender(seat()));
}

std::optional<battleship::Refusal> BattleshipMatch::play(const battleship::Move& move)
{
    const auto event = game_->apply(move);
    if (!event)
        return event.error();
    body_.moves.push_back(move);
    std::erase_if(body_.notes[seat()],
                  [&](const auto& note) { return !game_->hitMapOf(seat()).isOpen(note.first); });
    touch();
    emit eventOccurred(*event);
    return std::nullopt;
}

void BattleshipMatch::setNote(Cell cell, std::optional<battleship::Note> note)
{
    if (!underWay() || !game_->hitMapOf(seat()).isOpen(cell))
        return;
    if (note)
        body_.notes[seat()][cell] = *note;
    else
        body_.notes[seat()].erase(cell);
    touch();
}

std::optional<storage::Commitment> BattleshipMatch::commitment() const
{
    const auto fleet = battleship::toFleet(body_.fleets[opponentOf(seat())]);
    if (!fleet)
        return std::nullopt;
    const storage::Commitment whole = storage::commitTo(*fleet, body_.salt);
    return over() ? whole : storage::Commitment{.digest = whole.digest};
}

std::optional<battleship::Fleet> BattleshipMatch::enemyFleet() const
{
    return over() ? battleship::toFleet(body_.fleets[opponentOf(seat())]) : std::nullopt;
}

void BattleshipMatch::markAssisted()
{
    if (!over() && !std::exchange(header_.assisted, true))
        touch();
}

void BattleshipMatch::touch()
{
    header_.lastMove = QDateTime::currentDateTimeUtc();
    emit changed();
}

std::optional<Seat> BattleshipMatch::computerYetToPlace() const
{
    for (const Seat each : kSeats) {
        if (levelAt(each) && !battleship::toFleet(body_.fleets[each]))
            return each;
    }
    return std::nullopt;
}

bool BattleshipMatch::computerToMove() const
{
    return placing() ? computerYetToPlace().has_value() : !over() && levelAt(game_->toMove());
}

Task BattleshipMatch::computerMove()
{
    return placing() ? placeComputerFleet(*computerYetToPlace()) : fireComputerShot(game_->toMove());
}

Task BattleshipMatch::placeComputerFleet(Seat computer)
{
    struct HiddenFleet {
        battleship::Habits habits;
        std::optional<battleship::Fleet> fleet;
    };
    const battleship::Level level = *levelAt(computer);
    // With a given seed the same moves must give the same game, whatever was played before.
    const bool learns = level == battleship::Level::Admiral && !body_.seedGiven;
    return makeTask(
        [level, rules = rules(), seed = header_.seed,
         recall = learns ? habits_ : nullptr](const std::stop_token& stop) {
            const battleship::Habits habits = recall ? recall(rules, stop) : battleship::Habits{};
            return HiddenFleet{habits, battleship::placeFleet(level, rules, seed, habits)};
        },
        [this, computer](const HiddenFleet& layout) {
            if (!layout.fleet)
                return;
            body_.habits = layout.habits;
            body_.fleets[computer] = battleship::toDraft(*layout.fleet);
            touch();
            emit enemyFleetReady();
            beginIfReady();
        });
}

Task BattleshipMatch::fireComputerShot(Seat computer)
{
    return makeTask(
        [level = *levelAt(computer), map = game_->hitMapOf(computer), seed = header_.seed,
         habits = body_.habits, cache = cache_](const std::stop_token& stop) {
            return battleship::chooseShot(level, map, seed, habits, *cache, stop);
        },
        // The rules check the computer's move like anyone's. One that is missing or illegal forfeits the
        // game, so that the player is never left waiting.
        [this, computer](std::optional<Cell> cell) {
            if (!cell || play(battleship::Move::fire(computer, *cell)))
                play(battleship::Move::surrender(computer));
        });
}

} // namespace gridfire::control
