#pragma once

#include "ui/kit/widgets/status_line.h"
#include "ui/war/presenter/commander.h"
#include "ui/war/presenter/key_reader.h"
#include "ui/war/presenter/playback.h"
#include "ui/war/presenter/tips.h"
#include "war/play/delegate.h"

#include <QElapsedTimer>

#include <functional>

namespace gridfire::ui::war_view {

/// Where the screen stands, which can lag behind the game.
///
///     Waiting, Watching, Skipping ──▶ Commanding ⇄ Warned ──▶ Concluding ──▶ Waiting, HandedOver or Over
enum class Stage {
    Waiting,    ///< The enemy is to move, and there is nothing to show yet.
    Watching,   ///< The enemy's turn is being played back.
    Skipping,   ///< The player has asked to see no more of the enemy's turn.
    Commanding, ///< The player's turn: input gives orders.
    Warned,     ///< As Commanding, but End turn has just told of unused attacks and will not again.
    Concluding, ///< The player's last orders are still on show.
    HandedOver, ///< The other person has the screen now, and this presenter shows no more.
    Spectating, ///< The computer has both seats.
    Over,
};

constexpr bool takesOrders(Stage stage)
{
    return stage == Stage::Commanding || stage == Stage::Warned;
}

inline constexpr kit::SwitchSetting kWarLogSetting{"war/log", false};

/// All that one seat's screen shows of a game of State of War, and all that its input does, with no widget.
/// The game runs ahead, and the presenter follows as its reports are played.
class WarPresenter : public QObject {
    Q_OBJECT

public:
    WarPresenter(control::WarSeatView& seat, kit::Preferences& preferences);

    const control::WarSeatView& seat() const { return seat_; }
    const Selection& selection() const { return selection_; }
    Stage stage() const { return stage_; }
    const People& people() const { return people_; }
    /// Whether the general has the command.
    bool delegated() const { return delegate_.extent() != control::TakeOver::None; }
    bool commanding() const { return takesOrders(stage_) && !delegated(); }
    /// A friend may think for minutes, and a stray click meanwhile must not cost the sight of their turn.
    bool canSkip() const { return stage_ == Stage::Watching || !isRemote(seat_.opponent()); }

    // What to show.
    const war::Observation& board() const { return playback_.shown(); }
    const Marks& marks() const { return marks_; }
    /// Runs ahead of the board on the player's turn, so that no button flickers during an order.
    war::Observation panel() const;
    bool threatsShown() const { return preferences_.get(settings_.threats); }
    bool logShown() const { return stage_ == Stage::Over || preferences_.get(kWarLogSetting); }
    kit::StatusLine::Message status() const;
    const std::vector<WarLogLine>& log() const { return log_; }
    /// Names the map, unless that would give it away.
    QString caption() const;
    /// What is on the pointed cell, and what a click there would do.
    QString inspection() const;
    QString tip() const;
    bool surrenderOffered() const { return takesOrders(stage_) && seat_.surrenderOffered(); }

    /// Brings the marks up to date, and emits changed().
    void refresh();

    // Input. On the enemy's turn, any order only skips the showing of it; while the general commands, it only
    // stops that.
    /// `order` is a member of Selection or of Commander.
    template <class Order, class... Arguments>
    void command(Order order, Arguments... arguments)
    {
        keys_.reset();
        if (!readyForOrder())
            return;
        if constexpr (std::is_invocable_v<Order, Selection&, Arguments...>)
            std::invoke(order, selection_, arguments...);
        else
            std::invoke(order, commander_, arguments...);
        tellOfEndedOrders();
    }
    /// Does what the key means at the cursor. False if the board should have it too.
    bool pressKey(Qt::Key key, QChar typed, Qt::KeyboardModifiers modifiers, Cell cursor);
    void pointAt(std::optional<Cell> cell, Cell side = {});
    void selectNextUnit();
    /// Within `reaction` of the end of the enemy's turn, the request is taken for a Skip that came late.
    void endTurn(std::chrono::milliseconds reaction);
    /// Shows what the general would do with the turn, or puts that away.
    void suggest();
    void takeOver(control::TakeOver extent);
    /// Esc: puts away the selection, or else the suggestion.
    void cancel();
    void toggleThreats() { preferences_.set(settings_.threats, !threatsShown()); }
    void toggleLog() { preferences_.set(kWarLogSetting, !logShown()); }
    void dismissTip();
    void acceptSurrender();
    void declineSurrender();

signals:
    /// board() is new. changed() follows.
    void played(const gridfire::ui::war_view::Moment& moment);
    /// Anything but board() may be different.
    void changed();
    /// Only marks() and inspection() may be.
    void marksChanged();
    void cursorWanted(gridfire::Cell cell);
    void refused();
    /// The stage has become Over.
    void finished();

private:
    /// Cuts any animation short, and says whether an order may follow.
    bool readyForOrder();
    void obey(Qt::Key key, Cell cursor);
    /// Tells the player why their input did nothing.
    void refuse(const QString& reason);

    void catchUp();
    void takeReport(const war::SeenEvents& events);
    void takeBack(const war::SeenEvents& events);
    void takeMoment(const Moment& moment);
    void followPlayback();
    void takeSuggestion(const war::Orders& orders);
    void beginTurn();
    void finish();

    void tell(const QString& news);
    void tellOfEndedOrders();
    Marks currentMarks() const;

    control::WarSeatView& seat_;
    kit::Preferences& preferences_;
    People people_;
    PlayerSettings settings_;
    Playback playback_;
    Selection selection_;
    Commander commander_;
    KeyReader keys_;
    control::WarDelegate delegate_;

    Stage stage_;
    CellSet warnedOf_;           ///< While Warned: the units whose attacks the player may waive.
    QElapsedTimer sinceWatched_; ///< Since Skip turned into End turn by itself, unless an order came after.
    QString news_;
    QString dismissedAdvice_; ///< Of a scenario, which has no tips to remember.
    war::Orders suggestion_;
    Recap recap_;
    Marks marks_;
    std::vector<WarLogLine> log_;
};

} // namespace gridfire::ui::war_view
