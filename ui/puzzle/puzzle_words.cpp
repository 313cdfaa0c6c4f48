#include "ui/puzzle/puzzle_words.h"

#include "record/text.h"
#include "ui/board/cell_names.h"
#include "ui/opponents/profile.h"

#include <QLocale>

namespace gridfire::ui::puzzle_view {

const puzzle::Wording& wording()
{
    static const puzzle::Wording lettered(board::cellName, board::columnName);
    return lettered;
}

QString PuzzleWords::grade(puzzle::Grade grade)
{
    return opponents::profileOf(storage::Opponent(storage::Level(grade))).name;
}

QString PuzzleWords::size(BoardSize size)
{
    return QString("%1×%2").arg(size.width).arg(size.height);
}

QString PuzzleWords::kind(puzzle::Kind kind)
{
    return size(kind.size) + " · " + grade(kind.grade);
}

QString PuzzleWords::name(const storage::GameSummary& game)
{
    if (game.scenario)
        return tr("Lesson");
    if (const QDate day = puzzle::dayOf(game); day.isValid())
        return tr("Daily puzzle, %1")
            .arg(QLocale().toString(day, tr("MMMM d, yyyy", "a date in Qt's format")));
    return storage::oneLine(puzzle::titleOf(game));
}

QString PuzzleWords::fullName(const storage::Record& record)
{
    const storage::GameSummary game = storage::summarise(record).value_or(storage::GameSummary());
    QStringList parts{name(game), game.scenario ? QString() : kind(puzzle::kindOf(game.rules))};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString PuzzleWords::time(int seconds)
{
    if (seconds < 3600)
        return QString::asprintf("%d:%02d", seconds / 60, seconds % 60);
    return QString::asprintf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

QString PuzzleWords::shareLine(const storage::Record& solved)
{
    const auto& body = solved.body.as<puzzle::Body>();
    return QStringList{("Gridfire " + body.day.toString(Qt::ISODate)).trimmed(), kind(puzzle::kindOf(solved)),
                       time(std::max(1, body.seconds)),
                       body.hints > 0           ? tr("%n hint(s)", nullptr, body.hints)
                       : solved.header.assisted ? tr("assisted")
                                                : tr("no hints")}
        .join(" · ");
}

QString PuzzleWords::piece(puzzle::Piece piece)
{
    return QStringList{tr("unknown"),    tr("water"),     tr("boat"),
                       tr("left end"),   tr("right end"), tr("top end"),
                       tr("bottom end"), tr("middle"),    tr("any part of a ship")}
        .value(static_cast<int>(piece));
}

QString PuzzleWords::breach(const puzzle::Match& match)
{
    using Kind = puzzle::Breach::Kind;
    for (const auto& [kind, cells] : match.progress().breaches) {
        const QString first = wording().name(cells.front());
        switch (kind) {
        case Kind::Touching:
            return tr("%1 and %2 meet at a corner, but ships are straight and never touch.")
                .arg(first, wording().name(cells.back()));
        case Kind::WrongShape: return tr("The piece at %1 does not suit its neighbours.").arg(first);
        case Kind::TooLong: return tr("The ship at %1 is longer than any in the fleet.").arg(first);
        case Kind::TooMany: return tr("The fleet has fewer ships like the one at %1.").arg(first);
        }
    }
    for (const puzzle::Line line : puzzle::linesOf(match.marks().size())) {
        const puzzle::Tally tally = tallyOf(match.body().puzzle, match.marks(), line);
        if (tally == puzzle::Tally::Exceeded)
            return puzzle::Wording::sentence(tr("%1 has too many ship cells.").arg(wording().name(line)));
        if (tally == puzzle::Tally::Starved)
            return puzzle::Wording::sentence(
                tr("%1 has no room left for its total.").arg(wording().name(line)));
    }
    return {};
}

QString PuzzleWords::trouble(const std::optional<std::vector<puzzle::Solution>>& solutions)
{
    if (!solutions)
        return tr("This puzzle would take too much work to solve.");
    if (solutions->size() == 1)
        return {};
    return solutions->empty() ? tr("This puzzle has no solution.") : tr("This puzzle has several solutions.");
}

QString PuzzleWords::goal()
{
    return tr("Find the fleet. Each number counts the ship cells in its row or column. No two ships touch, "
              "even at a corner.");
}

QString PuzzleWords::controls()
{
    return QStringList{tr("Click for a ship, right-click for water, and drag for a whole line."),
                       tr("Click a green total to fill the rest of its line with water."),
                       tr("Keys: arrows, S for a ship, W for water, X to fill.")}
        .join("\n\n");
}

} // namespace gridfire::ui::puzzle_view
