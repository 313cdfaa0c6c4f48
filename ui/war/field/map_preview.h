#pragma once

#include "ui/kit/theme/art.h"
#include "war/rules/state.h"

#include <QWidget>

namespace gridfire::ui::war_view {

/// What a picture of a set-up shows: its ground, bases and goals, and the first seat's units.
war::Observation previewOf(const war::Setup& setup);

/// That picture, drawn as the game draws it.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    /// Its cells are those of a map `span` cells across that just fits, so that a bigger map looks bigger.
    /// With 0, every map fills it.
    explicit MapPreview(int span = 0) : span_(span) {}

    void present(const war::Setup& setup) { present(previewOf(setup)); }
    void present(const war::Observation& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int span_;
    war::Observation view_;
    kit::Art art_;
};

} // namespace gridfire::ui::war_view
