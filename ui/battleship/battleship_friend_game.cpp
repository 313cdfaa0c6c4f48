#include "ui/battleship/battleship_friend_game.h"

#include "battleship/network/battleship_network.h"
#include "battleship/record/summary.h"
#include "ui/battleship/knavalbattle/knavalbattle_program.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/shell/history/history_words.h"

namespace gridfire::ui::battleship_view {
namespace {

class BattleshipFriendGame : public friends::FriendGame {
public:
    storage::GameKind kind() const override { return storage::kBattleship; }
    QString title() const override { return BattleshipWords::title(); }
    QString rulesName(const net::Offer& offer) const override
    {
        return history::HistoryWords::rules(storage::rulesetOf(control::battleshipRulesOf(offer)));
    }
    QStringList explainRules(const net::Offer& offer, Seat /*seat*/) const override
    {
        return {BattleshipWords::explain(control::battleshipRulesOf(offer).contact),
                BattleshipWords::explain(control::battleshipRulesOf(offer).turn)};
    }
    const friends::OtherProgram* otherProgram() const override { return &knavalbattle_; }

private:
    KNavalBattleProgram knavalbattle_;
};

} // namespace

const friends::FriendGame& friendGame()
{
    static const BattleshipFriendGame game;
    return game;
}

} // namespace gridfire::ui::battleship_view
