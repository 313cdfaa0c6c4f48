#include "ui/war/war_friend_game.h"

#include "ui/war/words/war_names.h"
#include "war/network/war_network.h"
#include "war/record/summary.h"

namespace gridfire::ui::war_view {
namespace {

class WarFriendGame : public friends::FriendGame {
public:
    storage::GameKind kind() const override { return storage::kWar; }
    QString title() const override { return warTitle(); }
    QString rulesName(const net::Offer& offer) const override { return variantName(variantIn(offer)); }
    QStringList explainRules(const net::Offer& offer) const override
    {
        return {ruleSetSummary(variantIn(offer).rules)};
    }

private:
    static war::Variant variantIn(const net::Offer& offer) { return variantOf(control::warSetupOf(offer)); }
};

} // namespace

const friends::FriendGame& friendGame()
{
    static const WarFriendGame game;
    return game;
}

} // namespace gridfire::ui::war_view
