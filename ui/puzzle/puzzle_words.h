#pragma once

#include "puzzle/play/match.h"
#include "puzzle/record/summary.h"
#include "puzzle/words/wording.h"

namespace gridfire::ui::puzzle_view {

/// With the columns lettered as the board has them.
const puzzle::Wording& wording();

/// What more than one of the puzzle's pages says.
class PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(PuzzleWords)

public:
    static QString grade(puzzle::Grade grade);
    /// "8×8".
    static QString size(BoardSize size);
    /// "8×8 · Hard".
    static QString kind(puzzle::Kind kind);
    /// The daily puzzle's date, or its own title. Empty if it has neither.
    static QString name(const storage::GameSummary& game);
    /// With its size and grade.
    static QString fullName(const storage::Record& record);
    /// "3:07".
    static QString time(int seconds);
    /// To paste in a chat. It gives nothing of the solution away.
    static QString shareLine(const storage::Record& solved);

    static QString piece(puzzle::Piece piece);
    /// One rule that the marks break, or nothing.
    static QString breach(const puzzle::Match& match);
    /// Empty for a puzzle with one solution.
    static QString trouble(const std::optional<std::vector<puzzle::Solution>>& solutions);

    static QString goal();
    static QString controls();
};

} // namespace gridfire::ui::puzzle_view
