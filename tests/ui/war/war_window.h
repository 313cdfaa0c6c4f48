#pragma once

#include "ui/board/board_view.h"
#include "ui/kit/widgets/page.h"
#include "ui/support/game_window.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/presenter/war_presenter.h"
#include "war/play/war_seat_view.h"
#include "war/scenario/scenario.h"

#include <QListView>

namespace gridfire::test {

/// The real window with a game of State of War in it, and cells named as a player would: "B7".
class WarWindow : public GameWindow {
public:
    explicit WarWindow(const storage::Record& record);

    control::WarSeatView& game() const { return seatView<control::WarSeatView>(); }
    const war::Observation& view() const { return game().observation(); }
    ui::kit::Page& page() const;
    /// Whether the player's turn is on show, so that a click is an order.
    bool commanding() const { return button("End turn") != nullptr; }
    ui::war_view::BattlefieldScene& scene() const;

    void click(Cell cell, Qt::MouseButton mouseButton = Qt::LeftButton);
    void click(std::string_view cell) { click(warCell(cell)); }
    void clickWith(std::string_view cell, Qt::KeyboardModifiers modifiers) const;
    void doubleClick(std::string_view cell) const;
    void drag(std::string_view from, std::string_view to) const;
    /// After a resize Qt lays a list out on a timer, which a picture would race. A question does it at once.
    void layOutTheLog() const
    {
        for (const auto* log : window().findChildren<QListView*>())
            log->indexAt({});
        settle();
    }

    void hover(Cell cell) const;
    void hover(std::string_view cell) const { hover(warCell(cell)); }
    QString label(std::string_view cell) const;

    QStringList log() const;
    std::string lastMove() const;
    QImage picture() const;
};

} // namespace gridfire::test
