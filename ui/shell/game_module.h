#pragma once

#include "battleship/ai/odds_cache.h"
#include "control/seat_view.h"
#include "net/offer.h"
#include "storage/statistics/summary.h"
#include "ui/friends/friend_game.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/page.h"
#include "ui/opponents/new_game_dialog.h"
#include "ui/shell/launch_options.h"

#include <functional>
#include <memory>

namespace gridfire::ui::shell {

/// All that the main window knows of one of the games.
class GameModule {
public:
    /// A dialog that is yet to be opened, and how to read the game chosen in it.
    struct NewGameForm {
        opponents::NewGameDialog* dialog = nullptr;
        std::function<storage::Record()> chosen;
        std::function<net::Offer(bool assistance)> offered;
    };

    /// What the window lends a page, beside the view.
    struct PageContext {
        kit::Preferences& preferences;
        std::shared_ptr<battleship::OddsCache> oddsCache;
    };

    virtual ~GameModule() = default;

    virtual QString title() const = 0;
    virtual QString blurb() const = 0;
    /// The name of its picture, for Art.
    virtual QString cover() const = 0;
    virtual QString rulesHtml() const = 0;

    virtual storage::Ruleset rememberedRules(const kit::Preferences& preferences) const = 0;
    /// A game with the remembered choices, as far as they are not overridden.
    virtual storage::Record newGame(const kit::Preferences& preferences,
                                    const Overrides& overrides) const = 0;
    /// The same for a friend on the network.
    virtual net::Offer newOffer(const kit::Preferences& preferences, const Overrides& overrides) const = 0;
    virtual NewGameForm makeNewGameForm(QWidget* parent, kit::Preferences& preferences,
                                        const Overrides& overrides) const = 0;
    /// `starter` is the choice that the finished game was started with, if it came from the command line.
    /// `level` takes the place of its opponent.
    virtual storage::Record rematch(const storage::Record& finished, const kit::Preferences& preferences,
                                    std::optional<control::Starter> starter,
                                    const std::optional<storage::Opponent>& level) const = 0;

    virtual kit::Page* makePage(control::SeatView& view, const PageContext& context) const = 0;
};

/// The two people of a new game, if it is between people. `remembered` is what it would be with no overrides.
std::optional<PerSeat<QString>> peopleFor(const Overrides& overrides, const kit::Preferences& preferences,
                                          const std::optional<PerSeat<QString>>& remembered);

const GameModule& moduleOf(storage::GameKind kind);
friends::FriendGames friendGames();

} // namespace gridfire::ui::shell
