#include "ui/board/cell_names.h"
#include "ui/war/words/words.h"
#include "ui/war/words/words_and_art.h"

#include <map>

namespace gridfire::ui::war_view {
namespace {

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    Narrator(Seat viewer, const People& people) : viewer_(viewer), people_(people) {}

    std::vector<WarLogLine> tell(const war::SeenEvents& events) &&
    {
        for (index_ = 0; index_ < events.size(); ++index_)
            std::visit(*this, events[index_]);
        return std::move(lines_);
    }

    void operator()(const war::TurnBegan& turn)
    {
        march_.reset();
        if (turn.seat == viewer_)
            say(tr("Round %1: your turn.").arg(turn.round));
        else if (people_)
            //: %2 is a person's name.
            say(tr("Round %1: %2's turn.").arg(QString::number(turn.round), (*people_)[turn.seat]));
        else
            say(tr("Round %1: the enemy's turn.").arg(turn.round));
    }

    void operator()(const war::WeatherReported& report) { say(weatherEffect(report.weather)); }
    void operator()(const war::EventAnnounced& announced) { say(eventCry(announced.event)); }

    void operator()(const war::Paid& paid)
    {
        if (paid.seat != viewer_ || paid.payment == war::Payment::Income)
            return;
        if (paid.payment == war::Payment::Villages)
            return say(tr("Your villages earn you %n resource(s).", nullptr, paid.amount), paid.seat);
        say(paid.payment == war::Payment::Centre
                ? tr("The centre earns you %n resource(s).", nullptr, paid.amount)
                : tr("You receive %n resource(s).", nullptr, paid.amount),
            paid.seat);
    }

    //: In the log, %1 is "Your tank", "Enemy soldier" or the like, and %2 and %3 are cells such as B7.
    void operator()(const war::Built& built) { sayOf(tr("%1 joins at %2."), built.seat, built.unit); }
    void operator()(const war::Appeared& seen) { sayOf(tr("%1 appears at %2."), seen.seat, seen.unit); }

    void operator()(const war::Upgraded& upgraded)
    {
        const QString sentence = upgraded.upgrade.kind == war::UpgradeKind::Weapons
                                     ? tr("%1 gets level %2 weapons.")
                                     : tr("%1 gets level %2 armour.");
        say(sentence.arg(who(upgraded.seat, upgraded.upgrade.type), QString::number(upgraded.level)),
            upgraded.seat);
    }

    void operator()(const war::Stepped& step)
    {
        if (!march_ || march_->end != step.from) {
            march_ = March{lines_.size(), step.from, step.to};
            lines_.push_back({{}, sideOf(step.seat), index_});
        }
        march_->end = step.to;
        lines_[march_->line].text =
            tr("%1 moves from %2 to %3.")
                .arg(who(step.seat, step.type), board::cellName(march_->start), board::cellName(step.to));
    }

    void operator()(const war::Halted& halt)
    {
        const QString sentence =
            halt.obstacle ? Words::tr(Words::of(*halt.obstacle).halts) : tr("%1 halts: enemy in sight.");
        say(sentence.arg(who(halt.seat, halt.type)), halt.seat);
    }

    void operator()(const war::Attacked& attacked)
    {
        const QString sentence =
            attacked.returnFire ? tr("%1 at %2 strikes back at %3.") : tr("%1 at %2 attacks %3.");
        say(sentence.arg(who(attacked.seat, attacked.type), board::cellName(attacked.attack.from),
                         board::cellName(attacked.attack.target)),
            attacked.seat);
    }

    void operator()(const war::UnitHit& hit)
    {
        if (hit.unit.hp == 0)
            return say(
                tr("%1 at %2 falls.").arg(who(hit.seat, hit.unit.type), board::cellName(hit.unit.cell)),
                opponentOf(hit.seat));
        sayDamage(who(hit.seat, hit.unit.type) + " (" + board::cellName(hit.unit.cell) + ')', hit.seat,
                  hit.damage, hit.unit.hp);
    }

    void operator()(const war::BaseHit& hit)
    {
        sayDamage(baseName(armyOf(hit.seat, viewer_)), hit.seat, hit.damage, hit.hpLeft);
    }

    void operator()(const war::VillageTaken& taken)
    {
        say(tr("%1 takes the village at %2.").arg(who(taken.seat, taken.type), board::cellName(taken.cell)),
            taken.seat);
    }

