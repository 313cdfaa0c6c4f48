#pragma once

#include "battleship/rules/fleet.h"
#include "common/grid.h"

#include <cstdint>
#include <map>

namespace gridfire::battleship {

/// Cells that are all called before any is answered. A single shot is a volley of one.
using Volley = std::vector<Cell>;

enum class Answer { Miss, Hit, Sunk };

struct Wreck {
    Ship ship;
    int slot = 0;

    friend bool operator==(const Wreck&, const Wreck&) = default;
};

/// A shot and its answer.
struct Shot {
    Cell cell;
    Answer answer = Answer::Miss;
    std::optional<Wreck> wreck; ///< Set when, and only when, the answer is Sunk.

    friend bool operator==(const Shot&, const Shot&) = default;
};

enum class Mark : std::uint8_t {
    Unknown,
    Miss,
    Hit, ///< On a ship still afloat.
    Sunk,
    Water, ///< Never shot, but beside a sunk ship where ships may not touch.
};

/// Why a move is not one.
enum class Refusal { OffBoard, AlreadyShot, KnownWater, NotYourTurn, GameOver, WrongCount, CalledTwice };

/// All that a shooter knows of the waters it fires at: the rules, and the answers so far.
/// It has no field for a ship afloat, so whatever is computed from it cannot peek.
class HitMap {
public:
    explicit HitMap(Rules rules);

    const Rules& rules() const { return rules_; }
    const Grid<Mark>& marks() const { return marks_; }
    const std::vector<Shot>& shots() const { return shots_; }
    /// The sunk ships, by slot.
    const Draft& wrecks() const { return wrecks_; }

    std::vector<int> lengthsAfloat() const;
    std::vector<Cell> cellsMarked(Mark mark) const;
    int hitCount() const;
    bool allSunk() const;

    /// True for a cell on the board that may still be shot.
    bool isOpen(Cell cell) const { return marks_.contains(cell) && marks_[cell] == Mark::Unknown; }
    /// True for a cell on the board with a hit on a ship still afloat.
    bool isHit(Cell cell) const { return marks_.contains(cell) && marks_[cell] == Mark::Hit; }
    std::optional<Refusal> checkTarget(Cell cell) const;

    /// Takes in the answer to a shot at a cell that was open when its volley was called.
    void record(const Shot& shot);

    friend bool operator==(const HitMap&, const HitMap&) = default;

private:
    Rules rules_;
    Grid<Mark> marks_;
    std::vector<Shot> shots_;
    Draft wrecks_;
};

/// What the owner of `fleet` answers to a shot at an open cell of `map`.
Shot answerShot(const Fleet& fleet, const HitMap& map, Cell cell);

/// True for an open cell that meets a hit at a corner, where ships keep apart. It must be water, and players
/// dot it on paper; the rules still allow a shot there.
bool isDiagonalToHit(const HitMap& map, Cell cell);

/// A guess that the player pencils on an open cell. The rules take no notice of it.
enum class Note { Ship, Water };
inline constexpr Names<Note, 2> kNoteNames{{"ship", "water"}};

using Notes = std::map<Cell, Note>;

} // namespace gridfire::battleship
