#pragma once

#include "battleship/ai/learning.h"
#include "common/random.h"

#include <iosfwd>

namespace gridfire::cli {

/// Whose fleets the AI is shooting at.
enum class Opponent { Uniform, Person };
inline constexpr Names<Opponent, 2> kOpponentNames{{"uniform", "person"}};

/// The Battleship AI behind the line protocol of docs/cli.md.
class Engine {
public:
    /// In bytes, not counting a comment.
    static constexpr std::size_t kLongestLine = 4096;

    /// Until a `seed` command, each game gets a seed of its own, drawn from this one.
    explicit Engine(Seed seed) : seed_(seed) {}

    /// The one-line reply; nothing for a blank line or a comment. After "error" nothing has changed.
    std::optional<std::string> respond(std::string_view line);

    /// Replies to each line, flushed, until `quit` or the end of input.
    void serve(std::istream& in, std::ostream& out);

    const battleship::Rules& rules() const { return map_.rules(); }
    /// True after `quit`.
    bool done() const { return done_; }

private:
    using Arguments = std::span<const std::string_view>;

    // These return the result that follows "ok", and throw the reason that follows "error".
    std::string execute(std::string_view name, Arguments arguments);
    std::string executeBare(std::string_view name);
    void takeAnswer(Arguments arguments);
    std::string go(int count);
    void newGame(const battleship::Rules& played);

    battleship::HitMap map_{battleship::russianRules()};
    battleship::Level level_ = battleship::Level::Admiral;
    Opponent opponent_ = Opponent::Uniform;
    std::vector<battleship::PastGame> finished_; ///< Since the opponent was set, the oldest first.
    Seed seed_;
    bool seedGiven_ = false;
    std::uint64_t fleetsPlaced_ = 0; ///< Since the seed was set.
    bool done_ = false;
    battleship::OddsCache cache_;
};

} // namespace gridfire::cli
