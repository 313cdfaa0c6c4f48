#include "battleship/ai/par.h"
#include "battleship/ai/review.h"
#include "battleship/cli/battleship_commands.h"
#include "battleship/record/battleship_text.h"
#include "battleship/record/body.h"
#include "common/text.h"
#include "record/common_json.h"
#include "storage/disk/files.h"

#include <QJsonDocument>

#include <ostream>

// What the command line says of a saved game: where it stands, and how well it was played.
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
    QStringList lines{"   " + toQString(kSeatNames[owner]), line({}, columns)};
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

QString reasonFor(const battleship::Choice& choice)
{
    using enum battleship::Mistake;
    switch (choice.mistake.value()) {
    case CornerOfHit: return "Ships never touch, so none can lie diagonal to a hit.";
    case NoShipFits: return "No ship afloat fits here.";
    case HitLeftUnfinished: return "A damaged ship was waiting. Finish it before you search on.";
    case WrongWay:
        return "The damaged ship was likelier to lie elsewhere. Fire beside a hit, where there is most room.";
    case NarrowGap:
        return QString("This gap could hide no ship longer than %1. Another had room for one of %2.")
            .arg(choice.chosen.longest)
            .arg(choice.better.longest);
    case FewWays:
        return QString(
                   "Look for open water. Ways for a ship to lie across this cell: %1; across the best: %2.")
            .arg(choice.chosen.ways)
            .arg(choice.better.ways);
    case Crowded: return "A ship here would leave too little room for the others.";
    }
    return {};
}

QJsonArray costliestOf(const battleship::Review& review, const battleship::Battle& battle, Seat seat)
{
    std::vector<int> moveOfShot;
    for (int move = 0; const battleship::Event& event : battle.events())
        moveOfShot.insert(moveOfShot.end(), event.seat == seat ? event.shots.size() : 0, ++move);
    QJsonArray costliest;
    for (const int index : review.costliest()) {
        const battleship::ShotReview& shot = review.shots[index];
        costliest << QJsonObject{{"move", moveOfShot[index]},
                                 {"shot", index + 1},
                                 {"cell", toQString(toText(shot.chosen.cell))},
                                 {"better", toQString(toText(shot.better.cell))},
                                 {"cost", qRound(100 * shot.cost) / 100.0},
                                 {"text", reasonFor(shot)}};
    }
    return costliest;
}

void printReview(const QJsonObject& review, std::ostream& out)
{
    const auto text = [](const QJsonValue& value) { return value.toVariant().toString().toStdString(); };
    out << "seat      " << text(review["seat"]) << "\nshots     " << text(review["shots"]) << "\nrating    "
        << text(review["expected_shots"]) << " shots with ordinary luck, "
        << (review["like"].isNull() ? "from too few to tell" : "like the " + text(review["like"]))
        << "\nluck      " << text(review["luck"]) << " shots saved\nmistakes  " << text(review["mistakes"])
        << '\n';
    const QJsonArray costliest = review["costliest"].toArray();
    for (const QJsonValue shot : costliest)
        out << "move " << text(shot["move"]) << " (shot " << text(shot["shot"]) << "): " << text(shot["cell"])
            << ", where " << text(shot["better"]) << " was better. " << text(shot["text"]) << '\n';
    if (!review["exact"].toBool())
        out << "The odds are estimated from a sample.\n";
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
        position.json[toQString(kSeatNames[seat])] = json;
    }
    position.json["placing"] = !game;
    position.picture = (game ? "" : "The ships are being placed.\n\n") + sideBySide(waters) + proofs;
    return position;
}

void runReview(const QStringList& arguments, const Console& console)
{
    const Options options(arguments, {.values = {"seat"}, .switches = {"json"}, .operand = "FILE"});
    const auto chosen = options.read("seat", kSeatNames);
    const storage::Record record = orFail(storage::readRecord(options.operand()), options.operand() + ": ");
    if (record.kind() != storage::kBattleship)
        throw badInput(options.operand() + ": only Battleship can be reviewed");
    const auto& body = record.body.as<storage::BattleshipBody>();
    const auto battle = storage::battleOf(body);
    if (!battle || !battle->over())
        throw badInput(options.operand() + ": the game is not finished");

    const Seat seat = chosen.value_or(viewingSeat(record.seats));
    battleship::OddsCache cache;
    const battleship::Review review = reviewShots(*battle, seat, cache).value();
    const auto tenths = [](double shots) { return qRound(10 * shots) / 10.0; };
    const battleship::Level like = levelLike(review.expectedShots(), parsUnder(body.rules));
    const QJsonObject json{{"seat", toQString(kSeatNames[seat])},
                           {"shots", static_cast<int>(review.shots.size())},
                           {"expected_shots", tenths(review.expectedShots())},
                           {"like", canBeRated(battle->hitMapOf(seat))
                                        ? toQString(battleship::kLevelNames[like])
                                        : QJsonValue()},
                           {"luck", tenths(review.luck)},
                           {"exact", review.exact},
                           {"mistakes", review.mistakes()},
                           {"costliest", costliestOf(review, *battle, seat)}};
    if (options.has("json"))
        console.out << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
    else
        printReview(json, console.out);
}

} // namespace gridfire::cli
