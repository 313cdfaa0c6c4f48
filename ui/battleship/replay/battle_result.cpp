#include "battleship/record/summary.h"
#include "ui/battleship/parts.h"
#include "ui/battleship/replay/review_words.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/result/game_result.h"

namespace gridfire::ui::battleship_view {
namespace {

using result::Fact;
using result::GameResult;

class BattleResult {
    Q_DECLARE_TR_FUNCTIONS(BattleResult)

public:
    /// Of each person who fired. `rate` gives the fact on a seat's rating; its name is empty for "you".
    static std::vector<Fact> facts(const battleship::Battle& battle, const GameResult& result,
                                   const std::function<Fact(Seat, const QString& name)>& rate)
    {
        std::vector<Fact> facts;
        for (const Seat side : kSeats) {
            const battleship::HitMap& map = battle.hitMapOf(result.seats[side]);
            const auto shots = static_cast<int>(map.shots().size());
            if (shots == 0 || (!result.betweenPeople() && !result.isYou(side)))
                continue;
            //: Hits, of shots fired.
            const QString hits = tr("%1 of %n shot(s)", nullptr, shots).arg(map.hitCount());
            const QString name = result.betweenPeople() ? result.sides[side].name : QString();
            facts.push_back({tr("Accuracy"), kit::percentText(static_cast<double>(map.hitCount()) / shots),
                             name.isEmpty() ? hits : name, true});
            if (battleship::canBeRated(map))
                facts.push_back(rate(result.seats[side], name));
        }
        return facts;
    }
};

} // namespace

void describeBattle(const storage::Record& finished, GameResult& result)
{
    const auto& body = finished.body.as<storage::BattleshipBody>();
    const battleship::Battle battle = storage::battleOf(body).value();
    if (result.sentence.isEmpty()) {
        const Seat winner = result.seats[result.winner];
        const auto shots = static_cast<int>(battle.hitMapOf(winner).shots().size());
        const int ships = body.rules.shipCount();
        const auto sunk = std::ranges::count(battle.hitMapOf(opponentOf(winner)).shots(),
                                             battleship::Answer::Sunk, &battleship::Shot::answer);
        const QString won = result.isYou(result.winner)
                                ? BattleResult::tr("You won in %n shot(s).", nullptr, shots)
                                : BattleResult::tr("%1 won in %n shot(s).", nullptr, shots)
                                      .arg(result.sides[result.winner].name);
        //: The winner's ships.
        result.sentence =
            won + ' ' + BattleResult::tr("Ships still afloat: %1 of %2.").arg(ships - sunk).arg(ships);
    }

    battleship::OddsCache unshared;
    result.pupil = result.seats.first;
    if (const auto habit = habitUsedAgainst(body, result.pupil, unshared)) {
        result.lessonsHeading = BattleResult::tr("It never peeked, but it remembers");
        result.lessons.push_back({BattleshipWords::describeUsed(*habit), 0});
    }

    result.facts = BattleResult::facts(battle, result, [](Seat, const QString&) {
        return Fact{replay::ReviewWords::tr("Rating"), result::kPendingValue,
                    replay::ReviewWords::ratingUnit(2)};
    });
    result.findFacts = [battle, result, rules = body.rules](control::Caches& caches) {
        return [battle, result, rules,
                cache = caches.get<battleship::OddsCache>()](const std::stop_token& stop) {
            return BattleResult::facts(battle, result, [&](Seat seat, const QString& name) {
                const auto review = reviewShots(battle, seat, *cache, {}, stop);
                const int shots = review ? qRound(review->expectedShots()) : 0;
                const battleship::Level level = levelLike(shots, parsUnder(rules, stop));
                return Fact{replay::ReviewWords::likeness(name, level, result.summary.header.assisted),
                            QString::number(shots), replay::ReviewWords::ratingUnit(shots)};
            });
        };
    };
}

} // namespace gridfire::ui::battleship_view
