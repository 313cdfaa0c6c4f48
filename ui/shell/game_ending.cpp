#include "ui/shell/game_ending.h"

#include "control/background_job.h"
#include "ui/kit/settings/settings.h"
#include "ui/opponents/choice.h"
#include "ui/opponents/scores.h"
#include "ui/shell/main_window.h"
#include "ui/shell/result/result_card.h"
#include "ui/shell/result/result_panel.h"

namespace gridfire::ui::shell {
namespace {

using result::ResultCard;

result::Rematch rematchIn(const control::Session& session)
{
    using result::Rematch;
    if (!session.abilities().rematch)
        return Rematch::Never;
    const bool parted = session.linkState() == net::LinkState::Closed ||
                        (session.stage() == storage::Stage::Leaving && session.letters() == nullptr);
    if (session.closed() && parted)
        return Rematch::FriendGone;
    if (!session.canRematch())
        return Rematch::NotNow;
    return session.rematchAsked()     ? Rematch::Asked
           : session.friendsRequest() ? Rematch::Offered
                                      : Rematch::Open;
}

void followFriend(MainWindow& window, result::ResultPanel& panel, control::Session& session)
{
    using control::Session;
    const auto catchUp = [&panel, &session, match = window.controller().match()] {
        panel.catchUp(match->record(), rematchIn(session));
    };
    catchUp();
    QObject::connect(&session, &Session::changed, &panel, catchUp);
    QObject::connect(&panel.card(), &ResultCard::rematchRequested, &session, [&window, &session] {
        if (rematchIn(session) == result::Rematch::FriendGone)
            window.launcher().inviteAgain();
        else
            window.linkPresenter().askRematch();
    });
    QObject::connect(&panel.card(), &ResultCard::otherRulesRequested, &window.launcher(),
                     &Launcher::askForOtherRules);
}

result::ResultPanel* makeResult(MainWindow& window, kit::Page& page, const result::GameResult& game)
{
    control::GameController& controller = window.controller();
    const storage::Record& record = controller.match()->record();
    auto* panel = new result::ResultPanel(record, game, controller.dataFolder(), controller.caches(), page);
    const ResultCard* card = &panel->card();
    QObject::connect(card, &ResultCard::reviewRequested, &page, &kit::Page::reviewRequested);
    QObject::connect(card, &ResultCard::momentRequested, &window.navigator(), &Navigator::reviewAt);
    QObject::connect(card, &ResultCard::actionRequested, &window,
                     [&window](const result::Action& action) { action.run(window); });
    QObject::connect(card, &ResultCard::homeRequested, &page, &kit::Page::homeRequested);
    if (control::Session* session = controller.session()) {
        followFriend(window, *panel, *session);
        return panel;
    }
    QObject::connect(card, &ResultCard::rematchRequested, &window,
                     [&window] { window.launcher().rematch(); });
    QObject::connect(card, &ResultCard::opponentRequested, &window,
                     [&window, kind = record.kind()](const storage::Opponent& level) {
                         opponents::rememberOpponent(window.preferences(), kind, level);
                         window.launcher().rematch(level);
                     });
    QObject::connect(card, &ResultCard::otherRulesRequested, &window,
                     [&window, kind = record.kind(), opponent = game.summary.opponent] {
                         opponents::rememberOpponent(window.preferences(), kind, opponent);
                         opponents::rememberWhere(window.preferences(), kind, opponents::Where::Here);
                         window.launcher().askForNewGame(kind);
                     });
    return panel;
}

void showScore(const control::GameController& controller, kit::Page& page)
{
    opponents::showScoreOnBadges(page, controller.match()->record(), controller.dataFolder());
}

void showResultNow(MainWindow& window, kit::Page& page)
{
    if (const auto game = result::resultOf(window.controller().match()->record()))
        makeResult(window, page, *game)->open();
}

/// The last shot is still on show, so the game is gone over on another thread.
void showResultSoon(MainWindow& window, kit::Page& page)
{
    const auto lookBack = [record = window.controller().match()->record()](const std::stop_token& /*stop*/) {
        return result::resultOf(record);
    };
    const auto show = [&window, &page](const std::optional<result::GameResult>& game) {
        if (game && window.centralWidget() == &page) // A page that has been replaced lingers for a moment.
            makeResult(window, page, *game)->openSoon(window.preferences());
    };
    control::runInBackground(page, lookBack, show);
}

} // namespace

void followToTheEnd(MainWindow& window, kit::Page& page)
{
    showScore(window.controller(), page);
    if (window.controller().view()->over())
        return showResultNow(window, page);
    const auto showResult = [&window, &page] {
        showScore(window.controller(), page);
        if (window.preferences().get(kit::kSpeedSetting) == kit::Speed::Instant)
            showResultNow(window, page);
        else
            showResultSoon(window, page);
    };
    QObject::connect(&page, &kit::Page::ended, &window, showResult, Qt::SingleShotConnection);
}

} // namespace gridfire::ui::shell
