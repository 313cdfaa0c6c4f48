#pragma once

#include "puzzle/play/match.h"
#include "ui/kit/settings/preferences.h"

#include <QPushButton>
#include <QTimer>

namespace gridfire::ui::puzzle_view {

/// Counts the seconds while the puzzle is on screen and its window in use. A click hides or shows the time.
class Clock : public QPushButton {
    Q_OBJECT

public:
    Clock(puzzle::Match& match, kit::Preferences& preferences);

protected:
    bool event(QEvent* event) override;

private:
    void refresh();

    puzzle::Match& match_;
    kit::Preferences& preferences_;
    QTimer second_{this};
};

} // namespace gridfire::ui::puzzle_view
