#pragma once

#include <QSlider>

#include <vector>

namespace gridfire::ui::replay {

/// A slider that jumps to wherever it is pressed, and can flag some of its values.
class Scrubber : public QSlider {
    Q_OBJECT

public:
    explicit Scrubber(QWidget* parent = nullptr);

    void setFlags(std::vector<int> values);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QPointF placeOf(int value) const;

    std::vector<int> flags_;
};

} // namespace gridfire::ui::replay
