#pragma once

#include "ui/shell/result/game_result.h"

#include <QVariantAnimation>
#include <QWidget>

namespace gridfire::ui::result {

/// The coloured top of the result card, with the verdict on it and confetti for a winner.
class Banner : public QWidget {
public:
    explicit Banner(const GameResult& result, QWidget* parent = nullptr);

    /// Lets the confetti fall into place, once. Without this call it lies there from the start.
    void throwConfetti();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintConfetti(QPainter& painter) const;

    bool celebrated_;
    QVariantAnimation fall_;
};

} // namespace gridfire::ui::result
