#include "battleship/cli/battleship_commands.h"
#include "battleship/record/battleship_text.h"
#include "battleship/record/body.h"
#include "record/common_json.h"

namespace gridfire::cli {
namespace {

/// A seat's ships under its opponent's shots, one string for each row.
QStringList watersOf(const battleship::Draft& fleet, const battleship::HitMap& shots)
{
    constexpr std::string_view kSymbolsByMark = ".ox#-";
    const BoardSize board = shots.rules().board;
    QStringList rows(board.height);
    for (const Cell cell : board.cells()) {
        const battleship::Mark mark = shots.marks()[cell];
        const bool unshotDeck = mark == battleship::Mark::Unknown && slotAt(fleet, cell);
        rows[cell.y] += unshotDeck ? 'S' : kSymbolsByMark[static_cast<std::size_t>(mark)];
    }
    return rows;
}

QStringList withCoordinates(Seat owner, const QStringList& rows)
{
    const auto line = [](const QString& label, const QString& symbols) {
        QString text = label.rightJustified(2);
        for (const QChar symbol : symbols)
            text.append(' ').append(symbol);
        return text;
    };
    QString columns;
    for (int x = 0; x < rows.front().size(); ++x)
        columns += static_cast<char>('A' + x);
    QStringList lines{"   " + storage::toQString(storage::kSeatNames[owner]), line({}, columns)};
    for (int y = 0; y < rows.size(); ++y)
        lines << line(QString::number(y + 1), rows[y]);
    return lines;
}

std::string sideBySide(const PerSeat<QStringList>& waters)
{
    constexpr int kGap = 4;
    const QStringList left = withCoordinates(Seat::First, waters.first);
    const QStringList right = withCoordinates(Seat::Second, waters.second);
    QString text;
    for (int line = 0; line < left.size(); ++line)
        text += left[line].leftJustified(left.back().size() + kGap) + right[line] + '\n';
    return text.toStdString() + "\nS ship  x hit  # sunk  o miss  - known water\n";
}

} // namespace

Position battleshipPosition(const storage::Record& record)
{
    const auto& body = record.body.as<storage::BattleshipBody>();
    const auto game = battleOf(body);
    Position position{.rules = storage::rulesText(body.rules) + ", " +
                               std::string(battleship::kTurnRuleNames[body.rules.turn]),
                      .hidden = keepsSecrets(record)};
    if (game) {
        position.winner = game->winner();
        position.toMove = game->over() ? std::nullopt : std::optional(game->toMove());
    }

    PerSeat<QStringList> waters;
    std::string proofs;
    for (const Seat seat : kSeats) {
        const auto incoming = game ? game->hitMapOf(opponentOf(seat)) : battleship::HitMap(body.rules);
        waters[seat] = watersOf(position.hidden ? battleship::Draft() : body.fleets[seat], incoming);
        QJsonObject json{{"waters", QJsonArray::fromStringList(waters[seat])},
                         {"shots_taken", static_cast<int>(incoming.shots().size())},
                         {"ships_afloat", static_cast<int>(incoming.lengthsAfloat().size())}};
        if (game && isComputer(record.seats[seat]) && isPerson(record.seats[opponentOf(seat)])) {
            const storage::Commitment proof =
                storage::commitTo(toFleet(body.fleets[seat]).value(), body.salt);
            json["commitment"] = QJsonObject{{"text", proof.text}, {"sha256", proof.digest}};
            proofs = ("\nThe computer's fleet was sealed as " + proof.digest + '\n' + proof.command + '\n')
                         .toStdString();
        }
        position.json[storage::toQString(storage::kSeatNames[seat])] = json;
    }
    position.json["placing"] = !game;
    position.picture = (game ? "" : "The ships are being placed.\n\n") + sideBySide(waters) + proofs;
    return position;
}

} // namespace gridfire::cli
