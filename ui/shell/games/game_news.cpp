#include "ui/shell/games/game_news.h"

#include "ui/opponents/profile.h"

namespace gridfire::ui::shell {

GameNews::GameNews(control::GameController& controller) : controller_(controller)
{
    connect(&controller.sessions(), &control::SessionStore::opened, this, &GameNews::follow);
    connect(&controller.sessions(), &control::SessionStore::released, this,
            [this](control::Session* session) {
                session->disconnect(this);
                standings_.erase(session);
                emit changed();
            });
    connect(&controller, &control::GameController::matchChanged, this, [this] {
        if (controller_.session() != nullptr)
            standings_.at(controller_.session()).news = News::None;
        emit changed();
    });
}

void GameNews::follow(control::Session* session)
{
    standings_[session] = standingOf(*session);
    connect(session, &control::Session::changed, this, [this, session] {
        const Standing now = standingOf(*session);
        const Standing before = std::exchange(standings_.at(session), now);
        standings_.at(session).news = before.news;
        if (now.asksRematch && !before.asksRematch)
            note(*session, News::WantsRematch);
        else if (now.closed && !before.closed)
            note(*session, News::Ended);
        else if (before.friendsTurn && !now.friendsTurn)
            note(*session, News::Moved);
        else if (before.away && session->linkState() == net::LinkState::Connected &&
                 before.news == News::None)
            note(*session, News::Back);
        else if (now.away && before.news == News::Back)
            note(*session, News::None);
    });
    connect(session, &control::Session::chatted, this, [this, session](const storage::ChatLine& line) {
        if (!line.own)
            note(*session, News::Wrote);
    });
}

GameNews::Standing GameNews::standingOf(const control::Session& session) const
{
    const control::Match& match = controller_.sessions().matchOf(session);
    const control::SeatView& view = match.viewOf(viewingSeat(match.seats()));
    return {.away = session.linkState() == net::LinkState::Interrupted,
            .friendsTurn = !view.awaited() && !view.awaitsAnswer(),
            .asksRematch = session.friendsRequest().has_value(),
            .closed = session.closed()};
}

void GameNews::note(const control::Session& session, News news)
{
    if (&session == controller_.session())
        return;
    standings_.at(&session).news = news;
    emit changed();
    if (news != News::None)
        emit arrived(about(session));
}

QString GameNews::about(const control::Session& session) const
{
    const QString name = opponents::friendProfile(session.friendName()).name;
    switch (standings_.at(&session).news) {
    case News::Back:
        //: %1 is a person's name.
        return tr("%1 is back.").arg(name);
    case News::Moved:
        //: %1 is a person's name.
        return tr("%1 has moved.").arg(name);
    case News::Wrote:
        //: %1 is a person's name.
        return tr("%1 has written.").arg(name);
    case News::WantsRematch: return tr("%1 wants a rematch.").arg(name);
    case News::Ended: return tr("The game has ended.");
    case News::None: break;
    }
    return {};
}

int GameNews::count() const
{
    return static_cast<int>(
        std::ranges::count_if(standings_, [](const auto& each) { return each.second.news != News::None; }));
}

} // namespace gridfire::ui::shell
