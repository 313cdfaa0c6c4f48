#pragma once

#include "ui/kit/theme/art.h"
#include "war/map.h"

#include <QWidget>

namespace gridfire::ui::war_view {

/// A small picture of a map. Cells are as large on every map, so that a bigger map looks bigger.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    explicit MapPreview(QWidget* parent = nullptr);

    void present(const war::Map& map);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    war::Map map_;
    kit::Art art_;
};

} // namespace gridfire::ui::war_view
