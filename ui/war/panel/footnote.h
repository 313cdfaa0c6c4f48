#pragma once

#include "ui/kit/widgets/card.h"
#include "ui/opponents/profile.h"
#include "ui/war/words/words.h"
#include "war/rules/observation.h"

class QLabel;

namespace gridfire::ui::war_view {

struct UnitFacts {
    war::UnitType type;
    Army army;
    war::UnitStats stats;
    std::optional<war::UnitType> beats;
    std::optional<war::UnitType> fears;
    bool operator==(const UnitFacts&) const = default;
};

/// Of a type of the player's, upgrades included.
UnitFacts factsOf(const war::Observation& view, war::UnitType type);
/// Of the unit that is seen on the cell, with its wounds.
std::optional<UnitFacts> factsAt(const war::Observation& view, Cell cell);

/// Tells of whatever the player points at or, while that is nothing, of the opponent and the map.
class Footnote : public kit::Card {
    Q_OBJECT

public:
    explicit Footnote(opponents::Profile opponent);

    void present(const std::optional<UnitFacts>& unit, const QString& inspection, const QString& map);

private:
    class UnitCard;

    QWidget* badge_ = nullptr;
    UnitCard* unit_;
    QLabel* text_;
};

} // namespace gridfire::ui::war_view
