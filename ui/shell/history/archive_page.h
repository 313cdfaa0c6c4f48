#pragma once

#include "control/background_job.h"
#include "storage/disk/history.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/kit/widgets/page.h"

class QBoxLayout;
class QLabel;
class QStackedLayout;
class QTreeView;

namespace gridfire::ui::history {

/// The frame of a page about past games: a title, a body or a notice in its place, and a row of buttons.
class ArchivePage : public kit::Page {
    Q_OBJECT

public:
    /// True until the games have been read.
    bool loading() const { return job_.busy(); }

protected:
    ArchivePage(const QString& title, const QString& dataFolder);

    /// Reads the history off the UI thread, then calls takeGames().
    void load();
    /// Every game, the latest first.
    virtual void takeGames(std::vector<storage::GameSummary> games) = 0;

    void setBody(QWidget* body);
    void showBody();
    void showNotice(const QString& headline, const QString& detail);

    const storage::History& history() const { return history_; }
    /// To the right of the title.
    QBoxLayout& header() const { return *header_; }
    /// To the right of the Back button.
    QBoxLayout& footer() const { return *footer_; }
    QPushButton& backButton() const { return *back_; }

private:
    storage::History history_;
    control::BackgroundJob job_;
    QBoxLayout* header_;
    QStackedLayout* middle_;
    QPushButton* back_;
    QBoxLayout* footer_;
    QLabel* headline_;
    QLabel* detail_;
};

/// Flat, with roomy striped rows, for use on a card.
void giveTableLook(QTreeView& table);

/// A tooltip that shows `text` as it is, even a name that looks like markup.
QString plainToolTip(const QString& text);

enum HistoryColumn { DateColumn, GameColumn, RulesColumn, OpponentColumn, ResultColumn, LengthColumn };
using PathTaker = std::function<void(const QString& path)>;
/// The cursor starts on the game at `currentPath`, or else on the latest.
ArchivePage* makeHistoryPage(const QString& dataFolder, const QString& currentPath = {},
                             PathTaker replay = {});
ArchivePage* makeStatisticsPage(const QString& dataFolder);

/// How many of the latest games a chart shows.
inline constexpr std::ptrdiff_t kTrendPoints = 100;
/// The line of each value's mean with those just before it.
kit::LineChart::Series averageOf(const std::vector<double>& values);

} // namespace gridfire::ui::history
