#include "battleship/record/body_json.h"

#include "battleship/record/battleship_text.h"
#include "record/common_json.h"

namespace gridfire::storage {
namespace {

/// "first B7 hit", "first B7 hit, C2 miss" for a salvo, "second surrender".
QString moveText(const battleship::Event& event)
{
    std::string text(kSeatNames[event.seat]);
    if (event.isSurrender())
        return toQString(text + " surrender");
    for (const battleship::Shot& shot : event.shots)
        text += ' ' + toText(shot.cell) + ' ' + std::string(kAnswerNames[shot.answer]) + ',';
    return toQString(text).chopped(1);
}

/// Reads a move as moveText() writes it, makes it, and checks whichever answers it gives.
std::optional<MoveFault> playWrittenMove(BattleshipBody& body, std::optional<battleship::Battle>& battle,
                                         std::string_view text)
{
    const MoveFault unreadable{ReadCause::BadMove, R"(expected a move such as "first B7 hit")"};
    const auto words = splitWords(text, " ,");
    const auto seat = words.size() >= 2 ? kSeatNames.parse(words[0]) : std::nullopt;
    if (!seat)
        return unreadable;
    const bool surrenders = words.size() == 2 && lowercased(words[1]) == "surrender";
    battleship::Move move{*seat};
    std::vector<std::optional<battleship::Answer>> answers;
    for (std::size_t index = 1; index < words.size() && !surrenders; index += answers.back() ? 2 : 1) {
        const auto target = parseCell(words[index]);
        if (!target)
            return unreadable;
        move.targets.push_back(*target);
        answers.push_back(index + 1 < words.size() ? parseAnswer(words[index + 1]) : std::nullopt);
    }

    if (!battle)
        return MoveFault{.reason = "the battle has not begun"};
    if (const auto refusal = battle->check(move))
        return MoveFault{.reason = std::string(explain(*refusal))};
    const std::vector<battleship::Shot> shots = makeMove(body, *battle, move).shots;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const battleship::Shot& shot = shots[index];
        if (answers[index].value_or(shot.answer) == shot.answer)
            continue;
        const std::string where = shots.size() > 1 ? " at " + toText(shot.cell) : "";
        return MoveFault{.reason = "the fleet answers " + std::string(kAnswerNames[shot.answer]) + where};
    }
    return std::nullopt;
}

QJsonArray writeDraft(const battleship::Draft& draft)
{
    return arrayOf(draft, [](const auto& ship) { return ship ? toQString(toText(*ship)) : QJsonValue(); });
}

battleship::Draft readDraft(const Field& field, const BattleshipBody& body, const Occupant& owner)
{
    battleship::Draft draft;
    for (const Field& ship : field.items(battleship::kMaxShips)) {
        draft.emplace_back();
        if (ship.present())
            draft.back() = ship.parsed(battleship::parseShip(ship.text()), "a ship such as B5v3");
    }
    if (const auto fault = checkDraft(body.rules, draft))
        field.fail(ReadCause::BadSetup, explain(*fault));
    if (body.battleBegun && !isRemote(owner) && !toFleet(draft))
        field.fail(ReadCause::BadSetup, "the battle has begun with a ship still in the dock");
    return draft;
}

std::vector<Cell> readHitsAfloat(const Field& field, const battleship::Rules& rules,
                                 const battleship::Draft& wrecks)
{
    std::vector<Cell> hits = field.present() ? readCells(field, rules.board.area()) : std::vector<Cell>();
    const int leastGap = rules.contact == battleship::Contact::Apart ? 2 : 1;
    for (const Cell hit : hits) {
        const auto tooNear = [&](const auto& wreck) { return wreck && gapBetween(*wreck, {hit}) < leastGap; };
        if (!rules.board.contains(hit) || toFleet(wrecks) || std::ranges::any_of(wrecks, tooNear))
            field.fail(ReadCause::BadSetup, "no ship can be afloat at " + toText(hit));
    }
    return hits;
}

/// One string of numbers for each row, so that the weights read as a picture of the board.
QJsonArray writeWeights(const Grid<int>& weights)
{
    QJsonArray rows;
    for (int y = 0; y < weights.size().height; ++y) {
        QStringList row;
        for (int x = 0; x < weights.size().width; ++x)
            row << QString::number(weights[{x, y}]);
        rows.append(row.join(' '));
    }
    return rows;
}

Grid<int> readWeights(const Field& field, BoardSize board)
{
    using battleship::Habits;
    if (!field.present() || field.array().isEmpty())
        return {};
    const std::vector<Field> rows = field.items(board.height);
    if (std::ssize(rows) != board.height)
        field.reject("one row of weights for each row of the board");
    Grid<int> weights(board);
    for (int y = 0; y < board.height; ++y) {
        const std::string row = rows[y].text();
        const auto words = splitWords(row);
        if (std::ssize(words) != board.width)
            rows[y].reject("one weight for each column of the board");
        for (int x = 0; x < board.width; ++x) {
            const int weight = parseInteger<int>(words[x]).value_or(0);
            if (weight < Habits::kMinWeight || weight > Habits::kMaxWeight)
                rows[y].reject("weights from 1 to " + std::to_string(Habits::kMaxWeight));
            weights[{x, y}] = weight;
        }
    }
    return weights;
}

std::optional<battleship::StyleShares> readStyles(const Field& field)
{
    if (!field.present())
        return std::nullopt;
    const auto share = [&](std::string_view key) {
        return field[key].integer(1, battleship::StyleShares::kWhole - 1);
    };
    battleship::StyleShares styles{.spaced = share("spaced")};
    std::ranges::transform(battleship::kHauntNames.names, styles.haunts.begin(), share);
    return styles;
}

QJsonObject writeNotes(const battleship::Notes& notes)
{
    QJsonObject json;
    for (const auto& [cell, note] : notes)
        json[toQString(toText(cell))] = toQString(battleship::kNoteNames[note]);
    return json;
}

battleship::Notes readNotes(const Field& field, BoardSize board)
{
    battleship::Notes notes;
    for (const std::string& key : field.orEmpty().keys(board.area())) {
        const auto cell = parseCell(key);
        if (!cell || !board.contains(*cell))
            field.reject("cells of the board as its keys");
        notes[*cell] = field[key].choice(battleship::kNoteNames);
    }
    return notes;
}

QJsonObject writeComputer(const BattleshipBody& body)
{
    QJsonObject json{{"revision", body.aiRevision},
                     {"seed_given", body.seedGiven},
                     {"ship_weights", writeWeights(body.habits.ships)},
                     {"shot_weights", writeWeights(body.habits.shots)},
                     {"seal", onlyIf(!body.briefingDigest.isEmpty(), body.briefingDigest)}};
    if (const auto& styles = body.habits.styles) {
        QJsonObject shares{{"spaced", styles->spaced}};
        for (const battleship::Haunt haunt : battleship::kHauntNames.values())
            shares[toQString(battleship::kHauntNames[haunt])] = styles->of(haunt);
        json["styles"] = shares;
    }
    return json;
}

void readComputer(const Field& field, BattleshipBody& body)
{
    if (!field.present())
        return;
    body.aiRevision = field["revision"].integer();
    body.seedGiven = field["seed_given"].flag();
    if (field["seal"].present())
        body.briefingDigest = toQString(lowercased(trimmed(field["seal"].text())));
    body.habits = {readWeights(field["ship_weights"], body.rules.board),
                   readWeights(field["shot_weights"], body.rules.board), readStyles(field["styles"])};
}

} // namespace

