#include "cli/network_commands.h"

#include "battleship/cli/knavalbattle_seat.h"
#include "battleship/cli/rules_text.h"
#include "battleship/knavalbattle/terms.h"
#include "battleship/play/new_game.h"
#include "cli/network_seat.h"
#include "cli/options.h"
#include "control/session/network_terms.h"
#include "war/cli/war_arena.h"
#include "war/play/new_game.h"

namespace gridfire::cli {
namespace {

control::Session::Handle opened(Result<control::Session::Handle, net::Failure> session)
{
    if (!session)
        throw Failure{ExitStatus::BadInput, describe(session.error())};
    return *std::move(session);
}

QString saveFileFrom(const Options& options)
{
    return options.has("save") ? options.text("save") : QString();
}

net::Offer battleshipOfferFrom(const Options& options)
{
    control::BattleshipOptions game;
    if (options.has("size"))
        options.reject("size", "only State of War has it; for Battleship, use --rules");
    if (options.has("rules")) {
        const auto rules = parseRules(options.text("rules").toStdString());
        if (!rules)
            options.reject("rules", rules.error());
        game.rules = *rules;
    }
    if (options.has("turn"))
        game.rules.turn = options.choice("turn", battleship::kTurnRuleNames);
    return newOffer(game, options.has("allow-hints"));
}

net::Offer warOfferFrom(const Options& options)
{
    if (options.has("turn"))
        options.reject("turn", "only Battleship has it");
    return newOffer(control::WarOptions{.starter = control::Starter::Toss, .variant = variantFrom(options)},
                    options.has("allow-hints"));
}

/// The level of that name in either game, or the strongest of each.
std::optional<storage::Computer> levelFor(storage::GameKind kind, const Options& options)
{
    const auto pick = [&options](const auto& levels) -> std::optional<storage::Computer> {
        const auto level =
            options.has("level") ? levels.parse(options.text("level").toStdString()) : levels.values().back();
        return level ? std::optional(storage::Computer{*level}) : std::nullopt;
    };
    return kind == storage::kWar ? pick(war::kLevelNames) : pick(battleship::kLevelNames);
}

} // namespace

void runHost(const QStringList& arguments, const Console& console, Games games)
{
    const Options options(arguments,
                          {.values = {"game", "level", "rules", "turn", "size", "address", "port", "save"},
                           .switches = {"allow-hints", "knavalbattle", "no-extras"}});
    const bool isWar = options.choice("game", Names<int, 2>{{"battleship", "war"}}) == 1;
    const storage::Computer own = isWar ? storage::Computer{options.choice("level", war::kLevelNames)}
                                        : storage::Computer{options.choice("level", battleship::kLevelNames)};
    const net::Offer offer = isWar ? warOfferFrom(options) : battleshipOfferFrom(options);
    const net::Address address{
        options.has("address") ? options.text("address") : QString(),
        static_cast<quint16>(
            options.has("port") ? options.number("port", 0, std::numeric_limits<quint16>::max()) : 0)};
    if (options.has("knavalbattle"))
        return hostForKNavalBattle(offer, own, address, options, console, games);

    NetworkSeat seat(saveFileFrom(options), console, games);
    auto saved = seat.savedGame(net::kHostSeat);
    if (!saved)
        return seat.play(opened(control::Session::host(offer, own, address)));
    if (saved->kind() != storage::allGames()[offer.rules.index()])
        throw Failure{ExitStatus::BadInput,
                      options.text("save") + ": holds the other game; name another file"};
    if (isClosed(*saved))
        return seat.report(*saved);
    storage::Seating& seating = *saved->network->seating;
    seating.address = options.has("address") ? address.host : seating.address;
    seating.port = address.port != 0 ? address.port : seating.port;
    seat.play(control::Session::resume(*saved));
}

void runJoin(const QStringList& arguments, const Console& console, Games games)
{
    const Options options(arguments, {.values = {"level", "save"}, .operand = "INVITATION"});
    if (const auto address = net::knavalbattle::parseInvitation(options.operand()))
        return joinKNavalBattle(*address, options, console, games);
    const auto invitation = net::parseInvitation(options.operand());
    if (!invitation)
        throw Failure{ExitStatus::BadInput,
                      "not an invitation; expected one such as gridfire://192.168.1.7:4000/#K7QM2-XW9TD"};
    const auto sailor = levelFor(storage::kBattleship, options);
    const auto soldier = levelFor(storage::kWar, options);
    if (!sailor && !soldier)
        options.reject("level",
                       "expected one of " + battleship::kLevelNames.list() + ", " + war::kLevelNames.list());

    NetworkSeat seat(saveFileFrom(options), console, games);
    if (auto saved = seat.savedGame(net::kGuestSeat)) {
        if (isClosed(*saved))
            return seat.report(*saved);
        storage::Seating& seating = *saved->network->seating;
        if (seating.code != invitation->code)
            throw Failure{ExitStatus::BadInput,
                          options.text("save") + ": holds the game of another invitation; name another file"};
        seating.address = invitation->address.host;
        seating.port = invitation->address.port;
        return seat.play(control::Session::resume(*saved));
    }

    auto session = opened(control::Session::join(*invitation, sailor ? *sailor : *soldier));
    QObject::connect(session.get(), &control::Session::offered, &seat,
                     [&, sitting = session.get()](const net::Offer& offer) {
                         const bool isWar = std::holds_alternative<war::Setup>(offer.rules);
                         if (const auto level = isWar ? soldier : sailor)
                             return sitting->accept(*level);
                         seat.stop(
                             {ExitStatus::BadInput,
                              QString("the host plays %1, whose levels are %2")
                                  .arg(isWar ? "State of War" : "Battleship",
                                       QString::fromStdString(isWar ? war::kLevelNames.list()
                                                                    : battleship::kLevelNames.list()))});
                     });
    seat.play(std::move(session));
}

} // namespace gridfire::cli
