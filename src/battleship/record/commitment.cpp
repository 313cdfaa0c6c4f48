#include "battleship/record/commitment.h"

#include "record/record.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace gridfire::storage {
namespace {

Commitment commitToText(const std::string& secret, const Salt& salt)
{
    const QString text = QString::fromStdString(secret) + ' ' + toHex(salt);
    const QByteArray digest = QCryptographicHash::hash(text.toLatin1(), QCryptographicHash::Sha256);
    return {text, QString::fromLatin1(digest.toHex()), QString("printf '%s' '" + text + "' | sha256sum")};
}

template <class Numbers>
std::string labelled(const std::string& label, const Numbers& numbers)
{
    std::string text;
    for (const int number : numbers)
        text += ' ' + std::to_string(number);
    return text.empty() ? text : ' ' + label + text;
}

/// Records hold the digest of this, so its form is fixed.
std::string habitsText(const battleship::Habits& habits)
{
    std::string text = labelled("ships", habits.ships) + labelled("shots", habits.shots);
    if (habits.styles)
        text +=
            labelled("haunts", habits.styles->haunts) + " spaced " + std::to_string(habits.styles->spaced);
    return text;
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
    return QString::fromLatin1(QByteArrayView(salt).toByteArray().toHex());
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
    return commitToText(std::string(battleship::kLevelNames[briefing.level]) + " revision " +
                            std::to_string(briefing.revision) + " seed " +
                            std::to_string(static_cast<std::uint64_t>(briefing.seed)) +
                            habitsText(briefing.habits),
                        salt);
}

} // namespace gridfire::storage
