#pragma once

#include "battleship/ai/odds_cache.h"
#include "control/background_job.h"
#include "ui/kit/settings/preferences.h"
#include "ui/shell/result/story.h"

#include <QWidget>

#include <memory>

class QLabel;
class QPushButton;

namespace gridfire::ui::result {

class ResultCard;

/// Dims a finished game's page and lays the result card over it. Folded, it is a bar below the page, which
/// makes room for it, so that all of the final position can be looked at.
class ResultOverlay : public QWidget {
    Q_OBJECT

public:
    /// `record` is a finished game, and `game` the look back on it. The overlay stays hidden until it is
    /// opened, but starts at once to read the history and to judge the shots.
    ResultOverlay(storage::Record record, Retrospect game, const QString& dataFolder,
                  const std::shared_ptr<battleship::OddsCache>& cache, QWidget& page);

    /// Opens after a pause for the last explosion, as long as the settings have it.
    void openSoon(const kit::Preferences& preferences);
    void open();
    void fold();

    /// In a network game, the verdict and the other fleet come after the end.
    void catchUp(const storage::Record& record, Rematch rematch);

    ResultCard& card() const { return *card_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeBar();
    void judgeShots(const std::shared_ptr<battleship::OddsCache>& cache);
    void retell();
    void place();

    storage::Record record_;
    Retrospect game_;
    Findings findings_;
    ResultCard* card_;
    QLabel* score_;
    QPushButton* rematch_ = nullptr;
    QWidget* bar_;
    bool folded_ = false;
    control::BackgroundJob judge_{this};
};

} // namespace gridfire::ui::result
