#include "ui/battleship/battle_presenter.h"

#include "common/lists.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/kit/settings/settings.h"

namespace gridfire::ui::battleship_view {
namespace {

using namespace std::chrono_literals;
using Pauses = kit::PlaybackQueue::Pauses;

/// With both at zero, a shot's answer simply appears.
struct ShotTiming {
    std::chrono::milliseconds flight{}; ///< Always within the computer's beat.
    std::chrono::milliseconds impact{}; ///< Of a splash. A fire and a sinking last some multiple of it.
};

ShotTiming timingOf(const kit::Preferences& preferences)
{
    if (!preferences.get(kit::kMotionSetting))
        return {};
    constexpr std::array<ShotTiming, 4> kBySpeed{
        {{400ms, 800ms}, {280ms, 620ms}, {150ms, 420ms}, {0ms, 300ms}}};
    return kBySpeed[static_cast<std::size_t>(preferences.get(kit::kSpeedSetting))];
}

kit::Sound soundOf(battleship::Answer answer)
{
    if (answer == battleship::Answer::Miss)
        return kit::Sound::Splash;
    return answer == battleship::Answer::Hit ? kit::Sound::Hit : kit::Sound::Sunk;
}

/// As it stood after that many events, as far as the commentary needs it.
battleship::Observation cutBack(battleship::Observation view, std::size_t events)
{
    if (events < view.events.size()) {
        view.toMove = view.events[events].seat;
        view.winner.reset();
        view.events.resize(events);
    }
    return view;
}

BattlePresenter::Waters watersAtRest(const battleship::Observation& view, Seat owner)
{
    const battleship::HitMap& shots = owner == view.seat ? view.ownWaters : view.enemyWaters;
    return {{shots}, {shots}, shots.shots().size()};
}

int shellsInFlight(const BattlePresenter::Waters& waters)
{
    return static_cast<int>(waters.picture.shots.shots().size() - waters.landed);
}

void updateSeen(BattlePresenter::Waters& waters)
{
    const int airborne = shellsInFlight(waters);
    waters.seen = airborne > 0 ? beforeLanding(waters.picture, airborne, waters.seen) : waters.picture;
}

} // namespace

BattlePresenter::BattlePresenter(control::BattleshipSeatView& view, const kit::Preferences& preferences,
                                 std::shared_ptr<battleship::OddsCache> cache)
    : view_(view), preferences_(preferences),
      cache_(std::move(cache)), waters_{watersAtRest(view.observation(), Seat::First),
                                        watersAtRest(view.observation(), Seat::Second)}
{
    connect(&view, &control::BattleshipSeatView::eventOccurred, this, &BattlePresenter::play);
    connect(&view, &control::BattleshipSeatView::enemyFleetShown, this, &BattlePresenter::showBoards);
    const battleship::Observation now = view.observation();
    for (const battleship::Event& event : now.events)
        log_.push_back(logLineOf(view.rules(), event, view.seats(), view.seat()));
    showBoards();
    showTurn();
}

std::optional<QString> BattlePresenter::fireButtonText() const
{
    if (!unmarked())
        return std::nullopt;
    return tr("Fire %1/%2")
        .arg(QString::number(shooter().targets().size()), QString::number(shooter().volleySize()));
}

std::optional<int> BattlePresenter::unmarked() const
{
    if (!salvo() || view_.over())
        return std::nullopt;
    return shooter().volleySize() - static_cast<int>(shooter().targets().size());
}

void BattlePresenter::activate(Seat owner, Cell cell)
{
    queue_.skip();
    if (view_.over() || !isPerson(view_.seats()[view_.seat()]))
        return;
    std::optional<QString> reason;
    if (owner == shooterSeat())
        reason = tr("That is your own fleet. Fire at the enemy waters.");
    else if (const auto refusal = salvo() ? shooter().toggleTarget(cell) : shooter().fire({cell}))
        reason = BattleshipWords::explain(*refusal, cell);

    if (reason) {
        emit cellRefused(owner, cell);
        refuse(*reason);
    } else if (salvo()) {
        showBoards();
        showTurn();
        emit soundRequested(kit::Sound::Place);
    } else {
        showCall();
    }
}

void BattlePresenter::fireVolley()
{
    queue_.skip();
    if (!unmarked())
        return;
    // A copy, since firing clears the seat's own.
    const battleship::Volley volley = shooter().targets();
    if (!shooter().awaited())
        refuse(BattleshipWords::explain(battleship::Refusal::NotYourTurn, {}));
    else if (unmarked() > 0)
        refuse(tr("The volley is short: mark %n more target(s).", nullptr, *unmarked()));
    else if (const auto refusal = shooter().fire(volley))
        refuse(BattleshipWords::explain(*refusal, volley.front()));
    else
        showCall();
}

void BattlePresenter::cycleNote(Seat owner, Cell cell)
{
    if (owner == shooterSeat())
        return;
    queue_.skip();
    const auto note = shooter().notes().find(cell);
    if (note == shooter().notes().end())
        shooter().setNote(cell, battleship::Note::Ship);
    else if (note->second == battleship::Note::Ship)
        shooter().setNote(cell, battleship::Note::Water);
    else
        shooter().setNote(cell, std::nullopt);
    showBoards();
}

void BattlePresenter::cancel()
{
    queue_.skip();
    if (shooter().targets().empty())
        return;
    shooter().clearTargets();
    showBoards();
    showTurn();
}

void BattlePresenter::showOdds(bool wanted)
{
    oddsWanted_ = wanted;
    takeAdvice(std::nullopt, {});
    if (wanted)
        seekAdvice(0);
}

void BattlePresenter::seekAdvice(int hintCount)
{
    if (view_.over() || !view_.requestAssistance())
        return;
    adviceJob_.run(
        [map = shooter().observation().enemyWaters, hintCount, cache = cache_](const std::stop_token& stop) {
            const auto odds = battleship::computeOdds(map, *cache, stop);
            return std::pair(odds, odds && hintCount > 0 ? hintsFor(map, *odds, hintCount)
                                                         : std::vector<battleship::Hint>());
        },
        [this](const auto& advice) { takeAdvice(advice.first, advice.second); });
}

void BattlePresenter::takeAdvice(const std::optional<battleship::Odds>& odds,
                                 const std::vector<battleship::Hint>& hints)
{
    const bool wereExact = !odds_ || odds_->exact;
    const bool sampled = odds && !odds->exact;
    odds_ = odds;
    QStringList remarks;
    if (!hints.empty()) {
        hints_ = mapped(hints, &battleship::Hint::cell);
        remarks << BattleshipWords::explain(hints.front());
        // The player's own marks are left alone.
        if (hints.size() > 1 && shooter().awaited() && shooter().targets().empty()) {
            for (const Cell cell : hints_)
                shooter().toggleTarget(cell);
            remarks << tr("The whole volley is marked for you.");
        } else if (hints.size() > 1) {
            remarks << tr("The diamonds show the rest of the volley.");
        }
        showTurn();
        emit hinted(hints_.front());
    }
    if (sampled && (!hints.empty() || wereExact))
        remarks << tr("These odds are estimated from a sample.");
    showBoards();
    emit oddsChanged(oddsWanted_ && sampled);
    if (!remarks.isEmpty())
        remark(remarks.join(' '));
}

void BattlePresenter::play(const battleship::Event& event)
{
    if (view_.sharesScreen() || event.seat == view_.seat() || view_.over()) {
        adviceJob_.cancel();
        hints_.clear();
        // Against a computer the old odds stay up until the new ones come, so that the sea does not flicker.
        if (view_.sharesScreen() || view_.over())
            odds_.reset();
        if (oddsWanted_)
            seekAdvice(0);
    }
    showBoards();

    // A big volley flies faster, so that it is not a long wait.
    constexpr int kUnhurried = 4;
    constexpr int kMostHurried = 12;
    const Seat owner = opponentOf(event.seat);
    const auto flight = timingOf(preferences_).flight * kUnhurried /
                        std::clamp(shellsInFlight(waters_[owner]), kUnhurried, kMostHurried);
    // Shots after the winning one are not on the map.
    const std::vector<battleship::Shot>& counted = waters_[owner].picture.shots.shots();
    for (const battleship::Shot& shot : event.shots) {
        if (std::ranges::find(counted, shot) != counted.end())
            addShell(owner, shot, flight);
    }
    queue_.add([this, event](Pauses) {
        finishEvent(event);
        return 0ms;
    });
    if (flight == 0ms || event.isSurrender())
        return queue_.skip();
    queue_.play();
    showTurn();
}

void BattlePresenter::addShell(Seat owner, const battleship::Shot& shot, std::chrono::milliseconds flight)
{
    queue_.add([this, owner, target = shot.cell, flight](Pauses pauses) {
        if (pauses == Pauses::Kept) {
            emit shellLaunched(owner, target, flight);
            emit soundRequested(kit::Sound::Shell);
        }
        return flight;
    });
    queue_.add([this, owner, shot](Pauses) {
        ++waters_[owner].landed;
        updateSeen(waters_[owner]);
        emit shellLanded(owner, shot, timingOf(preferences_).impact);
        emit soundRequested(soundOf(shot.answer));
        return 0ms;
    });
}

void BattlePresenter::finishEvent(const battleship::Event& event)
{
    log_.push_back(logLineOf(view_.rules(), event, view_.seats(), view_.seat()));
    if (view_.sharesScreen())
        showBoards();
    showTurn();
    if (!view_.over() || log_.size() < view_.observation().events.size())
        return;

    const bool won = view_.sharesScreen() || view_.observation().winner == view_.seat();
    const auto finish = [this, won] {
        emit soundRequested(won ? kit::Sound::Victory : kit::Sound::Defeat);
        emit ended();
    };
    // The last ship goes down before the fanfare, and settles before the result covers it.
    if (const ShotTiming timing = timingOf(preferences_); timing.flight == 0ms || event.isSurrender())
        finish();
    else
        QTimer::singleShot(2 * timing.impact, this, finish);
}

void BattlePresenter::showBoards()
{
    const battleship::Observation now = shooter().observation();
    const Seat enemy = opponentOf(now.seat);
    WatersPicture& own = waters_[now.seat].picture;
    WatersPicture& aimedAt = waters_[enemy].picture;
    own = {now.ownWaters, now.ownFleet, latestVolley(now.events, enemy)};
    aimedAt = {now.enemyWaters, shooter().enemyFleet(), latestVolley(now.events, now.seat)};
    if (view_.sharesScreen() && log_.size() < now.events.size()) {
        // Between two people, a fleet revealed or the next player's notes would give the shot away.
        own.fleet.reset();
        aimedAt.fleet.reset();
    } else if (!now.winner) {
        aimedAt.notes = shooter().notes();
        aimedAt.odds = oddsWanted_ ? odds_ : std::nullopt;
        aimedAt.hints = hints_;
        aimedAt.targets = shooter().called().empty() ? shooter().targets() : shooter().called();
    }
    for (const Seat owner : kSeats)
        updateSeen(waters_[owner]);
    emit boardsChanged();
}

void BattlePresenter::showTurn()
{
    const battleship::Observation now = shooter().observation();
    const battleship::Observation seen = cutBack(now, log_.size());
    const bool caughtUp = seen.events.size() == now.events.size();
    const bool personFires = isPerson(view_.seats()[seen.toMove]);
    const bool answerDue = !shooter().called().empty();

    spoken_ = commentOn(now, view_.seats(), unmarked(), view_.tossed()).spoken;
    if (answerDue)
        banner_ = spoken_ = {tr("Waiting for the answer…"), now.events.empty() ? QString() : spoken_.detail};
    else if (salvo() && !caughtUp && personFires)
        banner_ = {tr("Volley away!")};
    else
        banner_ = commentOn(seen, view_.seats(), caughtUp ? unmarked() : std::nullopt, view_.tossed()).banner;

    // A friend may think for days, and the banner says whose turn it is.
    const bool calm = seen.winner || answerDue || isRemote(view_.seats()[seen.toMove]);
    const WatersRole aimedAt = personFires ? WatersRole::Target : WatersRole::UnderFire;
    waters_[seen.toMove].role = WatersRole::Idle;
    waters_[opponentOf(seen.toMove)].role = calm ? WatersRole::Idle : aimedAt;
    emit turnChanged();
}

// A fleet at another computer answers later, or much later if the link is down.
void BattlePresenter::showCall()
{
    if (view_.called().empty())
        return;
    showBoards();
    constexpr auto kPromptAnswer = 300ms; // One that comes sooner needs no word.
    QTimer::singleShot(kPromptAnswer, this, [this, called = view_.called()] {
        if (view_.called() == called)
            showTurn();
    });
}

void BattlePresenter::remark(const QString& detail)
{
    spoken_.detail = banner_.detail = detail;
    emit turnChanged();
}

void BattlePresenter::refuse(const QString& reason)
{
    remark(reason);
    emit soundRequested(kit::Sound::Refused);
}

} // namespace gridfire::ui::battleship_view
