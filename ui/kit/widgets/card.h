#pragma once

#include <QFrame>

namespace gridfire::ui::kit {

/// A rounded panel.
class Card : public QFrame {
    Q_OBJECT

public:
    using QFrame::QFrame;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace gridfire::ui::kit
