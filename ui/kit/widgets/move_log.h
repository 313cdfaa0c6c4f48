#pragma once

#include <QListWidget>

namespace gridfire::ui::kit {

/// The moves so far, newest at the bottom and in view. Each side has a marker of its own shape.
class MoveLog : public QListWidget {
    Q_OBJECT

public:
    enum class Side { Player, Enemy, Neither };

    /// Strong is bold, in the colour of its side.
    enum class Stress { Quiet, Plain, Bold, Strong };

    explicit MoveLog(QWidget* parent = nullptr);

    void append(const QString& line, Side side, Stress stress = Stress::Plain);
    void removeOldest();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace gridfire::ui::kit
