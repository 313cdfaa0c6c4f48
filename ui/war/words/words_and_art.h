#pragma once

// What each unit and terrain is called, and how it is drawn. The rows are in the order of the core's tables.

#include "ui/war/field/field_colours.h"
#include "war/rules/terrain.h"
#include "war/rules/unit_types.h"

#include <QCoreApplication>

namespace gridfire::ui::war_view {

/// For Words::tr().
using Phrase = const char*;

/// A unit is drawn from own_NAME.svg and enemy_NAME.svg in resources/art/war.
struct UnitWords {
    Phrase name = war::required<Phrase>();
    Phrase own = war::required<Phrase>();
    Phrase enemy = war::required<Phrase>();
    Phrase goalToDestroy = war::required<Phrase>();
    Phrase enemyGoalToDestroy = war::required<Phrase>();
    Phrase goalToBring = war::required<Phrase>();
    // Parts of a turning point.
    Phrase victims = war::required<Phrase>();
    Phrase lostTo = war::required<Phrase>();
    Phrase lostToUnscouted = war::required<Phrase>();
    Phrase destroyed = war::required<Phrase>();
};

/// The drawings of a terrain, in resources/art/war.
struct TerrainArt {
    QColor FieldColours::*floor = war::required<QColor FieldColours::*>();
    const char* drawing = war::required<const char*>();
    const char* joint = war::required<const char*>(); ///< It stands on the edge between two such cells.
    int jointRadius = war::required<int>();
    int jointX = war::required<int>(); ///< How far along an upper or lower edge.
};

/// For ground that lies flat, and takes its shape from its neighbours.
inline constexpr TerrainArt kPaintedByCode{&FieldColours::plains, nullptr, nullptr, 0, 0};

struct TerrainWords {
    Phrase name = war::required<Phrase>();
    Phrase halts = nullptr;   ///< Null unless it is slow or impassable.
    Phrase refusal = nullptr; ///< Null unless it is impassable.
    TerrainArt art = war::required<TerrainArt>();
};

class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static constexpr war::PerUnitType<UnitWords> kUnits{
        UnitWords{
            .name = QT_TR_NOOP("Soldier"),
            //: This and the names like it are always the subject of a sentence, and stand first in it.
            .own = QT_TR_NOOP("Your soldier"),
            .enemy = QT_TR_NOOP("Enemy soldier"),
            .goalToDestroy = QT_TR_NOOP("Destroy every enemy soldier"),
            //: It follows "The other side's orders:".
            .enemyGoalToDestroy = QT_TR_NOOP("wipe out your soldiers"),
            //: %1 is a list of cells.
            .goalToBring = QT_TR_N_NOOP("Bring %n soldier(s) to %1"),
            //: The %1 of "you lost %1" and "destroyed %1".
            .victims = QT_TR_N_NOOP("%n soldier(s)"),
            .lostTo = QT_TR_NOOP("you lost %1 to soldiers"),
            .lostToUnscouted = QT_TR_NOOP("you lost %1 to soldiers that you had not scouted"),
            .destroyed = QT_TR_NOOP("your soldiers destroyed %1"),
        },
        UnitWords{
            .name = QT_TR_NOOP("Tank"),
            .own = QT_TR_NOOP("Your tank"),
            .enemy = QT_TR_NOOP("Enemy tank"),
            .goalToDestroy = QT_TR_NOOP("Destroy every enemy tank"),
            .enemyGoalToDestroy = QT_TR_NOOP("wipe out your tanks"),
            .goalToBring = QT_TR_N_NOOP("Bring %n tank(s) to %1"),
            .victims = QT_TR_N_NOOP("%n tank(s)"),
            .lostTo = QT_TR_NOOP("you lost %1 to tanks"),
            .lostToUnscouted = QT_TR_NOOP("you lost %1 to tanks that you had not scouted"),
            .destroyed = QT_TR_NOOP("your tanks destroyed %1"),
        },
        UnitWords{
            .name = QT_TR_NOOP("Artillery"),
            .own = QT_TR_NOOP("Your artillery"),
            .enemy = QT_TR_NOOP("Enemy artillery"),
            .goalToDestroy = QT_TR_NOOP("Destroy every enemy gun"),
            .enemyGoalToDestroy = QT_TR_NOOP("wipe out your guns"),
            .goalToBring = QT_TR_N_NOOP("Bring %n gun(s) to %1"),
            .victims = QT_TR_N_NOOP("%n gun(s)"),
            .lostTo = QT_TR_NOOP("you lost %1 to guns"),
            .lostToUnscouted = QT_TR_NOOP("you lost %1 to guns that you had not scouted"),
            .destroyed = QT_TR_NOOP("your guns destroyed %1"),
        },
        UnitWords{
            .name = QT_TR_NOOP("Scout"),
            .own = QT_TR_NOOP("Your scout"),
            .enemy = QT_TR_NOOP("Enemy scout"),
            .goalToDestroy = QT_TR_NOOP("Destroy every enemy scout"),
            .enemyGoalToDestroy = QT_TR_NOOP("wipe out your scouts"),
            .goalToBring = QT_TR_N_NOOP("Bring %n scout(s) to %1"),
            .victims = QT_TR_N_NOOP("%n scout(s)"),
            .lostTo = QT_TR_NOOP("you lost %1 to scouts"),
            .lostToUnscouted = QT_TR_NOOP("you lost %1 to scouts that you had not spotted"),
            .destroyed = QT_TR_NOOP("your scouts destroyed %1"),
        },
        UnitWords{
            .name = QT_TR_NOOP("Antitank"),
            .own = QT_TR_NOOP("Your antitank team"),
            .enemy = QT_TR_NOOP("Enemy antitank team"),
            .goalToDestroy = QT_TR_NOOP("Destroy every enemy antitank team"),
            .enemyGoalToDestroy = QT_TR_NOOP("wipe out your antitank teams"),
            .goalToBring = QT_TR_N_NOOP("Bring %n antitank team(s) to %1"),
            .victims = QT_TR_N_NOOP("%n antitank team(s)"),
            .lostTo = QT_TR_NOOP("you lost %1 to antitank teams"),
            .lostToUnscouted = QT_TR_NOOP("you lost %1 to antitank teams that you had not scouted"),
            .destroyed = QT_TR_NOOP("your antitank teams destroyed %1"),
        },
    };

