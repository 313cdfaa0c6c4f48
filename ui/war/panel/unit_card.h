#pragma once

#include "ui/kit/theme/art.h"
#include "ui/war/words/war_names.h"

#include <QWidget>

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

/// A type of unit in pictures: its figures, and what it beats and fears.
class UnitCard : public QWidget {
    Q_OBJECT

public:
    /// Nothing hides it.
    void present(const std::optional<UnitFacts>& facts);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    kit::Art art_;
    UnitFacts facts_{};
};

} // namespace gridfire::ui::war_view
