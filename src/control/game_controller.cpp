#include "control/game_controller.h"

#include "control/battleship_match.h"
#include "control/habit_source.h"
#include "control/war_match.h"

namespace gridfire::control {

GameController::GameController(const QString& dataFolder, QObject* parent)
    : QObject(parent), dataFolder_(dataFolder), autosave_(dataFolder),
      oddsCache_(std::make_shared<battleship::OddsCache>())
{
    beatTimer_.setSingleShot(true);
    connect(&beatTimer_, &QTimer::timeout, this, &GameController::advance);
    connect(&autosave_, &storage::Autosave::settled, this, &GameController::advance);
}

void GameController::start(const storage::Record& record)
{
    autosave_.begin(record);
    adopt(makeMatch(record));
}

bool GameController::wouldCutShort(const storage::Record& record)
{
    const bool sameKind = match_ != nullptr && match_->record().kind() == record.kind();
    const auto current = sameKind ? match_->record() : autosave_.peek(record.kind());
    return current && !storage::continues(record, *current) && makeMatch(*current)->underWay();
}

bool GameController::resume(std::optional<storage::GameKind> kind)
{
    const auto record = kind ? autosave_.resume(*kind) : autosave_.resumeLatest();
    if (record)
        adopt(makeMatch(*record));
    return record.has_value();
}

void GameController::close()
{
    adopt(nullptr);
}

void GameController::setBeat(std::chrono::milliseconds beat)
{
    if (std::exchange(beat_, beat) > beat && beatTimer_.isActive())
        beatTimer_.start(beat);
}

std::unique_ptr<Match> GameController::makeMatch(const storage::Record& record) const
{
    if (record.kind() == storage::GameKind::War)
        return std::make_unique<WarMatch>(record);
    return std::make_unique<BattleshipMatch>(record, oddsCache_,
                                             learning_ ? habitsFromHistory(dataFolder_) : nullptr);
}

void GameController::adopt(std::unique_ptr<Match> match)
{
    abandonComputerMove();
    Match* previous = std::exchange(match_, match.release());
    if (match_) {
        match_->setParent(this);
        connect(match_, &Match::changed, this, [this] {
            autosave_.save(match_->record());
            advance();
        });
    }
    emit matchChanged();
    if (previous != nullptr) {
        // Later, since this may have been called from one of its views.
        previous->disconnect();
        previous->deleteLater();
    }
    advance();
}

// Called whenever something that the computer's move was waiting for may have happened.
void GameController::advance()
{
    if (!match_ || !match_->computerToMove()) {
        abandonComputerMove();
        return;
    }
    // Waiting for the disk keeps a crash from costing more than one move.
    if (opponent_.busy() || autosave_.busy())
        return;
    if (readyMove_) {
        if (!beatTimer_.isActive())
            std::exchange(readyMove_, nullptr)();
        return;
    }

    if (match_->computerWaitsForBeat())
        beatTimer_.start(beat_);
    Task task = match_->computerMove();
    opponent_.run({std::move(task.work), [this, play = std::move(task.done)](std::any move) {
                       readyMove_ = [play, move = std::move(move)] { play(move); };
                       advance();
                   }});
}

void GameController::abandonComputerMove()
{
    opponent_.cancel();
    beatTimer_.stop();
    readyMove_ = nullptr;
}

} // namespace gridfire::control
