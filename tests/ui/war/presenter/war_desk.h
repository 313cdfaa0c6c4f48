#pragma once

#include "ui/kit/settings/settings.h"
#include "ui/war/presenter/war_presenter.h"
#include "war/scenario/computer_turn.h"
#include "war/scenario/scenario.h"

#include <QSettings>

namespace gridfire::test {

/// A game and a presenter of it, with fresh settings and no window. The computer moves only when told to.
class WarDesk {
public:
    using Commander = ui::war_view::Commander;

    explicit WarDesk(const storage::Record& record, ui::kit::Speed speed = ui::kit::Speed::Instant)
        : match(record)
    {
        QSettings().clear();
        preferences.set(ui::kit::kSpeedSetting, speed);
        seat(Seat::First);
    }

    /// Makes a fresh presenter for that seat, as the window does after its cover.
    void seat(Seat next)
    {
        onShow = next;
        presenter.emplace(view(), preferences);
    }

    ui::war_view::WarPresenter* operator->() { return &*presenter; }

    void click(std::string_view cell) { presenter->command(&Commander::activate, warCell(cell)); }
    void endTurn() { presenter->endTurn({}); }
    void letComputerPlay() { test::letComputerPlay(match); }

    control::WarSeatView& view() const { return match.viewOf(onShow); }
    std::string moves() const { return warMovesOf(match.record()); }
    QString status() const
    {
        return (presenter->status().detail + ' ' + presenter->status().headline).trimmed();
    }

    ui::kit::Preferences preferences;
    control::WarMatch match;
    Seat onShow = Seat::First;
    std::optional<ui::war_view::WarPresenter> presenter;
};

} // namespace gridfire::test
