#pragma once

#include "puzzle/record/summary.h"
#include "ui/kit/widgets/page.h"

class QLabel;
class QPushButton;

namespace gridfire::ui::kit {
class Figure;
} // namespace gridfire::ui::kit

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::puzzle_view {

class DayButton;

/// A month of daily puzzles, with the times of those that are solved. Any day up to today can be played.
class CalendarPage : public kit::Page {
    Q_OBJECT

public:
    explicit CalendarPage(const QString& dataFolder);

signals:
    void dayChosen(QDate day);

protected:
    /// The arrows move from day to day, and on into the next month.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeDays();
    void goTo(QDate day);
    void refresh();

    puzzle::Diary diary_;
    QDate cursor_ = QDate::currentDate();
    QLabel* month_;
    QPushButton* later_;
    kit::Figure* streak_;
    kit::Figure* longest_;
    std::vector<DayButton*> days_;
};

void showCalendar(shell::MainWindow& window);

} // namespace gridfire::ui::puzzle_view