battleship::Rules readRules(const Field& field)
{
    field["revision"].requireVersionUpTo(battleship::kRulesRevision);
    battleship::Rules rules{.board = {field["width"].integer(), field["height"].integer()},
                            .contact = field["contact"].choice(battleship::kContactNames),
                            .turn = field["turn"].choice(battleship::kTurnRuleNames),
                            .waterShots = field["water_shots"].flag()};
    for (const Field& length : field["fleet"].items(battleship::kMaxShips))
        rules.fleet.push_back(length.integer());
    if (const auto fault = checkRules(rules))
        field.fail(ReadCause::BadRules, explain(*fault));
    return rules;
}

Salt readSalt(const Field& field)
{
    Salt salt{};
    std::ranges::copy(field.hex(static_cast<int>(salt.size())), salt.begin());
    return salt;
}

QJsonArray writeCells(const std::vector<Cell>& cells)
{
    return arrayOf(cells, [](Cell cell) { return toQString(toText(cell)); });
}

std::vector<Cell> readCells(const Field& field, int most)
{
    std::vector<Cell> cells;
    for (const Field& cell : field.items(most))
        cells.push_back(cell.parsed(parseCell(cell.text()), "a cell such as B7"));
    return cells;
}

QJsonObject writeRules(const battleship::Rules& rules)
{
    return {{"revision", battleship::kRulesRevision},
            {"width", rules.board.width},
            {"height", rules.board.height},
            {"fleet", arrayOf(rules.fleet, std::identity())},
            {"contact", toQString(battleship::kContactNames[rules.contact])},
            {"turn", toQString(battleship::kTurnRuleNames[rules.turn])},
            {"water_shots", onlyIf(rules.waterShots)}};
}

