#pragma once

#include "battleship/play/advisor.h"
#include "battleship/play/battleship_seat_view.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gridfire::ui::battleship_view {

/// Hint and Show odds, for whoever is to fire, beside a line that says what they cost.
class AdviceBar : public QWidget {
    Q_OBJECT

public:
    AdviceBar(control::BattleshipSeatView& match, std::shared_ptr<battleship::OddsCache> cache);

    /// Nothing unless they are switched on.
    std::optional<battleship::Odds> odds() const;
    std::vector<Cell> hints() const;

    /// To be called when the hit map that the advice was for has changed, or is no longer the mover's.
    void renew();

signals:
    void changed();
    void hinted(gridfire::Cell best);
    void remarked(const QString& remark);

private:
    void ask(int hintCount);
    void askForOdds();
    /// Says what it did.
    QString markHintedVolley();
    void take(const control::Advice& advice);

    control::BattleshipSeatView& match_;
    control::Advisor advisor_;
    control::Advice advice_;
    QLabel* cost_;
    QPushButton* odds_;
};

} // namespace gridfire::ui::battleship_view
