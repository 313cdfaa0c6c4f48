#pragma once

#include "control/background_job.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/page.h"
#include "ui/shell/result/game_result.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridfire::ui::result {

class ResultCard;

/// Stands the result card beside a finished game, in the place of its page's side panel. Folded, it is a bar
/// below the page. The page makes room for either, so that nothing of the last position is hidden.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    /// `record` is a finished game, and `result` what resultOf() says of it. The panel stays hidden until
    /// it is opened, but starts at once to read the history and to find the pending facts.
    ResultPanel(storage::Record record, GameResult result, const QString& dataFolder, control::Caches& caches,
                kit::Page& page);

    /// Opens after a pause for the last explosion, as long as the settings have it.
    void openSoon(const kit::Preferences& preferences);
    void open();
    void fold();

    /// In a network game, the verdict and the other fleet come after the end.
    void catchUp(const storage::Record& record, Rematch rematch);

    ResultCard& card() const { return *card_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeBar();
    void findFacts(control::Caches& caches);
    void retell();
    void setFolded(bool folded);
    void place();

    kit::Page& page_;
    storage::Record record_;
    GameResult result_;
    std::optional<storage::Standings> standings_;
    ResultCard* card_;
    QLabel* score_;
    QPushButton* rematch_ = nullptr;
    QWidget* bar_;
    QWidget* column_; ///< The card, over the conversation with a friend.
    bool folded_ = false;
    control::BackgroundJob judge_{this};
};

} // namespace gridfire::ui::result
