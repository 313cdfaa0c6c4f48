#pragma once

#include "control/background_job.h"
#include "ui/kit/settings/preferences.h"
#include "ui/shell/result/game_result.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridfire::ui::result {

class ResultCard;

/// Dims a finished game's page and lays the result card over it. Folded, it is a bar below the page, which
/// makes room for it, so that all of the final position can be looked at.
class ResultOverlay : public QWidget {
    Q_OBJECT

public:
    /// `record` is a finished game, and `result` what resultOf() says of it. The overlay stays hidden until
    /// it is opened, but starts at once to read the history and to find the pending facts.
    ResultOverlay(storage::Record record, GameResult result, const QString& dataFolder,
                  control::Caches& caches, QWidget& page);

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
    void findFacts(control::Caches& caches);
    void retell();
    void place();

    storage::Record record_;
    GameResult result_;
    std::optional<storage::Standings> standings_;
    ResultCard* card_;
    QLabel* score_;
    QPushButton* rematch_ = nullptr;
    QWidget* bar_;
    bool folded_ = false;
    control::BackgroundJob judge_{this};
};

} // namespace gridfire::ui::result
