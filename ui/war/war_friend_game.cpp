#include "ui/war/war_friend_game.h"

#include "ui/war/maps/map_card.h"
#include "ui/war/words/goal_words.h"
#include "war/network/war_network.h"
#include "war/record/summary.h"

namespace gridfire::ui::war_view {
namespace {

class WarFriendGame : public friends::FriendGame {
public:
    storage::GameKind kind() const override { return storage::kWar; }
    QString title() const override { return warTitle(); }

    QString rulesName(const net::Offer& offer) const override
    {
        const std::optional<storage::MapFile> map = mapIn(offer);
        return map ? scenarioTitle(map->notes.title, {})
                   : variantName(variantOf(control::warStartOf(offer).setup));
    }

    QStringList explainRules(const net::Offer& offer, Seat seat) const override
    {
        const std::optional<storage::MapFile> map = mapIn(offer);
        return map ? maps::factsOf(*map, seat)
                   : QStringList{ruleSetSummary(control::warStartOf(offer).setup.rules.name)};
    }

    QWidget* makePreview(const net::Offer& offer) const override
    {
        const std::optional<storage::MapFile> map = mapIn(offer);
        if (!map)
            return nullptr;
        auto* card = new maps::MapCard(168);
        card->present(*map, net::kGuestSeat, {});
        card->addKeepButton();
        return card;
    }

private:
    /// Nothing if it was generated, and is to be explored.
    static std::optional<storage::MapFile> mapIn(const net::Offer& offer)
    {
        const storage::WarBody start = control::warStartOf(offer);
        return start.notes || start.drawnMap ? std::optional(mapOf(start)) : std::nullopt;
    }
};

} // namespace

const friends::FriendGame& friendGame()
{
    static const WarFriendGame game;
    return game;
}

} // namespace gridfire::ui::war_view