    static constexpr war::PerTerrain<TerrainWords> kTerrain{
        TerrainWords{.name = QT_TR_NOOP("plains"), .art = kPaintedByCode},
        TerrainWords{
            .name = QT_TR_NOOP("forest"),
            //: %1 is "Your tank" or the like.
            .halts = QT_TR_NOOP("%1 halts: a forest ahead would slow it down."),
            .art = {&FieldColours::forestFloor, "war/forest", "war/tree", 11, 20},
        },
        TerrainWords{
            .name = QT_TR_NOOP("mountain"),
            .halts = QT_TR_NOOP("%1 halts: a mountain is in the way."),
            .refusal = QT_TR_NOOP("No unit can enter a mountain."),
            .art = {&FieldColours::rock, "war/mountain", "war/crag", 14, 27},
        },
        TerrainWords{
            .name = QT_TR_NOOP("water"),
            .halts = QT_TR_NOOP("%1 halts: water is in the way."),
            .refusal = QT_TR_NOOP("No unit can enter water."),
            .art = kPaintedByCode,
        },
        TerrainWords{.name = QT_TR_NOOP("road"), .art = kPaintedByCode},
        TerrainWords{.name = QT_TR_NOOP("bridge"), .art = kPaintedByCode},
    };

    static const UnitWords& of(war::UnitType type) { return kUnits[type]; }
    static const TerrainWords& of(war::Terrain terrain) { return kTerrain[terrain]; }
};

} // namespace gridfire::ui::war_view
