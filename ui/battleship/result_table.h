#pragma once

#include "battleship/observation.h"

#include <QWidget>

namespace gridfire::ui::battleship_view {

/// Shots, hits and accuracy of both sides.
class ResultTable : public QWidget {
    Q_OBJECT

public:
    explicit ResultTable(const battleship::Observation& view, QWidget* parent = nullptr);
};

} // namespace gridfire::ui::battleship_view
