#pragma once

#include "ui/war/presenter/commander.h"
#include "ui/war/presenter/playback.h"
#include "ui/war/presenter/stage.h"
#include "ui/war/presenter/tips.h"
#include "war/play/delegate.h"

#include <QElapsedTimer>

#include <functional>

namespace gridfire::ui::war_view {

/// All that one seat's screen shows of a game of State of War, and all that its input does, with no widget.
/// The game runs ahead, and the presenter follows as its reports are played.
class WarPresenter : public QObject {
    Q_OBJECT

public:
    WarPresenter(control::WarSeatView& seat, kit::Preferences& preferences);

    Stage stage() const { return stage_; }
    const People& people() const { return people_; }

    // What to show.
    const war::Observation& board() const { return playback_.shown(); }
    const Marks& marks() const { return marks_; }
    /// Runs ahead of the board on the player's turn, so that no button flickers during an order.
    war::Observation panel() const;
    kit::StatusLine::Message status() const { return statusAt(stage_, seat_, news_, delegated()); }
    Controls controls() const;
    const std::vector<WarLogLine>& log() const { return log_; }
    /// Names the map, unless that would give it away.
    QString caption() const;
    /// What is on the pointed cell, and what a click there would do.
    QString inspection() const;
    QString tip() const;
    bool surrenderOffered() const { return takesOrders(stage_) && seat_.surrenderOffered(); }
    /// Whether the game has ended well for someone at this screen.
    bool celebrating() const;

    // Input. On the enemy's turn, any order only skips the showing of it; while the general commands, it only
    // stops that.
    /// `order` is a member of Selection or of Commander.
    template <class Order, class... Arguments>
    void command(Order order, Arguments... arguments)
    {
        if (!readyForOrder())
            return;
        if constexpr (std::is_invocable_v<Order, Selection&, Arguments...>)
            std::invoke(order, selection_, arguments...);
        else
            std::invoke(order, commander_, arguments...);
        tellOfEndedOrders();
    }
    void pointAt(std::optional<Cell> cell, Cell side = {});
    void selectNextUnit();
    void seekTarget(Cell after);
    /// Within `reaction` of the end of the enemy's turn, the request is taken for a Skip that came late.
    void endTurn(std::chrono::milliseconds reaction);
    /// Shows what the general would do with the turn, or puts that away.
    void suggest();
    void takeOver(control::TakeOver extent);
    /// Esc: puts away the selection, or else the suggestion.
    void cancel();
    void toggleThreats();
    void dismissTip();
    void acceptSurrender();
    void declineSurrender();
    /// Tells the player why their input did nothing.
    void refuse(const QString& reason);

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
    bool canSkip() const;
    void warnOrEndTurn();
    /// Ends the turn, between two people once its last marches have been seen.
    void conclude(bool marched);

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
    void refresh();
    bool delegated() const { return delegate_.extent() != control::TakeOver::None; }
    Marks currentMarks() const;

    control::WarSeatView& seat_;
    kit::Preferences& preferences_;
    People people_;
    PlayerSettings settings_;
    Playback playback_;
    Selection selection_;
    Commander commander_;
    Tips tips_;
    control::WarDelegate delegate_;

    Stage stage_;
    war::CellSet warnedOf_;      ///< While Warned: the units whose attacks the player may waive.
    QElapsedTimer sinceWatched_; ///< Since Skip turned into End turn by itself, unless an order came after.
    QString news_;
    war::Orders suggestion_;
    Recap recap_;
    Marks marks_;
    std::vector<WarLogLine> log_;
};

} // namespace gridfire::ui::war_view
