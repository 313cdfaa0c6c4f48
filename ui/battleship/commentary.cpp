#include "ui/battleship/commentary.h"

#include "ui/battleship/waters/ship_class.h"
#include "ui/board/cell_names.h"
#include "ui/opponents/profile.h"

namespace gridfire::ui::battleship_view {
namespace {

using Message = kit::StatusLine::Message;
using Tone = kit::StatusLine::Tone;

/// Screen readers and tools get phrases that never change.
enum class Voice { Shown, Spoken };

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
        const QString more = detail(volley ? QString() : latestNews(Voice::Shown), Voice::Shown);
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
        return {turn(), detail(latestNews(Voice::Spoken), Voice::Spoken), toneOfTurn()};
    }

    /// "Anna: B7, miss", or with no name "You: B7, miss".
    static QString logLine(const battleship::Rules& rules, const battleship::Event& event,
                           const QString& name)
    {
        if (event.isSurrender())
            return name.isEmpty() ? tr("You surrender.") : tr("%1 surrenders.").arg(name);
        const battleship::Shot& first = event.shots.front();
        const QString shots = event.shots.size() > 1
                                  ? volleyInShort(rules, event)
                                  : board::cellName(first.cell) + ", " + answer(rules, first);
        //: A player, then cells and their answers: "Anna: B7, miss".
        return name.isEmpty() ? tr("You: %1").arg(shots) : tr("%1: %2", "a line of the log").arg(name, shots);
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
    QString detail(const QString& news, Voice voice) const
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
        return sentences({opening && otherBegan ? firstShot(voice) : QString(), news, howTo});
    }

    bool saysComputer(Voice voice) const { return voice == Voice::Spoken && !shared_ && !remote_; }

    QString firstShot(Voice voice) const
    {
        if (saysComputer(voice))
            return tossed_ ? tr("The computer won the toss and has the first shot.")
                           : tr("The computer has the first shot.");
        const QString& name = names_[view_.events.empty() ? view_.toMove : view_.events.front().seat];
        return (tossed_ ? tr("%1 won the toss and has the first shot.") : tr("%1 has the first shot."))
            .arg(name);
    }

    /// The viewer's latest shot, and the enemy's shots since. Between two people, just the last.
    QString latestNews(Voice voice) const
    {
        if (view_.events.empty())
            return {};
        const battleship::Event& last = view_.events.back();
        const bool own = !shared_ && last.seat == view_.seat;
        const QString name = own ? QString() : names_[last.seat];
        if (last.isSurrender())
            return !own && saysComputer(voice) ? tr("The computer surrenders.")
                                               : logLine(view_.rules(), last, name);
        if (shared_)
            return firedAt(name, answers(last, voice));

        constexpr int kMostReplies = 5;
        QStringList replies;
        auto event = view_.events.rbegin();
        for (; event != view_.events.rend() && event->seat != view_.seat; ++event) {
            if (replies.size() <= kMostReplies)
                replies.prepend(replies.size() < kMostReplies ? answers(*event, voice) : "…");
        }
        QStringList news;
        if (event != view_.events.rend())
            //: %1 is a cell and its answer: "B7: miss".
            news << tr("You fired at %1.").arg(answers(*event, voice));
        if (!own)
            news << firedAt(saysComputer(voice) ? QString() : name, replies.join("; "));
        return news.join(' ');
    }

    static QString firedAt(const QString& name, const QString& shots)
    {
        //: The shots are one or more cells and their answers: "C3: hit; C4: miss".
        return name.isEmpty() ? tr("The computer fired at %1.").arg(shots)
                              : tr("%1 fired at %2.").arg(name, shots);
    }

    /// "B7: miss; C3: sunk (Cruiser)". The Russian rules call that answer "dead".
    QString answers(const battleship::Event& event, Voice voice) const
    {
        const bool dead = voice == Voice::Spoken && presetOf(view_.rules()) == battleship::Preset::Russian;
        QStringList told;
        for (const battleship::Shot& shot : event.shots)
            told << board::cellName(shot.cell) + ": " + answer(view_.rules(), shot, dead);
        return told.join("; ");
    }

    static QString answer(const battleship::Rules& rules, const battleship::Shot& shot, bool dead = false)
    {
        if (shot.wreck)
            return (dead ? tr("dead (%1)") : tr("sunk (%1)")).arg(shipName(rules, shot.wreck->slot));
        return shot.answer == battleship::Answer::Hit ? tr("hit", "the answer to a shot") : tr("miss");
    }

    /// Its hits and sinkings, and how many missed.
    static QString volleyInShort(const battleship::Rules& rules, const battleship::Event& event)
    {
        QStringList told;
        QStringList hits;
        for (const battleship::Shot& shot : event.shots) {
            if (shot.answer != battleship::Answer::Miss)
                hits << board::cellName(shot.cell);
            if (shot.wreck)
                told << answer(rules, shot);
        }
        if (!hits.isEmpty())
            //: %1 is one or more cells.
            told.prepend(tr("hit at %1").arg(hits.join(", ")));
        if (const auto misses = static_cast<int>(std::ssize(event.shots) - hits.size()); misses > 0)
            told << tr("%n miss(es)", nullptr, misses);
        return told.join("; ");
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
    return {Commentary::logLine(rules, event, name), own ? MoveLog::Side::Player : MoveLog::Side::Enemy,
            stress};
}

Comment commentOn(const battleship::Observation& view, const storage::Seats& seats,
                  std::optional<int> unmarked, bool tossed)
{
    const Commentary commentary(view, seats, unmarked, tossed);
    return {commentary.banner(), commentary.spoken()};
}

} // namespace gridfire::ui::battleship_view
