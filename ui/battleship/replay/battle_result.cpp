#include "ui/battleship/replay/battle_result.h"

#include "battleship/ai/review.h"
#include "battleship/record/body.h"
#include "ui/battleship/replay/review_words.h"
#include "ui/kit/widgets/percent.h"

#include <QCoreApplication>

namespace gridfire::ui::battleship_view {

namespace {

using result::Fact;
using result::GameResult;

class BattleResult {
    Q_DECLARE_TR_FUNCTIONS(BattleResult)

public:
    static QString sentence(const battleship::Battle& battle, int ships, const GameResult& result)
    {
        const Seat winner = result.seats[result.winner];
        const auto shots = static_cast<int>(battle.hitMapOf(winner).shots().size());
        const auto sunk = std::ranges::count(battle.hitMapOf(opponentOf(winner)).shots(),
                                             battleship::Answer::Sunk, &battleship::Shot::answer);
        const QString won =
            result.isYou(result.winner)
                ? tr("You won in %n shot(s).", nullptr, shots)
                : tr("%1 won in %n shot(s).", nullptr, shots).arg(result.sides[result.winner].name);
        //: The winner's ships.
        return won + ' ' +
               tr("Ships still afloat: %1 of %2.").arg(QString::number(ships - sunk), QString::number(ships));
    }

    /// Of each person who fired. `skillOf` words a seat's chances taken, as a share of the best on offer.
    static std::vector<Fact> facts(const battleship::Battle& battle, const GameResult& result,
                                   const std::function<QString(Seat)>& skillOf)
    {
        std::vector<Fact> facts;
        for (const Seat side : kSeats) {
            const battleship::HitMap& map = battle.hitMapOf(result.seats[side]);
            const auto shots = static_cast<int>(map.shots().size());
            if (shots == 0 || (!result.betweenPeople() && !result.isYou(side)))
                continue;
            const QString name = result.sides[side].name;
            const QString accuracy = kit::percentText(static_cast<double>(map.hitCount()) / shots);
            //: Hits, of shots fired.
            const QString hits = tr("%1 of %n shot(s)", nullptr, shots).arg(map.hitCount());
            facts.push_back({tr("Accuracy"), accuracy, result.betweenPeople() ? name : hits});
            facts.push_back({tr("Skill"), skillOf(result.seats[side]),
                             result.betweenPeople() ? name : tr("of the best odds")});
        }
        return facts;
    }
};

QString skillIn(const battleship::Battle& battle, Seat seat, battleship::OddsCache& cache,
                const std::stop_token& stop)
{
    const auto review = battleship::reviewShots(
        battle.hitMapOf(seat), battleship::volleysOf(battle.events(), seat), cache, {}, stop);
    return kit::percentText(review ? replay::ReviewWords::aim(*review) : 0);
}

} // namespace

void describeBattle(const storage::Record& finished, GameResult& result)
{
    const auto& body = finished.body.as<storage::BattleshipBody>();
    const battleship::Battle battle = storage::battleOf(body).value();
    if (result.sentence.isEmpty())
        result.sentence = BattleResult::sentence(battle, body.rules.shipCount(), result);
    result.facts = BattleResult::facts(battle, result, [](Seat) { return QString(result::kPendingValue); });
    result.findFacts = [battle, result](control::Caches& caches) {
        return [battle, result, cache = caches.get<battleship::OddsCache>()](const std::stop_token& stop) {
            return BattleResult::facts(battle, result,
                                       [&](Seat seat) { return skillIn(battle, seat, *cache, stop); });
        };
    };
}

} // namespace gridfire::ui::battleship_view
