#pragma once

#include "battleship/rules/fleet.h"
#include "ui/kit/theme/art.h"

#include <QWidget>

#include <optional>

namespace gridfire::ui::battleship_view {

/// A small board with one way to lay the fleet out, to show how crowded the sea will be.
class FleetPreview : public QWidget {
    Q_OBJECT

public:
    explicit FleetPreview(QWidget* parent = nullptr);

    /// With no fleet the sea is empty and crossed out.
    void present(const battleship::Rules& rules, const std::optional<battleship::Fleet>& fleet);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintShips(QPainter& painter) const;

    battleship::Rules rules_ = battleship::russianRules();
    std::optional<battleship::Fleet> fleet_;
    kit::Art art_;
};

} // namespace gridfire::ui::battleship_view
