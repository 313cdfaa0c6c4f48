#pragma once

#include "puzzle/rules/progress.h"
#include "ui/kit/theme/art.h"

#include <QWidget>

namespace gridfire::ui::puzzle_view {

/// The ships to find, each ticked off once it is whole on the grid.
class FleetList : public QWidget {
    Q_OBJECT

public:
    explicit FleetList(std::vector<int> fleet);

    void setProgress(const puzzle::Progress& progress);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<QRectF> berths(int width) const;

    std::vector<int> fleet_;
    std::vector<bool> found_;
    kit::Art art_;
};

} // namespace gridfire::ui::puzzle_view
