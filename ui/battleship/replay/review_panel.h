#pragma once

#include "battleship/ai/review.h"
#include "battleship/rules/battle.h"

#include <QWidget>

#include <memory>

class QCheckBox;
class QLabel;
class QPushButton;

namespace gridfire::ui::kit {
class LineChart;
} // namespace gridfire::ui::kit

namespace gridfire::ui::replay {

class WorkBar;

/// Reviews one side's shots off the UI thread, then sums them up in figures, words and charts.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPanel(QWidget* parent = nullptr);

    /// Does nothing if that shooter is under review already. Until the first call the panel says that the
    /// odds are held back.
    void start(const battleship::Battle& battle, Seat shooter,
               const std::shared_ptr<battleship::OddsCache>& cache);

    /// Says why there is no review yet.
    void withhold(const QString& reason);
    /// Who won, above the figures.
    void setOutcome(const QString& outcome);
    /// Goes there once the review is done, unless the viewer has moved on by then.
    void openAtFirstMistake() { opensAtMistake_ = true; }

    /// Nothing until it is done.
    const std::optional<battleship::Review>& review() const { return review_; }
    bool wantsOdds() const;
    /// Marks on the charts how many shots have been fired.
    void markShot(int fired);

signals:
    void reviewed();
    void wantsOddsChanged();
    /// Counted from 1.
    void shotChosen(int shot);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeReview(const battleship::Review& review);
    void showFigures();
    void showCharts();
    void goToNextMistake();

    std::optional<battleship::Review> review_;
    int fired_ = 0;
    std::optional<Seat> shooter_;
    bool opensAtMistake_ = false;
    QLabel* outcome_;
    QLabel* summary_;
    WorkBar* bar_;
    QWidget* figures_;
    QWidget* details_;
    QPushButton* nextMistake_;
    QCheckBox* odds_;
    kit::LineChart* hits_;
    kit::LineChart* chances_;
};

} // namespace gridfire::ui::replay
