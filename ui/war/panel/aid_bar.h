#pragma once

#include "ui/war/presenter/stage.h"
#include "war/play/delegate.h"

#include <QWidget>

class QPushButton;

namespace gridfire::ui::war_view {

/// A quiet row of what helps the player and gives no order of theirs: threats, the general and the log.
class AidBar : public QWidget {
    Q_OBJECT

public:
    explicit AidBar(const control::SeatView& seat, QWidget* parent = nullptr);

    void present(const Controls& state, bool logShown);

signals:
    void threatsToggled();
    void logToggled();
    /// These two come once the player has agreed that the game is marked as assisted.
    void suggestionRequested();
    void takeOverRequested(gridfire::control::TakeOver extent);

private:
    void offerTakeOver();
    void withConsent(const std::function<void()>& request);

    const control::SeatView& seat_;
    QPushButton* threats_;
    QPushButton* suggest_;
    QPushButton* takeOver_;
    QPushButton* log_;
};

} // namespace gridfire::ui::war_view
