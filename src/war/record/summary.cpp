#include "war/record/summary.h"

#include "war/record/body_json.h"

#include <QCborMap>

namespace gridfire::storage {
namespace {

/// The places in GameSummary::details.
enum ScenarioDetail { Title, Mission, MedalWon };

} // namespace

Ruleset rulesetOf(const war::Variant& variant)
{
    Ruleset ruleset{kWar, {static_cast<int>(variant.rules), variant.mapSide}};
    for (const auto& [key, extra] : kExtraKeys)
        ruleset.numbers.push_back(variant.extras.*extra ? 1 : 0);
    return ruleset;
}

war::Variant warVariantOf(const Ruleset& ruleset)
{
    auto number = ruleset.numbers.begin();
    war::Variant variant{.rules = static_cast<war::RuleSet>(*number++), .mapSide = *number++};
    for (const auto& [key, extra] : kExtraKeys)
        variant.extras.*extra = *number++ != 0;
    return variant;
}

void summariseWar(const WarBody& body, Seat person, GameSummary& summary)
{
    summary.rules = rulesetOf(variantOf(body.setup));
    war::Game game(body.setup);
    for (const war::Move& move : body.moves) {
        const auto mover = game.toMove();
        summary.personMoved =
            summary.personMoved || (mover && (mover == person || summary.pair() != nullptr));
        if (!game.apply(move))
            break;
    }
    summary.length = game.round();
    if (body.notes) {
        const bool earnest = summary.againstComputer() && !summary.header.assisted;
        const Medal medal = earnest ? medalFor(*body.notes, game, person) : Medal::None;
        const std::optional<int> mission = body.notes->mission;
        QCborMap title;
        for (const auto& [language, text] : body.notes->title)
            title[language] = text;
        summary.scenario = true;
        summary.details = {title, mission ? QCborValue(*mission) : QCborValue(), static_cast<int>(medal)};
    }
    if (const auto outcome = game.outcome()) {
        summary.verdict = outcome->winner == person ? Verdict::Won : Verdict::Lost;
        summary.surrendered = outcome->ending == war::Ending::Surrender;
        summary.cutShort = summary.surrendered && !summary.againstComputer(); // It gives up only a lost war.
    }
}

std::optional<ScenarioSummary> scenarioOf(const GameSummary& game)
{
    if (game.kind() != kWar || !game.scenario)
        return std::nullopt;
    ScenarioSummary scenario{.medal = static_cast<Medal>(game.details[MedalWon].toInteger())};
    if (game.details[Mission].isInteger())
        scenario.mission = static_cast<int>(game.details[Mission].toInteger());
    for (const auto& [language, text] : game.details[Title].toMap())
        scenario.title[language.toString()] = text.toString();
    return scenario;
}

} // namespace gridfire::storage
