#pragma once

#include "ui/battleship/waters/sights.h"

#include <QWidget>

namespace gridfire::ui::battleship_view {

/// Whose waters these are, and a tag in the colour of the board's frame: "Fire here".
class WatersTitle : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setText(const QString& text);
    void setRole(WatersRole role);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    WatersRole role_ = WatersRole::Idle;
};

} // namespace gridfire::ui::battleship_view
