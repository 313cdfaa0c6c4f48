#pragma once

#include "ui/kit/theme/art.h"
#include "war/rules/state.h"

#include <QWidget>

namespace gridfire::ui::war_view {

/// A small picture of a set-up: its ground, its bases, and the first seat's units and goals.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    /// Its cells are those of a map `span` cells across that just fits, so that a bigger map looks bigger.
    /// With 0, every map fills it.
    explicit MapPreview(int span, QWidget* parent = nullptr) : QWidget(parent), span_(span) {}

    void present(const war::Setup& setup);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int span_;
    war::Setup setup_;
    kit::Art art_;
};

} // namespace gridfire::ui::war_view
