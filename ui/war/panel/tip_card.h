#pragma once

#include "ui/kit/widgets/card.h"

class QLabel;

namespace gridfire::ui::war_view {

/// One piece of advice, and a button that puts it away.
class TipCard : public kit::Card {
    Q_OBJECT

public:
    explicit TipCard(QWidget* parent = nullptr);

    /// Empty text hides the card.
    void present(const QString& tip);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
};

} // namespace gridfire::ui::war_view
