#pragma once

#include <QPushButton>

namespace gridfire::ui::replay {

/// A button with one of a tape deck's symbols on it, drawn in the theme's ink.
class TransportButton : public QPushButton {
    Q_OBJECT

public:
    enum class Symbol { Start, Previous, Play, Pause, Next, End };

    explicit TransportButton(Symbol symbol, QWidget* parent = nullptr);

    /// The name and the tooltip follow.
    void setSymbol(Symbol symbol);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Symbol symbol_;
};

} // namespace gridfire::ui::replay
