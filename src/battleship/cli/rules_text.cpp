#include "battleship/cli/rules_text.h"

#include "battleship/ai/placement.h"
#include "battleship/record/move_text.h"

namespace gridfire::cli {
namespace {

std::optional<battleship::Rules> parseHouseRules(std::string_view text)
{
    constexpr std::size_t kFirstShip = 3;
    const auto words = splitWords(text, " \t,");
    if (words.size() <= kFirstShip)
        return std::nullopt;
    const auto width = parseInteger<int>(words[0]);
    const auto height = parseInteger<int>(words[1]);
    const auto contact = battleship::kContactNames.parse(words[2]);
    if (!width || !height || !contact)
        return std::nullopt;
    battleship::Rules rules{.board = {*width, *height}, .contact = *contact};
    for (std::size_t index = kFirstShip; index < words.size(); ++index) {
        const auto length = parseInteger<int>(words[index]);
        if (!length)
            return std::nullopt;
        rules.fleet.push_back(*length);
    }
    return rules;
}

} // namespace

Result<battleship::Rules, std::string> parseRules(std::string_view text)
{
    const auto preset = battleship::kPresetNames.parse(text);
    if (const auto named = preset ? presetRules(*preset) : std::nullopt)
        return *named;

    const auto rules = parseHouseRules(text);
    if (!rules)
        return std::string("expected russian, classic, or WIDTH HEIGHT touch|apart 4,3,3");
    if (const auto fault = checkRules(*rules))
        return storage::explain(*fault);
    const battleship::Fit fit = checkFit(*rules);
    if (fit == battleship::Fit::CannotFit)
        return std::string("the fleet does not fit on the board");
    if (fit == battleship::Fit::TooCrowded)
        return std::string("the fleet is too crowded: no layout was found");
    return *rules;
}

std::string rulesText(const battleship::Rules& rules)
{
    if (const auto preset = presetOf(rules); preset != battleship::Preset::House)
        return std::string(battleship::kPresetNames[preset]);
    std::string text = std::to_string(rules.board.width) + ' ' + std::to_string(rules.board.height) + ' ' +
                       std::string(battleship::kContactNames[rules.contact]);
    for (int slot = 0; slot < rules.shipCount(); ++slot)
        text += (slot == 0 ? ' ' : ',') + std::to_string(rules.fleet[slot]);
    return text;
}

} // namespace gridfire::cli
