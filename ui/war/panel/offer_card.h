#pragma once

#include "ui/kit/widgets/card.h"

namespace gridfire::ui::war_view {

/// The computer's offer to surrender. It is no dialog, so that the player can look round before answering.
class OfferCard : public kit::Card {
    Q_OBJECT

public:
    explicit OfferCard(QWidget* parent = nullptr);

signals:
    void accepted();
    void declined();
};

} // namespace gridfire::ui::war_view
