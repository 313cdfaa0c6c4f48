#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace gridfire::ui::kit {

/// A chart's y axis.
struct ChartScale {
    const char* unit = ""; ///< Follows each number.
    double leastTop = 1;   ///< The axis goes higher only if a value does.
};

inline constexpr ChartScale kPercentScale{.unit = "%", .leastTop = 100};

/// One or two lines over whole-numbered x (rounds, shots, games), on a y axis from zero. Series differ
/// in dash and marker as well as colour, and a screen reader is told the gist of each.
class LineChart : public QWidget {
    Q_OBJECT

public:
    /// The first is drawn in the player's colour and the second in the enemy's.
    struct Series {
        QString name;
        std::vector<double> values; ///< At x = 1, 2, 3 and so on. None is negative.
    };

    /// A named line right across, to measure the series by.
    struct Level {
        QString name;
        double value = 0;
    };

    /// `title` is drawn above the lines, and is the accessible name.
    explicit LineChart(const QString& title, ChartScale scale = {});

    void setSeries(std::vector<Series> series);
    const std::vector<Series>& series() const { return series_; }

    /// The highest first. The y axis then spans only the series and the levels near them.
    void setLevels(std::vector<Level> levels);

    /// Draws a rule at that x. From then on the chart takes the focus and the arrow keys.
    void setMarkedX(int x);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// The x nearest a click or a drag, or next to the marked one for an arrow key.
    void clicked(int x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double topY() const { return lowY_ + stepY_ * stepsY_; }
    QString number(double value) const;
    QRectF plotArea() const;
    QPointF placeOf(const QRectF& plot, int x, double y) const;
    void drawAxes(QPainter& painter, const QRectF& plot) const;
    void drawLevels(QPainter& painter, const QRectF& plot) const;
    void drawLines(QPainter& painter, const QRectF& plot) const;
    void drawLegend(QPainter& painter) const;

    ChartScale scale_;
    std::vector<Series> series_;
    std::vector<Level> levels_;
    std::optional<int> markedX_;
    int lastX_ = 0;
    double lowY_ = 0;
    double stepY_ = 1;
    int stepsY_ = 1;
};

} // namespace gridfire::ui::kit
