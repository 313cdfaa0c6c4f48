#pragma once

#include "ui/kit/widgets/status_line.h"
#include "war/ai/self_play.h"

#include <QFutureWatcher>
#include <QProgressBar>
#include <QThreadPool>

namespace gridfire::ui::editor {

/// Has the computer play a map on every core, and fills with each side's wins as they come in.
class FairnessBar : public QProgressBar {
    Q_OBJECT

public:
    FairnessBar();
    ~FairnessBar() override { games_.cancel(); }

    void start(const war::Setup& setup, Seat own);
    /// Stops, and forgets the results.
    void clear();

    bool running() const { return setup_ && value() < maximum(); }
    /// The one that the results are of.
    const std::optional<war::Setup>& setup() const { return setup_; }
    const war::Fairness& results() const { return results_; }
    kit::StatusLine::Message report() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QThreadPool pool_; ///< Qt paints with the global one, so the window would freeze while that is full.
    QFutureWatcher<war::Trial> games_;
    std::optional<war::Setup> setup_;
    Seat own_ = Seat::First;
    war::Fairness results_;
};

} // namespace gridfire::ui::editor
