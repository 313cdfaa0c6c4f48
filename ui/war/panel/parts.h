#pragma once

#include "ui/kit/widgets/page.h"
#include "ui/war/presenter/war_presenter.h"

namespace gridfire::ui::war_view {

// The parts of the side panel that follow the presenter by themselves.

/// The state of the war at a glance: round, weather, resources, army, both bases and the goal.
QWidget* makeOverview(const WarPresenter& presenter);
/// Build, Move and Attack as three arrows, with the open one filled.
QWidget* makePhaseBar(const WarPresenter& presenter);
/// The map's villages in a row: the player's, the free ones, and the enemy's. Hidden on a map with none.
QWidget* makeVillageBar(const WarPresenter& presenter);

/// One piece of advice, and a button that puts it away.
QWidget* makeTipCard(WarPresenter& presenter);
/// The computer's offer to surrender. It is no dialog, so that the player can look round before answering.
QWidget* makeOfferCard(WarPresenter& presenter, QWidget& page);
/// A scenario's title, its goals and what is left of them. The briefing and a fresh start are one click away.
/// Null for any other game.
QWidget* makeGoalCard(const WarPresenter& presenter, kit::Page& page);

} // namespace gridfire::ui::war_view
