#pragma once

#include "ui/kit/theme/art.h"
#include "war/rules/observation.h"

#include <QLabel>

namespace gridfire::ui::war_view {

/// The map's villages in a row: the player's, the free ones, and the enemy's. Hidden on a map with none.
class VillageBar : public QLabel {
    Q_OBJECT

public:
    explicit VillageBar(QWidget* parent = nullptr);

    void present(const war::Observation& view);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    kit::Art art_;
    int own_ = 0;
    int enemy_ = 0;
    int all_ = 0;
};

} // namespace gridfire::ui::war_view
