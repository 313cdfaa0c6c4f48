#include "battleship/record/seals.h"

namespace gridfire::storage {
namespace {

Seal checkSeal(const Commitment& commitment, const QString& recorded, const QString& shown)
{
    const QString& expected = shown.isEmpty() ? recorded : shown;
    if (commitment.digest != expected)
        return {SealFinding::Broken, commitment};
    return {shown.isEmpty() ? SealFinding::Consistent : SealFinding::Verified, commitment};
}

} // namespace

Briefing briefingOf(const Record& record, Seat computer)
{
    const auto& body = record.body.as<BattleshipBody>();
    return {skillOf<battleship::Level>(record.seats[computer]).value(), body.aiRevision,
            seedOf(record, computer), body.habits};
}

Seals checkSeals(const Record& record, Seat computer, const std::optional<ShownDigests>& shown)
{
    const auto& body = record.body.as<BattleshipBody>();
    const auto fleet = battleship::toFleet(body.fleets[computer]);
    if (!fleet || body.salt == Salt{})
        return {};
    const ShownDigests seen = shown.value_or(ShownDigests{});
    // A record does not hold the fleet's digest, so only one that was shown can disagree with it.
    const Commitment ships = commitTo(*fleet, body.salt);
    Seals seals{checkSeal(ships, ships.digest, seen.fleet)};
    if (!body.briefingDigest.isEmpty())
        seals.briefing =
            checkSeal(commitTo(briefingOf(record, computer), body.salt), body.briefingDigest, seen.briefing);
    return seals;
}

} // namespace gridfire::storage
