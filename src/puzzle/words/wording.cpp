#include "puzzle/words/wording.h"

#include "record/text.h"

namespace gridfire::puzzle {

Wording::Wording()
    : Wording([](Cell cell) { return QString::fromStdString(toText(cell)); },
              [](int column) { return QString(QChar('A' + column)); })
{
}

QString Wording::name(Line line) const
{
    //: It goes into sentences as their subject or object. Choose words of one gender for row and column.
    return line.direction == Direction::Across ? tr("row %1").arg(line.index + 1)
                                               : tr("column %1").arg(columnName_(line.index));
}

QString Wording::name(const Ship& ship) const
{
    return name(ship.origin) + (ship.length == 1 ? QString() : u'–' + name(ship.cell(ship.length - 1)));
}

template <typename Item>
QString Wording::list(const std::vector<Item>& items, bool alternatives) const
{
    QStringList names;
    for (const Item& item : items)
        names << name(item);
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return (alternatives ? tr("%1 or %2") : tr("%1 and %2")).arg(names.join(", "), last);
}

QString Wording::marks(const Move& move) const
{
    QStringList clauses;
    const auto add = [&](Mark mark, const QString& one, const QString& several) {
        const Move alike = filtered(move, [mark](Decision each) { return each.mark == mark; });
        if (!alike.empty())
            clauses << (alike.size() == 1 ? one : several).arg(list(mapped(alike, &Decision::cell)));
    };
    add(Mark::Ship, tr("%1 is a ship cell"), tr("%1 are ship cells"));
    add(Mark::Water, tr("%1 is water"), tr("%1 are water"));
    add(Mark::Unknown, tr("%1 is blank again"), tr("%1 are blank again"));
    return clauses.size() == 2 ? tr("%1, and %2").arg(clauses[0], clauses[1]) : clauses.join(", ");
}

QString Wording::pointer(const Step& step) const
{
    if (step.rule == Rule::Suppose)
        return tr("No rule helps at once. Suppose something of %1, and see what follows.")
            .arg(name(*step.cell));
    if (!step.cell && !step.line && step.length > 0)
        return tr("Where can a ship of length %1 still lie?").arg(step.length);
    const bool aboutLine = step.line && !step.cell;
    return tr("Look at %1.")
        .arg(aboutLine ? name(*step.line) : name(step.cell.value_or(step.decided.cells().front())));
}

QString Wording::reason(const Step& step) const
{
    const QString cell = step.cell ? name(*step.cell) : QString();
    const QString line = step.line ? name(*step.line) : QString();
    const QString length = QString::number(step.length);
    const QString places = list(step.places, std::ssize(step.places) != step.count);
    QString ways;
    for (const CellSet& way : step.ways)
        ways = ways.isEmpty() ? list(way.list()) : tr("%1, or at %2").arg(ways, list(way.list()));
    switch (step.rule) {
    case Rule::LineFull:
        return (step.count == 0 ? tr("%1 has a total of 0.") : tr("%1 already has all its ship cells."))
            .arg(line);
    case Rule::AroundPiece:
        return tr("Nothing may touch the piece at %1 where it is round, or at a corner.").arg(cell);
    case Rule::EndGoesOn: return tr("%1 is the end of a ship, which goes on at its flat side.").arg(cell);
    case Rule::Corners:
        return tr("Ships are straight and never touch, so none lies at a corner of %1.").arg(cell);
    case Rule::LineJustFits: return tr("%1 has just enough room left for its total.").arg(line);
    case Rule::MiddleOneWay:
        return tr("%1 is the middle of a ship, which fits only along %2.").arg(cell, line);
    case Rule::TooLong:
        return tr("A ship cell at %1 would make a run of %2, longer than any missing ship.")
            .arg(cell, length);
    case Rule::MustGrow:
        return tr("No ship of length %1 is missing, and the ship at %2 can grow only one way.")
            .arg(length, cell);
    case Rule::NoShipFits: return tr("No missing ship fits in the room that is left there.");
    case Rule::OnlyPlaces:
    case Rule::ShipPlaces:
    case Rule::ShipCases:
        return (step.count == 1 ? tr("The missing ship of length %1 can lie only at %2.")
                                : tr("The missing ships of length %1 can lie only at %2."))
            .arg(length, places);
    case Rule::CellPlaces: return tr("The ship through %1 can lie only at %2.").arg(cell, places);
    case Rule::NoRoom: return tr("No ship can cover %1.").arg(cell);
    case Rule::LineWays:
        return tr("To leave room for the other lines and ships, %1 must have its ship cells at %2.")
            .arg(line, ways);
    case Rule::Suppose: return {};
    case Rule::LineCases: return tr("There are only these ways to fill %1.").arg(line);
    case Rule::LineOver: return tr("But then %1 would have too many ship cells.").arg(line);
    case Rule::LineShort: return tr("But then %1 would have no room for its total.").arg(line);
    case Rule::Touching: return tr("But then the ship at %1 would touch another.").arg(cell);
    case Rule::BrokenPiece: return tr("But then the piece at %1 could not have its shape.").arg(cell);
    case Rule::TooManyShips: return tr("But then there would be too many ships of length %1.").arg(length);
    case Rule::NoPlace:
        if (step.count > 1 && !step.places.empty())
            return tr("But then ships of length %1 could lie only at %2, which leaves no room for %3 of "
                      "them.")
                .arg(length, list(step.places), QString::number(step.count));
        return tr("But then a ship of length %1 would have no room.").arg(length);
    case Rule::Stranded: return tr("But then no missing ship could cover %1.").arg(cell);
    case Rule::NoWay:
        return tr("But then no way to fill %1 would leave room for the other lines and ships.").arg(line);
    }
    return {};
}

/// The places that fall away come first, those with one cause together.
QString Wording::reasonAfterDropped(const Step& step) const
{
    QStringList sentences;
    for (const Dropped& cause : step.dropped) {
        const auto alike = [&](const Dropped& each) {
            return each.line == cause.line && each.length == cause.length;
        };
        const QString ships = list(mapped(filtered(step.dropped, alike), &Dropped::ship), true);
        sentences
            << (cause.line
                    ? tr("With a ship at %1, %2 could not meet its total.").arg(ships, name(*cause.line))
                    : tr("With a ship at %1, one of length %2 would have no room.")
                          .arg(ships)
                          .arg(cause.length));
    }
    sentences.removeDuplicates();
    return (sentences << sentence(reason(step))).join(' ');
}

QStringList Wording::explanation(const Step& step) const
{
    if (isDeadEnd(step.rule))
        return {reasonAfterDropped(step)};
    const bool several =
        step.cases.size() > 1 || step.ways.size() > 1 || std::ssize(step.places) > std::max(1, step.count);
    const QString conclusion =
        (several ? tr("Whichever holds, %1.") : tr("So %1.")).arg(marks(step.decided.move()));
    if (step.cases.empty())
        return {reasonAfterDropped(step) + ' ' + conclusion};
    QStringList paragraphs;
    if (step.rule != Rule::Suppose)
        paragraphs << reasonAfterDropped(step);
    for (const Case& each : step.cases) {
        paragraphs << (each.ship ? tr("Suppose a ship lies at %1.").arg(name(*each.ship))
                                 : tr("Suppose %1.").arg(marks(each.supposed.move())));
        for (const Step& link : each.chain)
            paragraphs << QString(link.cases.empty() ? "%1" : "[%1]").arg(explanation(link).join(' '));
    }
    return paragraphs << conclusion;
}

QString Wording::problem(const ReadError& error) const
{
    using Cause = ReadError::Kind;
    const QString word = storage::oneLine(QString::fromStdString(error.word));
    const QString found = QString::number(error.found);
    const QString expected = QString::number(error.expected);
    const QString text = [&] {
        switch (error.kind) {
        case Cause::NoPuzzle: return tr("there is no puzzle in it");
        case Cause::TooLong: return tr("it is longer than %1 bytes").arg(expected);
        case Cause::NotText: return tr("it is not text in UTF-8");
        case Cause::TitleTooLong: return tr("the title is longer than %1 bytes").arg(expected);
        case Cause::NoFleet: return tr("expected the ships' lengths, as in \"fleet 3 2 2 1\"");
        case Cause::BadLength: return tr("\"%1\" is not a ship's length from 1 to %2").arg(word, expected);
        case Cause::TooManyShips: return tr("the most ships in a fleet is %1, not %2").arg(expected, found);
        case Cause::BadCell:
            return tr("\"%1\" is not a cell; the cells are %2").arg(word, ". ~ o < > ^ v # x");
        case Cause::NoRowTotal: return tr("the row does not end with its total, or with ? for a hidden one");
        case Cause::BadTotal: return tr("\"%1\" is not a total from 0 to %2, or ?").arg(word, expected);
        case Cause::UnevenRow:
            return tr("the row's length is %1, but the first row's is %2").arg(found, expected);
        case Cause::BadWidth:
            return tr("a puzzle has from %1 to %2 columns, not %3").arg(kMinSide).arg(kMaxSide).arg(found);
        case Cause::BadHeight:
            return tr("a puzzle has from %1 to %2 rows, not %3").arg(kMinSide).arg(kMaxSide).arg(found);
        case Cause::NoColumnTotals: return tr("the puzzle ends without its line of the columns' totals");
        case Cause::ColumnCount:
            return tr("the number of totals is %1, but that of the columns is %2").arg(found, expected);
        case Cause::BadCode: return tr("the puzzle's code is cut short or mistyped");
        }
        return QString();
    }();
    return error.line > 0 ? tr("line %1: %2").arg(QString::number(error.line), text) : text;
}

} // namespace gridfire::puzzle
