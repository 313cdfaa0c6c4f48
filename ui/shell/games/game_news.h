#pragma once

#include "control/game_controller.h"

namespace gridfire::ui::shell {

/// Notes what friends do in the games that are not on show, until the player has opened them.
class GameNews : public QObject {
    Q_OBJECT

public:
    explicit GameNews(control::GameController& controller);

    /// A sentence, or nothing.
    QString about(const control::Session& session) const;
    /// Of the games that have news.
    int count() const;

signals:
    void arrived(const QString& sentence);
    void changed();

private:
    enum class News { None, Back, Moved, Wrote, WantsRematch, Ended };

    /// How a game stood when it last changed.
    struct Standing {
        bool away = false;
        bool friendsTurn = false;
        bool asksRematch = false;
        bool closed = false;
        News news = News::None;
    };

    Standing standingOf(const control::Session& session) const;
    void follow(control::Session* session);
    void note(const control::Session& session, News news);

    control::GameController& controller_;
    std::map<const control::Session*, Standing> standings_;
};

} // namespace gridfire::ui::shell
