#pragma once

#include "war/rules/observation.h"

#include <QLabel>

namespace gridfire::ui::war_view {

/// Build, Move and Attack as three arrows, with the open one filled.
class PhaseBar : public QLabel {
    Q_OBJECT

public:
    explicit PhaseBar(QWidget* parent = nullptr);

    void setPhase(std::optional<war::Phase> phase);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<war::Phase> phase_;
};

} // namespace gridfire::ui::war_view
