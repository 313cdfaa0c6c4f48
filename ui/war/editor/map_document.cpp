#include "ui/war/editor/map_document.h"

#include "storage/disk/files.h"
#include "war/maps/drawing.h"
#include "war/maps/faults.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace gridfire::ui::editor {
namespace {

/// A played game gives its map, but is nothing to save that over.
QString fileToSaveOver(const QString& path)
{
    if (path.isEmpty())
        return {};
    const auto game = storage::readRecord(path);
    return game && game->moveCount() > 0 ? QString() : QFileInfo(path).absoluteFilePath();
}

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

/// It holds the whole map as it was and as it became, so no kind of change can be missed.
class MapDocument::Step : public QUndoCommand {
public:
    Step(MapDocument& document, storage::MapFile after, const void* tool)
        : document_(document), before_(document.map_), after_(std::move(after)), tool_(tool),
          number_(document.step_)
    {
    }

    void undo() override
    {
        document_.endStep();
        document_.show(before_);
    }
    void redo() override { document_.show(after_); }
    int id() const override { return tool_ != nullptr ? number_ : -1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Step&>(*other);
        if (next.tool_ != tool_)
            return false;
        after_ = next.after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    MapDocument& document_;
    storage::MapFile before_;
    storage::MapFile after_;
    const void* tool_;
    int number_;
};

MapDocument::MapDocument(const QString& dataFolder, const MapSource& source)
    : dataFolder_(dataFolder), file_(fileToSaveOver(source.file)),
      draft_(source.draft.isEmpty() ? storage::draftPathFor(dataFolder, file_) : source.draft),
      map_(source.map)
{
    // A stroke is many changes, and each write waits for the disk.
    draftDue_.setInterval(100);
    draftDue_.setSingleShot(true);
    connect(&draftDue_, &QTimer::timeout, this, &MapDocument::updateDraft);

    if (source.draft.isEmpty()) {
        saved_ = map_;
    } else if (QFileInfo::exists(file_)) {
        if (const auto original = storage::readMapFile(file_, storage::Check::Draft))
            saved_ = map_ = *original;
    }
    if (const auto draft = storage::readDraft(draft_); draft && draft->map != map_)
        history_.push(new Step(*this, draft->map, nullptr));
    else
        complaints_ = complaintsAbout(map_);
}

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read unchecked.
MapDocument::~MapDocument()
{
    disconnect();
    if (draftDue_.isActive())
        updateDraft();
}

void MapDocument::edit(const Change& change, const void* tool)
{
    storage::MapFile after = map_;
    change(after);
    settle(after.setup, map_.setup);
    if (after != map_)
        history_.push(new Step(*this, std::move(after), tool));
}

void MapDocument::show(const storage::MapFile& map)
{
    map_ = map;
    complaints_ = complaintsAbout(map_);
    if (!draftDue_.isActive())
        draftDue_.start();
    emit changed();
}

void MapDocument::updateDraft()
{
    if (!unsaved()) {
        QFile::remove(draft_);
        return;
    }
    const auto error = storage::writeDraft(draft_, {map_, file_});
    if (!std::exchange(draftFailed_, error.has_value()) && error)
        emit failed(*error);
}

bool MapDocument::wouldOverwrite() const
{
    if (!QFileInfo::exists(file_))
        return false;
    const auto bytes = storage::readBytes(file_);
    return !(bytes && saved_ && *bytes == encodeMap(*saved_));
}

void MapDocument::save()
{
    if (!file_.isEmpty())
        saveAs(file_);
    else if (const auto path = keepMap(dataFolder_, map_))
        noteSaved(*path);
    else
        emit failed(path.error());
}

void MapDocument::saveAs(const QString& path)
{
    if (const auto error = storage::writeAtomically(path, encodeMap(map_)))
        emit failed(*error);
    else
        noteSaved(path);
}

void MapDocument::noteSaved(const QString& path)
{
    file_ = QFileInfo(path).absoluteFilePath();
    saved_ = map_;
    endStep();
    draftDue_.stop();
    QFile::remove(std::exchange(draft_, storage::draftPathFor(dataFolder_, file_)));
    emit saved();
}

} // namespace gridfire::ui::editor
