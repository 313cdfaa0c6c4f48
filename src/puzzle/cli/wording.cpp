#include "puzzle/cli/wording.h"

#include "common/notation.h"

namespace gridfire::puzzle {
namespace {

using std::to_string;

std::string nameOf(Cell cell)
{
    return toText(cell);
}

/// "A1" for a boat, "A1-C1" for a longer ship.
std::string nameOf(const Ship& ship)
{
    return toText(ship.origin) + (ship.length == 1 ? "" : '-' + toText(ship.cell(ship.length - 1)));
}

/// "A1, B2 and C3".
template <class Item>
std::string listOf(const std::vector<Item>& items, std::string_view last = " and ")
{
    std::string text;
    for (const Item& item : items) {
        if (!text.empty())
            text += &item == &items.back() ? last : ", ";
        text += nameOf(item);
    }
    return text;
}

std::string counted(int count, const std::string& thing)
{
    return (count == 0 ? "no" : to_string(count)) + ' ' + thing + (count == 1 ? "" : "s");
}

std::string shipOf(int length, int count = 1)
{
    const std::string plural = count == 1 ? "" : "s";
    return length == 1 ? "boat" + plural : "ship" + plural + " of " + to_string(length);
}

std::string missingShips(const Step& step)
{
    return "the " + (step.count == 1 ? "" : to_string(step.count) + ' ') + "missing " +
           shipOf(step.length, step.count);
}

std::string lineName(Line line)
{
    if (line.direction == Direction::Across)
        return "row " + to_string(line.index + 1);
    return std::string("column ") + static_cast<char>('A' + line.index);
}

/// "B7 is a ship cell, and C2 and C3 are water".
std::string marksText(const std::vector<Decision>& decisions)
{
    std::vector<Cell> ships;
    std::vector<Cell> water;
    for (const Decision decision : decisions)
        (decision.mark == Mark::Ship ? ships : water).push_back(decision.cell);
    std::string text;
    if (!ships.empty())
        text = listOf(ships) + (ships.size() == 1 ? " is a ship cell" : " are ship cells");
    if (!water.empty())
        text +=
            (text.empty() ? "" : ", and ") + listOf(water) + (water.size() == 1 ? " is water" : " are water");
    return text;
}

std::string droppedText(const Step& step)
{
    std::string text;
    for (std::size_t index = 0; index < step.dropped.size(); ++index) {
        const Ship& ship = step.dropped[index];
        const auto& [line, length] = step.squeezes[index];
        text += (index == 0 ? " (a " : "; a ") + std::string(ship.length == 1 ? "boat" : "ship") + " at " +
                nameOf(ship);
        text +=
            line ? " would spoil the total of " + lineName(*line) : " would crowd out a " + shipOf(length);
    }
    return text.empty() ? text : text + ')';
}

std::string waysText(const Step& step)
{
    std::string text;
    for (const std::vector<Cell>& way : step.ways)
        text += (text.empty() ? "" : ", or at ") + listOf(way);
    return text;
}

/// A clause that "so …" can follow, or that is a dead end.
std::string reasonOf(const Step& step)
{
    const std::string cell = step.cell ? toText(*step.cell) : "";
    const std::string line = step.line ? lineName(*step.line) : "";
    const std::string shipCells = counted(step.count, "ship cell");
    const std::string places =
        listOf(step.places, std::ssize(step.places) == step.count ? " and " : " or ") + droppedText(step);
    switch (step.rule) {
    case Rule::LineFull: return line + (step.count == 0 ? " has " : " already has its ") + shipCells;
    case Rule::AroundPiece: return "nothing may touch the piece at " + cell + " where it is closed";
    case Rule::EndGoesOn: return "the ship that ends at " + cell + " goes on";
    case Rule::Corners: return "no ship may touch " + cell + " at a corner";
    case Rule::LineJustFits:
        return line + " needs " + counted(step.count, "more ship cell") + " and has just enough room";
    case Rule::MiddleOneWay: return "the middle at " + cell + " fits only along " + line;
    case Rule::TooLong:
        return "a ship cell at " + cell + " would make a run of " + to_string(step.length) +
               ", longer than any missing ship";
    case Rule::MustGrow:
        return "no " + shipOf(step.length) + " is missing, and the ship at " + cell +
               " can grow only one way";
    case Rule::NoShipFits: return "no missing ship fits in what room is left there";
    case Rule::OnlyPlaces:
    case Rule::ShipPlaces:
    case Rule::ShipCases: return missingShips(step) + " can lie only at " + places;
    case Rule::CellPlaces: return "the ship through " + cell + " can lie only at " + places;
    case Rule::NoRoom: return "no ship can cover " + cell + droppedText(step);
    case Rule::LineWays:
        return "to leave room for the other lines and ships, " + line + " must have its ship cells at " +
               waysText(step);
    case Rule::Suppose: return {};
    case Rule::LineCases: return line + " can be filled in only " + to_string(step.cases.size()) + " ways";
    case Rule::LineOver:
        return line + (step.count == 0 ? " would have a ship cell, and may have none"
                                       : " would have more than its " + shipCells);
    case Rule::LineShort: return line + " would have no room for its " + shipCells;
    case Rule::Touching: return "the ship at " + cell + " would touch another";
    case Rule::BrokenPiece: return "the piece at " + cell + " could not have its shape";
    case Rule::TooManyShips:
        return "there would be more than " + to_string(step.count) + ' ' + shipOf(step.length, step.count);
    case Rule::NoPlace: return missingShips(step) + " would have no room" + droppedText(step);
    case Rule::Stranded: return "no missing ship could cover " + cell + droppedText(step);
    case Rule::NoWay: return "no way to fill " + line + " would leave room for the other lines and ships";
    }
    return {};
}

std::string sentence(std::string clause)
{
    if (clause[0] >= 'a' && clause[0] <= 'z')
        clause[0] = static_cast<char>(clause[0] - 'a' + 'A');
    return clause + '.';
}

std::string caseText(const Case& each)
{
    std::string text = sentence(
        "suppose " + (each.ship ? "a ship lies at " + nameOf(*each.ship) : marksText(each.supposed)));
    for (const Step& link : each.chain)
        text += link.cases.empty() ? ' ' + describe(link) : " [" + describe(link) + ']';
    return text;
}

std::string problemOf(const ReadError& error)
{
    using Kind = ReadError::Kind;
    const std::string word = '"' + error.word + '"';
    const std::string expected = to_string(error.expected);
    const std::string sides = "; a puzzle has from " + to_string(kMinSide) + " to " + to_string(kMaxSide);
    switch (error.kind) {
    case Kind::NoPuzzle: return "there is no puzzle in it";
    case Kind::TooLong: return "it is longer than " + expected + " bytes";
    case Kind::NotText: return "it is not text in UTF-8";
    case Kind::TitleTooLong: return "the title is longer than " + expected + " bytes";
    case Kind::NoFleet: return "expected the ships' lengths, as in \"fleet 3 2 2 1\"";
    case Kind::BadLength: return word + " is not a ship's length from 1 to " + expected;
    case Kind::TooManyShips:
        return "the fleet has " + counted(error.found, "ship") + "; the most is " + expected;
    case Kind::BadCell: return word + " is not a cell; the cells are . ~ o < > ^ v # x";
    case Kind::NoRowTotal: return "the row does not end with its total, or with ? for a hidden one";
    case Kind::BadTotal: return word + " is not a total from 0 to " + expected + ", or ?";
    case Kind::UnevenRow:
        return "the row has " + counted(error.found, "cell") + ", but the first has " + expected;
    case Kind::BadWidth: return "the row has " + counted(error.found, "cell") + sides;
    case Kind::BadHeight: return "the grid has " + counted(error.found, "row") + sides;
    case Kind::NoColumnTotals: return "the puzzle ends without its line of the columns' totals";
    case Kind::ColumnCount: return "found " + counted(error.found, "total") + " for " + expected + " columns";
    case Kind::BadCode: return "the puzzle's code is cut short or mistyped";
    }
    return {};
}

} // namespace

std::string describe(const Step& step)
{
    if (isDeadEnd(step.rule))
        return sentence("but then " + reasonOf(step));
    if (step.cases.empty())
        return sentence(reasonOf(step) + ", so " + marksText(step.decided));
    if (step.rule == Rule::Suppose)
        return caseText(step.cases[0]) + ' ' + sentence("so " + marksText(step.decided));
    std::string text = sentence(reasonOf(step));
    for (const Case& each : step.cases)
        text += ' ' + caseText(each);
    return text + ' ' + sentence("whatever remains possible, " + marksText(step.decided));
}

std::string describe(const ReadError& error)
{
    return (error.line > 0 ? "line " + to_string(error.line) + ": " : "") + problemOf(error);
}

} // namespace gridfire::puzzle