    void operator()(const war::TaskChanged& change)
    {
        if (const QString left = describeWhatIsLeft(change.task); change.seat == viewer_ && !left.isEmpty())
            say(describeGoal(change.task.goal) + " · " + left + '.');
    }

    void operator()(const war::GameEnded& ended) { say(endingText(ended.outcome, viewer_, people_)); }

    // The board shows these well enough.
    void operator()(const war::Vanished& /*vanished*/) {}
    void operator()(const war::TerrainSeen& /*seen*/) {}
    void operator()(const war::Repaired& /*repaired*/) {}

private:
    struct March {
        std::size_t line;
        Cell start;
        Cell end;
    };

    QString who(Seat owner, war::UnitType type) const { return unitName(type, armyOf(owner, viewer_)); }

    kit::MoveLog::Side sideOf(std::optional<Seat> doer) const
    {
        using Side = kit::MoveLog::Side;
        return !doer ? Side::Neither : doer == viewer_ ? Side::Player : Side::Enemy;
    }

    void say(const QString& text, std::optional<Seat> doer = std::nullopt)
    {
        if (!text.isEmpty())
            lines_.push_back({text, sideOf(doer), index_});
    }

    void sayOf(const QString& sentence, Seat owner, const war::Sighting& unit)
    {
        say(sentence.arg(who(owner, unit.type), board::cellName(unit.cell)), owner);
    }

    void sayDamage(const QString& victim, Seat owner, int damage, int hpLeft)
    {
        //: %1 is "Your tank" or "Enemy base"; HP is health points.
        say(tr("%1 takes %2 damage: %3 HP left.")
                .arg(victim, QString::number(damage), QString::number(hpLeft)),
            opponentOf(owner));
    }

    Seat viewer_;
    const People& people_;
    std::size_t index_ = 0;
    std::optional<March> march_;
    std::vector<WarLogLine> lines_;
};

QString sentenceFor(war::OrderEnd why)
{
    switch (why) {
    //: Why standing orders have ended. %1 is the cells of one or more units: "E5, F6".
    case war::OrderEnd::Arrived: return War::tr("Arrived: %1.");
    case war::OrderEnd::DestinationTaken: return War::tr("March ended, the destination is taken: %1.");
    case war::OrderEnd::NoWay: return War::tr("March ended, no way is known: %1.");
    case war::OrderEnd::HeldUp: return War::tr("March ended, held up for a whole turn: %1.");
    case war::OrderEnd::EnemyNear: return War::tr("March ended, the enemy is near: %1.");
    }
    return {};
}

} // namespace

std::vector<WarLogLine> narrate(const war::SeenEvents& events, Seat viewer, const People& people)
{
    return Narrator(viewer, people).tell(events);
}

QString endingText(war::Outcome outcome, Seat viewer, const People& people)
{
    const auto told = [&](const QString& won, const QString& lost, const QString& named, Seat seat) {
        return people ? named.arg((*people)[seat]) : outcome.winner == viewer ? won : lost;
    };
    const Seat loser = opponentOf(outcome.winner);
    switch (outcome.ending) {
    case war::Ending::Surrender:
        //: %1 is a person's name.
        return told(War::tr("The enemy has surrendered."), War::tr("You have surrendered."),
                    War::tr("%1 has surrendered."), loser);
    case war::Ending::GoalMet:
        return told(War::tr("You have reached your goal."), War::tr("The enemy has reached its goal."),
                    War::tr("%1 has reached the goal."), outcome.winner);
    case war::Ending::GoalMissed:
        return told(War::tr("The enemy can no longer reach its goal."),
                    War::tr("You can no longer reach your goal."),
                    War::tr("%1 can no longer reach the goal."), loser);
    case war::Ending::Routed:
        return told(War::tr("The enemy's last unit has fallen."), War::tr("Your last unit has fallen."),
                    War::tr("%1's last unit has fallen."), loser);
    case war::Ending::BaseDestroyed: break;
    }
    return told(War::tr("The enemy base has fallen."), War::tr("Your base has fallen."),
                War::tr("%1's base has fallen."), loser);
}

QString describeEndedOrders(const war::EndedOrders& ended)
{
    std::map<war::OrderEnd, QStringList> units;
    for (const war::EndedOrder& order : ended)
        units[order.why] << board::cellName(order.unit);
    QStringList sentences;
    for (const auto& [why, cells] : units)
        sentences << sentenceFor(why).arg(cells.join(", "));
    return sentences.join(' ');
}

} // namespace gridfire::ui::war_view
