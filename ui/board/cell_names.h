#pragma once

#include "common/cell.h"

#include <QTranslator>

#include <optional>

namespace gridfire::ui::board {

/// The column's letter in the player's language. Records and the protocol stay Latin.
QString columnName(int column);
/// "B7". A Cyrillic letter that looks like a digit takes a hyphen: "З-7".
QString cellName(Cell cell);

/// The column that a typed Latin or Cyrillic letter stands for, in either case. On a board that is
/// lettered in Cyrillic a Latin letter goes by its sound, so that "e" is Е and not the fifth column, Д.
std::optional<int> columnOf(QChar letter);

/// A translation of the columns' letters alone, which leaves them Latin in any language.
class LatinColumns : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment, int count) const override;
};

/// Turns typed characters into cells: "b7", "з-7", or "A1" and then "0".
class CellTyper {
public:
    explicit CellTyper(BoardSize board) : board_(board) {}

    /// The cell spelt so far, if this character completed one on the board.
    std::optional<Cell> type(QChar character);
    void reset() { spelt_.reset(); }

private:
    BoardSize board_;
    std::optional<Cell> spelt_; ///< Its row is -1 until a digit comes.
};

} // namespace gridfire::ui::board
