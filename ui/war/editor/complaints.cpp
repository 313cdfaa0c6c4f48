#include "ui/war/editor/map_document.h"
#include "war/maps/faults.h"

#include <QCoreApplication>

namespace gridfire::ui::editor {
namespace {

struct FaultWords {
    Q_DECLARE_TR_FUNCTIONS(FaultWords)

public:
    static constexpr auto kOfGround = std::to_array<std::pair<war::MapError, const char*>>({
        {war::MapError::BadBases, QT_TR_NOOP("The bases are too close together.")},
        {war::MapError::CornerNotPlains, QT_TR_NOOP("A base needs plains or road all round it.")},
        {war::MapError::NotSymmetric, QT_TR_NOOP("The map says that it is symmetric, and it is not.")},
        {war::MapError::NotConnected, QT_TR_NOOP("Some ground is cut off from the rest.")},
    });

    static QString of(war::FaultKind kind, bool own)
    {
        using Kind = war::FaultKind;
        switch (kind) {
        case Kind::TwoWeathers: return tr("The weather is both fixed and left to chance.");
        case Kind::NoArmy:
            return own ? tr("Your side needs units, or a base that can build them.")
                       : tr("The enemy needs units, or a base that can build them.");
        case Kind::TooManyUnits: return tr("This army has more units than the rules allow.");
        case Kind::CellTaken: return tr("A unit stands on another, or on the other side’s base.");
        case Kind::UnitNotInRules: return tr("These rules have no such unit.");
        case Kind::UnitOnBadGround: return tr("A unit stands where none can go.");
        case Kind::NoCells: return tr("A goal has no cells. Mark some on the map.");
        case Kind::GoalOnBadGround: return tr("A goal lies where no unit can go.");
        case Kind::TooFewRounds: return tr("A goal takes more rounds than it allows.");
        case Kind::GoalOnEnemyBase: return tr("A goal lies on the other side’s base.");
        case Kind::NoBaseToDestroy: return tr("A goal is to destroy a base that is missing.");
        case Kind::NothingToDestroy: return tr("A goal is to destroy units that are missing.");
        case Kind::AlreadyThere: return tr("A goal is met from the start.");
        case Kind::TooFewToReach:
        case Kind::TooFewToHold: return tr("A goal takes more units than its side can have.");
        case Kind::OutOfReach: return tr("A goal is out of reach: no unit can get there in time.");
        }
        return {};
    }
};

} // namespace

std::vector<Complaint> complaintsAbout(const storage::MapFile& map)
{
    std::vector<Complaint> complaints;
    for (const auto& [error, text] : FaultWords::kOfGround) {
        if (const CellSet cells = cellsAtFault(map.setup.map, error); !cells.empty())
            complaints.push_back({FaultWords::tr(text), cells});
    }
    for (const war::Fault& fault : faultsOf(map.setup)) {
        complaints.push_back({FaultWords::of(fault.kind, fault.seat == map.ownSeat()), fault.cells,
                              fault.kind != war::FaultKind::OutOfReach});
    }
    return complaints;
}

bool canBePlayed(const std::vector<Complaint>& complaints)
{
    return std::ranges::none_of(complaints, &Complaint::fatal);
}

} // namespace gridfire::ui::editor