QJsonObject writeBody(const BattleshipBody& body, const Seats& seats)
{
    const auto battle = battleOf(body);
    QJsonObject setup{
        {"starter", toQString(kSeatNames[body.starter])},
        {"fleets", writeSeats(body.fleets, writeDraft)},
        {"placing", !body.battleBegun},
        {"salt", toHex(body.salt)},
        {"tossed", onlyIf(body.tossed)},
        {"ready", onlyIf(body.ready != PerSeat<bool>{}, writeSeats(body.ready, std::identity()))}};
    if (const auto remote = remoteSeat(seats); remote && !body.hitsAfloat[*remote].empty())
        setup["hits_afloat"] = writeCells(body.hitsAfloat[*remote]);
    QJsonObject json{
        {"rules", writeRules(body.rules)},
        {"setup", setup},
        {"moves", battle ? arrayOf(battle->events(), moveText) : QJsonArray()},
        {"called", onlyIf(!body.called.empty(), writeCells(body.called))},
        {"computer", onlyIf(isComputer(seats.first) || isComputer(seats.second), writeComputer(body))}};
    writePersonal(json, "notes", body.notes, seats, writeNotes);
    return json;
}

BattleshipBody readBattle(const Field& record, const Seats& seats)
{
    const Field setup = record["setup"];
    BattleshipBody body{.rules = readRules(record["rules"]),
                        .starter = setup["starter"].choice(kSeatNames),
                        .battleBegun = !setup["placing"].flag(),
                        .salt = setup["salt"].present() ? readSalt(setup["salt"]) : Salt{}};
    body.notes = readPersonal(record, "notes", seats,
                              [&](const Field& notes) { return readNotes(notes, body.rules.board); });
    for (const Seat seat : kSeats) {
        body.fleets[seat] = readDraft(setup["fleets"][kSeatNames[seat]], body, seats[seat]);
        if (isRemote(seats[seat]))
            body.hitsAfloat[seat] = readHitsAfloat(setup["hits_afloat"], body.rules, body.fleets[seat]);
        body.ready[seat] = !body.battleBegun && (isRemote(seats[seat]) || toFleet(body.fleets[seat])) &&
                           setup["ready"].orEmpty()[kSeatNames[seat]].flag();
    }
    body.tossed = setup["tossed"].flag();
    readComputer(record["computer"], body);

    auto battle = battleOf(body);
    playMoves(record, [&](std::string_view move) { return playWrittenMove(body, battle, move); });
    if (const Field called = record["called"]; remoteSeat(seats) && called.present()) {
        body.called = readCells(called, battleship::kMaxShips);
        if (!battle || battle->check({viewingSeat(seats), body.called}))
            called.reject("a volley that the seat at this computer may fire next");
    }
    return body;
}

} // namespace gridfire::storage
