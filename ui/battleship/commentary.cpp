#include "ui/battleship/commentary.h"

#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/ship_class.h"
#include "ui/opponents/profile.h"

namespace gridfire::ui::battleship_view {
namespace {

using Message = kit::StatusLine::Message;
using Tone = kit::StatusLine::Tone;

QString sentences(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(' ');
}

class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    Commentary(const battleship::Observation& view, const storage::Seats& seats, std::optional<int> unmarked,
               bool tossed)
        : view_(view), shared_(storage::betweenPeople(seats)),
          remote_(storage::remoteSeat(seats).has_value()), unmarked_(unmarked), tossed_(tossed)
    {
        for (const Seat seat : kSeats)
            names_[seat] = opponents::profileOf(seats[seat], seat).name;
    }

    Message banner() const
    {
        // A volley's cells are on the board, and would not fit here.
        const bool volley = view_.rules().turn == battleship::TurnRule::Salvo && !view_.winner;
        const QString more = detail(volley ? QString() : newsByName(Sinking::Plain), firstShotByName());
        if (!shared_ && view_.winner == opponentOf(view_.seat))
            return {tr("Defeat. %1 wins.").arg(names_[*view_.winner]), more, Tone::Enemy};
        if (view_.winner || view_.events.empty())
            return {view_.winner ? turn() : prompt(), more, toneOfTurn()};

        const bool suffered = !shared_ && view_.events.back().seat != view_.seat;
        const Damage damage = latestDamage(suffered);
        const Tone tone = damage.hits == 0 ? Tone::Player : suffered ? Tone::Enemy : Tone::Success;
        return {sentences({result(damage), prompt()}), more, tone};
    }

    Message spoken() const
    {
        if (shared_ || remote_)
            return {turn(), detail(newsByName(Sinking::AsCalled), firstShotByName()), toneOfTurn()};
        const QString firstShot = tossed_ ? tr("The computer won the toss and has the first shot.")
                                          : tr("The computer has the first shot.");
        return {turn(), detail(BattleshipWords::latestNews(view_, Sinking::AsCalled), firstShot),
                toneOfTurn()};
    }

private:
    struct Damage {
        int hits = 0;
        QStringList sunk;
        QString lastHit; ///< The ship's name, only if it is the viewer's and the viewer may see it.
    };

    // A ship lost stays in the headline until the player fires. Their own shots each get one.
    Damage latestDamage(bool suffered) const
    {
        auto first = view_.events.end() - 1;
        while (suffered && first != view_.events.begin() && (first - 1)->seat == first->seat)
            --first;
        const battleship::Draft own = toDraft(view_.ownFleet.value_or(battleship::Fleet()));
        Damage damage;
        for (const battleship::Event& event : std::span(first, view_.events.end())) {
            for (const battleship::Shot& shot : event.shots) {
                if (shot.answer != battleship::Answer::Miss)
                    ++damage.hits;
                if (shot.wreck)
                    damage.sunk << shipName(view_.rules(), shot.wreck->slot);
                if (const auto slot = battleship::slotAt(own, shot.cell); slot && suffered)
                    damage.lastHit = shipName(view_.rules(), *slot);
            }
        }
        return damage;
    }

    QString result(const Damage& damage) const
    {
        const battleship::Event& last = view_.events.back();
        const QString& shooter = names_[last.seat];
        const bool own = !shared_ && last.seat == view_.seat;
        const QString ship = damage.sunk.value(0);
        const auto sunk = static_cast<int>(damage.sunk.size());

        if (sunk > 0 && shared_)
            return sunk == 1 ? tr("%1 sinks the enemy %2!").arg(shooter, ship)
                             : tr("%1 sinks %n ship(s)!", nullptr, sunk).arg(shooter);
        if (sunk > 0 && own)
            return sunk == 1 ? tr("You sank their %1!").arg(ship) : tr("You sank %n ship(s)!", nullptr, sunk);
        if (sunk > 0)
            return sunk == 1 ? tr("Your %1 is lost.").arg(ship)
                             : tr("You have lost %n ship(s).", nullptr, sunk);
        if (const QString shots = QString::number(last.shots.size()); last.shots.size() > 1)
            return own ? tr("Your volley: %1 of %2 hit.").arg(QString::number(damage.hits), shots)
                       : tr("%1: %2 of %3 hit.").arg(shooter, QString::number(damage.hits), shots);
        if (damage.hits == 0)
            return own ? tr("Miss.") : tr("%1 misses.").arg(shooter);
        if (shared_)
            return tr("%1 hits!").arg(shooter);
        return own ? tr("Hit!") : tr("Your %1 is hit!").arg(damage.lastHit);
    }

