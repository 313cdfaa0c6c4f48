#include "battleship/record/moves_json.h"

#include "battleship/record/move_text.h"
#include "common/notation.h"

namespace gridfire::storage {
namespace {

struct WrittenMove {
    battleship::Move move;
    std::vector<std::optional<battleship::Answer>>
        answers; ///< One for each target; a record may leave any out.
};

std::optional<WrittenMove> parseWrittenMove(std::string_view text)
{
    const auto words = splitWords(text, " ,");
    const auto seat = words.size() >= 2 ? kSeatNames.parse(words[0]) : std::nullopt;
    if (!seat)
        return std::nullopt;
    WrittenMove written{battleship::Move::surrender(*seat)};
    if (words.size() == 2 && lowercased(words[1]) == "surrender")
        return written;
    for (std::size_t index = 1; index < words.size(); ++index) {
        const auto target = parseCell(words[index]);
        if (!target)
            return std::nullopt;
        const auto answer = index + 1 < words.size() ? parseAnswer(words[index + 1]) : std::nullopt;
        written.move.targets.push_back(*target);
        written.answers.push_back(answer);
        index += answer ? 1 : 0;
    }
    return written;
}

} // namespace

std::optional<MoveFault> playWrittenMove(BattleshipBody& body, std::optional<battleship::Battle>& battle,
                                         std::string_view text)
{
    const auto written = parseWrittenMove(text);
    if (!written)
        return MoveFault{ReadCause::BadMove, R"(expected a move such as "first B7 hit")"};
    if (!battle)
        return MoveFault{.reason = "the battle has not begun"};
    if (const auto refusal = battle->check(written->move))
        return MoveFault{.reason = std::string(explain(*refusal))};
    const battleship::Event event = answerMove(body, *battle, written->move);
    battle->record(event);
    body.moves.push_back(written->move);
    for (std::size_t index = 0; index < event.shots.size(); ++index) {
        const battleship::Shot& shot = event.shots[index];
        if (written->answers[index].value_or(shot.answer) == shot.answer)
            continue;
        const std::string where = event.shots.size() > 1 ? " at " + toText(shot.cell) : "";
        return MoveFault{.reason = "the fleet answers " + std::string(kAnswerNames[shot.answer]) + where};
    }
    return std::nullopt;
}

} // namespace gridfire::storage
