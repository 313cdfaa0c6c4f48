#include "ui/puzzle/calendar_page.h"

#include "puzzle/rules/daily.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/back_button.h"
#include "ui/kit/widgets/figure.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/puzzle/starting.h"
#include "ui/shell/main_window.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QTimer>

namespace gridfire::ui::puzzle_view {

class DayButton : public QPushButton {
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
        const auto [side, grade] = puzzle::dailyKind(puzzle::toChrono(day));
        setAccessibleName(QLocale().toString(day));
        setAccessibleDescription(seconds ? CalendarPage::tr("Solved in %1").arg(time_)
                                         : PuzzleWords::kind({{side, side}, grade}));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        const bool today = day_ == QDate::currentDate();
        const bool solved = !time_.isEmpty();
        const QColor fill = solved ? theme.accent : kit::withAlpha(theme.panel, isEnabled() ? 1 : 0.35);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() || underMouse()
                           ? QPen(theme.text, 2.5)
                           : QPen(kit::withAlpha(theme.border, isEnabled() ? 1 : 0.4)));
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
        const QRect inside = rect().adjusted(9, 5, -9, -5);
        painter.setPen(solved        ? theme.onAccent
                       : today       ? theme.accent
                       : isEnabled() ? theme.text
                                     : theme.mutedText);
        painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom,
                         solved  ? "✓ " + time_
                         : today ? CalendarPage::tr("Today")
                                 : QString());
        painter.setFont(kit::scaledFont(font(), 1.25, isEnabled() ? QFont::Bold : QFont::Normal));
        painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, QString::number(day_.day()));
    }

private:
    QDate day_;
    QString time_;
};

CalendarPage::CalendarPage(const QString& dataFolder)
    : month_(kit::makeLabel({}, kit::TextRole::Title)), later_(kit::makeButton("›", Qt::Key_PageDown)),
      streak_(new kit::Figure), longest_(new kit::Figure)
{
    setAccessibleName(tr("Calendar"));
    QPushButton* earlier = kit::makeButton("‹", Qt::Key_PageUp);
    earlier->setAccessibleName(tr("Previous month"));
    later_->setAccessibleName(tr("Next month"));
    auto* header = new QHBoxLayout;
    for (QPushButton* arrow : {earlier, later_}) {
        arrow->setFixedWidth(2 * fontMetrics().height() + 8);
        header->addWidget(arrow);
        connect(arrow, &QPushButton::clicked, this,
                [this, arrow] { goTo(cursor_.addMonths(arrow == later_ ? 1 : -1)); });
    }
    header->addSpacing(8);
    header->addWidget(month_, 1);
    header->addWidget(streak_);
    header->addSpacing(20);
    header->addWidget(longest_);

    auto* content = new QWidget;
    content->setMaximumSize(60 * fontMetrics().height(), 42 * fontMetrics().height());
    (new QHBoxLayout(this))->addWidget(content);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(header);
    column->addLayout(makeDays(), 1);
    column->addWidget(new kit::BackButton(this), 0, Qt::AlignLeft);
    refresh();

    opponents::readStandings(*this, dataFolder, [this](const storage::Standings& standings) {
        diary_ = puzzle::Diary(standings);
        refresh();
    });
    auto* pastMidnight = new QTimer(this);
    connect(pastMidnight, &QTimer::timeout, this, &CalendarPage::refresh);
    pastMidnight->start(std::chrono::minutes(1));
}

// The week starts on Monday in every land, since that is how the grades rise.
QLayout* CalendarPage::makeDays()
{
    constexpr int kMostWeeks = 6;
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (int weekday = 0; weekday < 7; ++weekday) {
        const puzzle::Grade grade = puzzle::kDailyWeek.at(weekday).grade;
        grid->addWidget(
            kit::makeLabel(QLocale().dayName(weekday + 1, QLocale::ShortFormat), kit::TextRole::Heading), 0,
            weekday, Qt::AlignHCenter);
        grid->addWidget(kit::makeLabel(PuzzleWords::grade(grade), kit::TextRole::Muted), 1, weekday,
                        Qt::AlignHCenter);
        grid->setColumnStretch(weekday, 1);
    }
    for (int index = 0; index < 7 * kMostWeeks; ++index) {
        DayButton* button = days_.emplace_back(new DayButton);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, button] { emit dayChosen(button->day()); });
        grid->addWidget(button, 2 + index / 7, index % 7);
        grid->setRowStretch(2 + index / 7, 1);
    }
    return grid;
}

void CalendarPage::goTo(QDate day)
{
    cursor_ = day;
    refresh();
    setFocus();
}

void CalendarPage::refresh()
{
    const QDate today = QDate::currentDate();
    cursor_ = std::min(cursor_, today);
    const QDate first(cursor_.year(), cursor_.month(), 1);
    QDate day = first.addDays(1 - first.dayOfWeek());
    for (DayButton* button : days_) {
        button->setDay(day, diary_.seconds(day));
        button->setVisible(day.month() == first.month());
        button->setFocusPolicy(day == cursor_ ? Qt::StrongFocus
                                              : Qt::ClickFocus); // Tab stops once in the month.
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

bool CalendarPage::eventFilter(QObject* watched, QEvent* event)
{
    static const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -7}, {Qt::Key_Down, 7}};
    const auto step =
        event->type() == QEvent::KeyPress ? steps.find(static_cast<QKeyEvent*>(event)->key()) : steps.end();
    if (step != steps.end())
        goTo(static_cast<DayButton*>(watched)->day().addDays(step->second));
    return step != steps.end();
}

void showCalendar(shell::MainWindow& window)
{
    window.navigator().showPage([&window] {
        auto* page = new CalendarPage(window.controller().dataFolder());
        QObject::connect(page, &CalendarPage::dayChosen, &window,
                         [&window](QDate day) { playDaily(window, day); });
        return page;
    });
}

} // namespace gridfire::ui::puzzle_view
