#pragma once

#include "war/play/delegate.h"

#include <QMenu>

class QAbstractButton;

namespace gridfire::ui::war_view {

/// The general's help. Its signals come once the player has agreed that the game is marked as assisted.
class GeneralMenu : public QMenu {
    Q_OBJECT

public:
    /// It opens at the button, and its keys work for as long as the button is enabled.
    GeneralMenu(const control::SeatView& seat, QAbstractButton& button);

signals:
    void suggestionRequested();
    void takeOverRequested(gridfire::control::TakeOver extent);

private:
    void withConsent(const std::function<void()>& request);

    const control::SeatView& seat_;
};

} // namespace gridfire::ui::war_view
