#include "battleship/record/commitment.h"

#include "battleship/record/body.h"
#include "record/text.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace gridfire::storage {
namespace {

Commitment commitToText(const std::string& secret, const Salt& salt)
{
    const QString text = QString::fromStdString(secret) + ' ' + toHex(salt);
    const QByteArray digest = QCryptographicHash::hash(text.toLatin1(), QCryptographicHash::Sha256);
    return {text, hexText(digest), QString("printf '%s' '" + text + "' | sha256sum")};
}

std::string labelled(const std::string& label, const auto& numbers)
{
    std::string text;
    for (const int number : numbers)
        text += ' ' + std::to_string(number);
    return text.empty() ? text : ' ' + label + text;
}

Seal checkSeal(const Commitment& commitment, const QString& recorded, const QString& shown)
{
    if (commitment.digest != (shown.isEmpty() ? recorded : shown))
        return {SealFinding::Broken, commitment};
    return {shown.isEmpty() ? SealFinding::Consistent : SealFinding::Verified, commitment};
}

} // namespace

Salt newSalt()
{
    Salt salt;
    for (std::uint8_t& byte : salt)
        byte = static_cast<std::uint8_t>(QRandomGenerator::system()->generate());
    return salt;
}

QString toHex(const Salt& salt)
{
    return hexText(QByteArrayView(salt).toByteArray());
}

Commitment commitTo(const battleship::Fleet& fleet, const Salt& salt)
{
    return commitToText(toText(fleet), salt);
}

Commitment commitTo(const battleship::Fleet& fleet, const Salt& salt, const QUuid& game, Seat seat,
                    const battleship::Rules& rules)
{
    return commitToText("gridfire fleet " + game.toString(QUuid::WithoutBraces).toStdString() + ' ' +
                            std::string(kSeatNames[seat]) +
                            labelled("board", std::array{rules.board.width, rules.board.height}) +
                            labelled("lengths", rules.fleet) + ' ' +
                            std::string(battleship::kContactNames[rules.contact]) + ' ' +
                            std::string(battleship::kTurnRuleNames[rules.turn]) +
                            (rules.waterShots ? " water-shots " : " ") + toText(fleet),
                        salt);
}

Commitment commitTo(const Briefing& briefing, const Salt& salt)
{
    // Records hold the digest of this text, so its form is fixed.
    const battleship::Habits& habits = briefing.habits;
    std::string text = std::string(battleship::kLevelNames[briefing.level]) + " revision " +
                       std::to_string(briefing.revision) + " seed " +
                       std::to_string(static_cast<std::uint64_t>(briefing.seed)) +
                       labelled("ships", habits.ships) + labelled("shots", habits.shots);
    if (habits.styles)
        text +=
            labelled("haunts", habits.styles->haunts) + " spaced " + std::to_string(habits.styles->spaced);
    return commitToText(text, salt);
}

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
