#include "ui/battleship/battleship_friend_game.h"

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
    bool isGameOf(const net::Offer& offer) const override
    {
        return std::holds_alternative<battleship::Rules>(offer.rules);
    }
    QString rulesName(const net::Offer& offer) const override
    {
        return history::HistoryWords::rules(storage::rulesetOf(rulesIn(offer)));
    }
    QStringList explainRules(const net::Offer& offer) const override
    {
        return {BattleshipWords::explain(rulesIn(offer).contact),
                BattleshipWords::explain(rulesIn(offer).turn)};
    }
    const friends::OtherProgram* otherProgram() const override { return &knavalbattle_; }

private:
    static battleship::Rules rulesIn(const net::Offer& offer)
    {
        return std::get<battleship::Rules>(offer.rules);
    }

    KNavalBattleProgram knavalbattle_;
};

} // namespace

const friends::FriendGame& friendGame()
{
    static const BattleshipFriendGame game;
    return game;
}

} // namespace gridfire::ui::battleship_view
