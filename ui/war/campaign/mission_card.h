#pragma once

#include "record/record.h"
#include "ui/kit/widgets/card.h"

class QLabel;

namespace gridfire::ui::war_view {
class MapPreview;
} // namespace gridfire::ui::war_view

namespace gridfire::ui::campaign {

/// A mission before it is played: its ground, briefing, goal, opponent and medals.
class MissionCard : public kit::Card {
    Q_OBJECT

public:
    explicit MissionCard(QWidget* parent = nullptr);

    void present(const storage::Record& mission);

private:
    QLabel* title_;
    war_view::MapPreview* map_;
    QLabel* briefing_;
    QLabel* goal_;
    QLabel* terms_;
};

} // namespace gridfire::ui::campaign
