#pragma once

#include "ui/kit/widgets/card.h"
#include "ui/opponents/profile.h"
#include "ui/war/panel/unit_card.h"

class QLabel;

namespace gridfire::ui::war_view {

/// Tells of whatever the player points at or, while that is nothing, of the opponent and the map.
class Footnote : public kit::Card {
public:
    explicit Footnote(const opponents::Profile& opponent, QWidget* parent = nullptr);

    void present(const std::optional<UnitFacts>& unit, const QString& inspection, const QString& map);

private:
    QWidget* badge_;
    UnitCard* unit_;
    QLabel* text_;
};

} // namespace gridfire::ui::war_view
