#pragma once

#include "control/ai_thread.h"
#include "war/play/war_seat_view.h"

namespace gridfire::control {

/// How long the general has the command of a person's army.
enum class TakeOver { None, Turn, Game };

/// The general at a person's service. It holds only that seat's view, so it knows what the person knows.
/// Using it marks the game as assisted.
class WarDelegate : public QObject {
    Q_OBJECT

public:
    explicit WarDelegate(WarSeatView& view) : view_(view) {}

    /// Asks what it would do with the rest of this turn.
    void suggest();

    TakeOver extent() const { return extent_; }
    void takeOver(TakeOver extent);
    /// Has it give its next few orders, if it has the command. The caller sets the pace.
    void proceed();
    /// Takes the command back, and withdraws any question.
    void stop();

signals:
    void suggested(const gridfire::war::Orders& orders);
    /// It waits for the next proceed().
    void paused();

private:
    void carryOut(const war::Orders& orders);

    WarSeatView& view_;
    AiThread thread_;
    TakeOver extent_ = TakeOver::None;
    bool givingOrders_ = false;
};

} // namespace gridfire::control