    QString prompt() const
    {
        const bool again = !view_.events.empty() && view_.events.back().seat == view_.toMove;
        if (!personToFire())
            return again ? QString() : tr("%1 is firing…").arg(names_[view_.toMove]);
        return again ? tr("Fire again.") : turn();
    }

    QString turn() const
    {
        if (shared_)
            return view_.winner ? tr("%1 wins!").arg(names_[*view_.winner])
                                : tr("Your turn, %1.").arg(names_[view_.toMove]);
        const QString& other = names_[opponentOf(view_.seat)];
        if (remote_ && view_.winner != view_.seat && !personToFire())
            return (view_.winner ? tr("Defeat. %1 wins.") : tr("%1 is firing…")).arg(other);
        if (view_.winner)
            return view_.winner == view_.seat ? tr("Victory! You win.") : tr("Defeat. The computer wins.");
        return personToFire() ? tr("Your turn.") : tr("The computer is firing…");
    }

    // Until a person has fired, it also says who began and how to fire.
    QString detail(const QString& news, const QString& firstShot) const
    {
        if (view_.winner)
            return news;
        const bool opening = std::ranges::none_of(
            view_.events, [this](const auto& event) { return shared_ || event.seat == view_.seat; });
        const bool otherBegan = shared_ || !personToFire() || !view_.events.empty();
        QString howTo;
        if (unmarked_ == 0 && personToFire())
            howTo = tr("The volley is ready. Press Fire, or click a target to unmark it.");
        else if (unmarked_ && personToFire())
            howTo = tr("Mark %n more target(s), then fire.", nullptr, *unmarked_);
        else if (opening && !unmarked_ && personToFire())
            howTo = tr("Click a cell in the enemy waters to fire. Right-click pencils a note.");
        return sentences({opening && otherBegan ? firstShot : QString(), news, howTo});
    }

    QString firstShotByName() const
    {
        const QString& name = names_[view_.events.empty() ? view_.toMove : view_.events.front().seat];
        return (tossed_ ? tr("%1 won the toss and has the first shot.") : tr("%1 has the first shot."))
            .arg(name);
    }

    QString newsByName(Sinking sinking) const
    {
        if (view_.events.empty())
            return {};
        const battleship::Event& last = view_.events.back();
        if (last.isSurrender() && (shared_ || last.seat != view_.seat))
            return BattleshipWords::logLine(view_.rules(), last, names_[last.seat]);
        return shared_ ? BattleshipWords::firedAt(view_.rules(), last, names_[last.seat], sinking)
                       : BattleshipWords::latestNews(view_, sinking, names_[opponentOf(view_.seat)]);
    }

    Tone toneOfTurn() const
    {
        if (!shared_ && view_.winner.value_or(view_.toMove) != view_.seat)
            return Tone::Enemy;
        return view_.winner ? Tone::Success : Tone::Player;
    }

    bool personToFire() const { return !view_.winner && (shared_ || view_.toMove == view_.seat); }

    const battleship::Observation& view_;
    PerSeat<QString> names_;
    bool shared_;
    bool remote_;
    std::optional<int> unmarked_;
    bool tossed_;
};

} // namespace

LogLine logLineOf(const battleship::Rules& rules, const battleship::Event& event, const storage::Seats& seats,
                  Seat viewer)
{
    using kit::MoveLog;
    const auto any = [&](battleship::Answer answer) {
        return std::ranges::find(event.shots, answer, &battleship::Shot::answer) != event.shots.end();
    };
    const MoveLog::Stress stress = any(battleship::Answer::Sunk)  ? MoveLog::Stress::Strong
                                   : any(battleship::Answer::Hit) ? MoveLog::Stress::Bold
                                                                  : MoveLog::Stress::Quiet;
    const bool shared = storage::betweenPeople(seats);
    const bool own = event.seat == (shared ? Seat::First : viewer);
    const QString name =
        own && !shared ? QString() : opponents::profileOf(seats[event.seat], event.seat).name;
    return {BattleshipWords::logLine(rules, event, name), own ? MoveLog::Side::Player : MoveLog::Side::Enemy,
            stress};
}

Comment commentOn(const battleship::Observation& view, const storage::Seats& seats,
                  std::optional<int> unmarked, bool tossed)
{
    const Commentary commentary(view, seats, unmarked, tossed);
    return {commentary.banner(), commentary.spoken()};
}

} // namespace gridfire::ui::battleship_view
