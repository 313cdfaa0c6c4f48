#include "battleship/record/ratings.h"

#include "battleship/ai/review.h"
#include "battleship/record/body.h"
#include "storage/disk/files.h"

#include <QSettings>

namespace gridfire::storage {

std::optional<double> ratingOf(const GameSummary& battle, const QString& dataFolder,
                               battleship::OddsCache& cache, const std::stop_token& stop)
{
    // Another version may rate differently.
    QSettings known(dataFolder + "/ratings.ini", QSettings::IniFormat);
    const QString key = QString(GRIDFIRE_VERSION "/%1-%2")
                            .arg(battle.header.id.toString(QUuid::WithoutBraces))
                            .arg(battle.moves);
    if (const double kept = known.value(key).toDouble();
        kept > 0 && kept < 2 * battleship::kMaxBoardSide * battleship::kMaxBoardSide)
        return kept;
    const auto record = readRecord(battle.path);
    const auto game =
        record && record->kind() == kBattleship ? battleOf(record->body.as<BattleshipBody>()) : std::nullopt;
    if (!game || !canBeRated(game->hitMapOf(viewingSeat(record->seats))))
        return std::nullopt;
    const auto review = reviewShots(*game, viewingSeat(record->seats), cache, {}, stop);
    if (!review)
        return std::nullopt;
    known.setValue(key, review->expectedShots());
    return review->expectedShots();
}

} // namespace gridfire::storage
