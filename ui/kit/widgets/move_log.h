#pragma once

#include <QListWidget>

namespace gridfire::ui::kit {

/// The moves so far, newest at the bottom and in view. Each side has a marker of its own shape.
class MoveLog : public QListWidget {
    Q_OBJECT

public:
    enum class Side { Player, Enemy, Neither };

    explicit MoveLog(QWidget* parent = nullptr);

    void append(const QString& line, Side side);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
};

} // namespace gridfire::ui::kit
