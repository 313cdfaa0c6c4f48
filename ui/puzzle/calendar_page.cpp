#include "puzzle/rules/daily.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/puzzle/starting.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QTimer>

namespace gridfire::ui::puzzle_view {
namespace {

class DayButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::puzzle_view::CalendarPage)

public:
    DayButton()
    {
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    QDate day() const { return day_; }

    void setDay(QDate day, std::optional<int> seconds)
    {
        day_ = day;
        time_ = seconds ? PuzzleWords::time(*seconds) : QString();
        setEnabled(day <= QDate::currentDate());
        setAccessibleName(QLocale().toString(day));
        setAccessibleDescription(seconds ? tr("Solved in %1").arg(time_)
                                         : PuzzleWords::kind(puzzle::dailyKind(puzzle::toChrono(day))));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        const bool today = day_ == QDate::currentDate();
        const bool solved = !time_.isEmpty();
        const QColor fill = solved ? theme.accent : kit::withAlpha(theme.panel, isEnabled() ? 1 : 0.35);
        kit::SmoothPainter painter(this);
        const QPen edge = hasFocus() || underMouse()
                              ? QPen(theme.text, 2.5)
                              : QPen(kit::withAlpha(theme.border, isEnabled() ? 1 : 0.4));
        kit::drawBox(painter, QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 7, fill, edge);
        const QRect inside = rect().adjusted(9, 5, -9, -5);
        painter.setPen(solved        ? theme.onAccent
                       : today       ? theme.accent
                       : isEnabled() ? theme.text
                                     : theme.mutedText);
        painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom,
                         solved  ? "✓ " + time_
                         : today ? tr("Today")
                                 : QString());
        painter.setFont(kit::scaledFont(font(), 1.25, isEnabled() ? QFont::Bold : QFont::Normal));
        painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, QString::number(day_.day()));
    }

private:
    QDate day_;
    QString time_;
};

/// A month of daily puzzles, with the times of those that are solved. Any day up to today can be played.
class CalendarPage : public kit::Page {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::puzzle_view::CalendarPage)

public:
    explicit CalendarPage(shell::MainWindow& window)
    {
        setAccessibleName(tr("Calendar"));
        QPushButton* earlier = makeArrow("‹", tr("Previous month"), Qt::Key_PageUp, -1);
        QLayout* header =
            kit::makeRow({earlier, later_, kit::Gap{8}, {month_, 1}, streak_, kit::Gap{20}, longest_});
        QBoxLayout* column = kit::makeColumn({header, {makeDays(window), 1}}, {.margins = QMargins()});
        QWidget* content = kit::makePane(column);
        content->setMaximumSize(60 * fontMetrics().height(), 42 * fontMetrics().height());
        setLayout(kit::makeRow({content}));
        column->addWidget(new kit::BackButton(this), 0, Qt::AlignLeft); // Made now, to come last for Tab.
        refresh();

        opponents::readStandings(*this, window.controller().dataFolder(),
                                 [this](const storage::Standings& standings) {
                                     diary_ = puzzle::Diary(standings);
                                     refresh();
                                 });
        auto* pastMidnight = new QTimer(this);
        connect(pastMidnight, &QTimer::timeout, this, &CalendarPage::refresh);
        pastMidnight->start(std::chrono::minutes(1));
    }

protected:
    /// The arrows move from day to day, and on into the next month.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        static const std::map<int, int> steps{
            {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -7}, {Qt::Key_Down, 7}};
        const auto step = event->type() == QEvent::KeyPress
                              ? steps.find(static_cast<QKeyEvent*>(event)->key())
                              : steps.end();
        if (step != steps.end())
            goTo(static_cast<DayButton*>(watched)->day().addDays(step->second));
        return step != steps.end();
    }

private:
    QPushButton* makeArrow(const QString& text, const QString& name, Qt::Key key, int months)
    {
        QPushButton* arrow = kit::makeButton(text, key);
        arrow->setAccessibleName(name);
        arrow->setFixedWidth(2 * fontMetrics().height() + 8);
        return kit::onClick(arrow, this, [this, months] { goTo(cursor_.addMonths(months)); });
    }

    // The week starts on Monday in every land, since that is how the grades rise.
    QLayout* makeDays(shell::MainWindow& window)
    {
        constexpr int kMostWeeks = 6;
        auto* grid = new QGridLayout;
        grid->setSpacing(3);
        for (int weekday = 0; weekday < 7; ++weekday) {
            const QString name = QLocale().dayName(weekday + 1, QLocale::ShortFormat);
            const QString grade = PuzzleWords::grade(puzzle::kDailyWeek.at(weekday).grade);
            grid->addWidget(kit::makeLabel(name, kit::TextRole::Heading), 0, weekday, Qt::AlignHCenter);
            grid->addWidget(kit::makeLabel(grade, kit::TextRole::Muted), 1, weekday, Qt::AlignHCenter);
            grid->setColumnStretch(weekday, 1);
        }
        for (int index = 0; index < 7 * kMostWeeks; ++index) {
            DayButton* button = days_.emplace_back(new DayButton);
            button->installEventFilter(this);
            kit::onClick(button, &window, [&window, button] { playDaily(window, button->day()); });
            grid->addWidget(button, 2 + index / 7, index % 7);
            grid->setRowStretch(2 + index / 7, 1);
        }
        return grid;
    }

    void goTo(QDate day)
    {
        cursor_ = day;
        refresh();
        setFocus();
    }

    void refresh()
    {
        const QDate today = QDate::currentDate();
        cursor_ = std::min(cursor_, today);
        const QDate first(cursor_.year(), cursor_.month(), 1);
        QDate day = first.addDays(1 - first.dayOfWeek());
        for (DayButton* button : days_) {
            button->setDay(day, diary_.seconds(day));
            button->setVisible(day.month() == first.month());
            // Tab stops once in the month.
            button->setFocusPolicy(day == cursor_ ? Qt::StrongFocus : Qt::ClickFocus);
            if (day == cursor_)
                setFocusProxy(button);
            day = day.addDays(1);
        }
        month_->setText(puzzle::Wording::sentence(QLocale().standaloneMonthName(first.month())) + ' ' +
                        QString::number(first.year()));
        later_->setEnabled(first.addMonths(1) <= today);
        streak_->present(tr("Days in a row"), QString::number(diary_.streak(today)));
        longest_->present(tr("Longest streak"), QString::number(diary_.longestStreak()));
    }

    puzzle::Diary diary_;
    QDate cursor_ = QDate::currentDate();
    QLabel* month_ = kit::makeLabel({}, kit::TextRole::Title);
    QPushButton* later_ = makeArrow("›", tr("Next month"), Qt::Key_PageDown, 1);
    kit::Figure* streak_ = new kit::Figure;
    kit::Figure* longest_ = new kit::Figure;
    std::vector<DayButton*> days_;
};

} // namespace

void showCalendar(shell::MainWindow& window)
{
    window.navigator().showPage([&window] { return new CalendarPage(window); });
}

} // namespace gridfire::ui::puzzle_view
