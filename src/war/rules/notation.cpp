#include "war/rules/notation.h"

namespace gridfire::war {
namespace {

constexpr Names<Seat, 2> kSurrenderNames{{"first", "second"}};

std::string sentence(std::initializer_list<std::string_view> words)
{
    std::string text;
    for (const std::string_view word : words)
        text.append(text.empty() || word.empty() ? "" : " ").append(word);
    return text;
}

std::optional<Cell> parseMapCell(std::string_view word)
{
    const std::optional<Cell> cell = parseCell(word);
    return cell && kLargestMap.contains(*cell) ? cell : std::nullopt;
}

template <class Order, class... Parts>
std::optional<Move> moveOf(const std::optional<Parts>&... parts)
{
    return (parts && ...) ? std::optional<Move>(Order{*parts...}) : std::nullopt;
}

char letterOf(Seat owner, std::optional<UnitType> type)
{
    const char capital = type ? kUnitTable[*type].letter : 'B';
    return owner == Seat::First ? capital : static_cast<char>(capital - 'A' + 'a');
}

} // namespace

std::string toText(const Move& move)
{
    using gridfire::toText;
    if (const auto* build = std::get_if<Build>(&move))
        return sentence({"build", kUnitNames[build->type], toText(build->cell)});
    if (const auto* upgrade = std::get_if<Upgrade>(&move))
        return sentence({"upgrade", kUnitNames[upgrade->type], kUpgradeNames[upgrade->kind]});
    if (const auto* march = std::get_if<March>(&move))
        return sentence({"move", toText(march->from), toText(march->to)});
    if (const auto* attack = std::get_if<Attack>(&move)) {
        const std::string block = attack->block ? toText(attack->block->topLeft) : "";
        return sentence({"attack", toText(attack->from), toText(attack->target), block});
    }
    if (const auto* surrender = std::get_if<Surrender>(&move))
        return sentence({"surrender", kSurrenderNames[surrender->seat]});
    if (const auto* chance = std::get_if<Chance>(&move)) {
        const std::string_view event =
            chance->event == RoundEvent::None ? "" : kRoundEventNames[chance->event];
        return sentence({"chance", kWeatherNames[chance->forecast], event});
    }
    return "end";
}

std::optional<Move> parseMove(std::string_view text)
{
    const std::string lower = lowercased(text);
    const std::vector<std::string_view> words = splitWords(lower);
    const auto is = [&words](std::string_view verb, std::size_t arguments) {
        return words.size() == arguments + 1 && words[0] == verb;
    };
    if (is("build", 2))
        return moveOf<Build>(kUnitNames.parse(words[1]), parseMapCell(words[2]));
    if (is("upgrade", 2))
        return moveOf<Upgrade>(kUnitNames.parse(words[1]),
                               kUpgradeNames.parse(words[2] == "armor" ? "armour" : words[2]));
    if (is("move", 2))
        return moveOf<March>(parseMapCell(words[1]), parseMapCell(words[2]));
    if (is("attack", 2))
        return moveOf<Attack>(parseMapCell(words[1]), parseMapCell(words[2]));
    if (const auto corner = is("attack", 3) ? parseMapCell(words[3]) : std::nullopt)
        return moveOf<Attack>(parseMapCell(words[1]), parseMapCell(words[2]), std::optional(Block{*corner}));
    if (is("end", 0))
        return EndTurn{};
    if (is("surrender", 1))
        return moveOf<Surrender>(kSurrenderNames.parse(words[1]));
    if (is("chance", 1))
        return moveOf<Chance>(kWeatherNames.parse(words[1]));
    if (is("chance", 2))
        return moveOf<Chance>(kWeatherNames.parse(words[1]), kRoundEventNames.parse(words[2]));
    return std::nullopt;
}

std::string drawPosition(const Observation& view)
{
    std::vector<std::string> rows = mapRows(view.chart.known);
    const auto put = [&rows](Cell cell, char symbol) { rows[cell.y][cell.x] = symbol; };
    for (const Cell bridge : view.chart.known.ground[Terrain::Bridge])
        put(bridge, kBridgeSymbol);
    for (const Cell cell : view.chart.unexplored() - view.layout().villages)
        put(cell, '?');
    for (const Seat seat : kSeats) {
        for (const Cell base : view.layout().baseOf(seat))
            put(base, letterOf(seat, std::nullopt));
    }
    for (const Unit& unit : view.units)
        put(unit.cell, letterOf(view.seat, unit.type));
    for (const Sighting& enemy : view.enemies)
        put(enemy.cell, letterOf(opponentOf(view.seat), enemy.type));

    std::string picture = "  ";
    for (int x = 0; x < view.layout().size.width; ++x)
        picture.append(" ").push_back(static_cast<char>('A' + x));
    picture += '\n';
    for (int y = 0; y < view.layout().size.height; ++y) {
        const std::string number = std::to_string(y + 1);
        picture.append(2 - number.size(), ' ').append(number);
        for (const char symbol : rows[y])
            picture.append(" ").push_back(symbol);
        picture += '\n';
    }
    return picture;
}

} // namespace gridfire::war
