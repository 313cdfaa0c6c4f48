#include "cli/network_commands.h"

#include "cli/network_seat.h"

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

Syntax hostSyntax(Games games)
{
    Syntax syntax{.values = {"game", "level", "rules", "address", "port", "save"},
                  .switches = {"allow-hints"}};
    for (const GameCommands& game : games) {
        syntax.values += game.network.hostOptions.values;
        syntax.switches += game.network.hostOptions.switches;
    }
    return syntax;
}

net::Offer offerFrom(const Options& options, Games games)
{
    const auto chosen =
        std::ranges::find(games, storage::parseGame(options.text("game").toStdString()), &GameCommands::kind);
    if (chosen == games.end() || chosen->network.offer == nullptr)
        options.reject("game", "expected one of " + storage::listGames());
    for (const GameCommands& game : games) {
        for (const QString& name : game.network.hostOptions.values) {
            if (options.has(name) && !chosen->network.hostOptions.values.contains(name))
                options.reject(name, "only " + game.network.title.toStdString() + " has it");
        }
    }
    net::Offer offer = chosen->network.offer(options);
    offer.assistance = options.has("allow-hints");
    return offer;
}

/// The level that --level names, or else the strongest.
storage::Computer levelAmong(const std::vector<storage::Level>& levels, const Options& options)
{
    const auto parse = [&levels](const std::string& name) { return storage::parseLevel(levels, name); };
    return {options.read("level", "one of " + listLevels(levels), parse).value_or(levels.back())};
}

void acceptAtLevel(control::Session& session, const net::Offer& offer, const Options& options, Games games,
                   NetworkSeat& seat)
{
    const std::vector<storage::Level> levels = offer.kind->levels();
    if (!options.has("level") || parseLevel(levels, options.text("level").toStdString()))
        return session.accept(levelAmong(levels, options));
    seat.stop({ExitStatus::BadInput,
               QString("the host plays %1, whose levels are %2")
                   .arg(std::ranges::find(games, offer.kind, &GameCommands::kind)->network.title,
                        QString::fromStdString(listLevels(levels)))});
}

} // namespace

void runHost(const QStringList& arguments, const Console& console, Games games)
{
    const Options options(arguments, hostSyntax(games));
    const net::Offer offer = offerFrom(options, games);
    options.require("level");
    const storage::Computer own = levelAmong(offer.kind->levels(), options);
    const net::Address address{
        options.has("address") ? options.text("address") : QString(),
        static_cast<quint16>(
            options.has("port") ? options.number("port", 0, std::numeric_limits<quint16>::max()) : 0)};
    for (const GameCommands& game : games) {
        if (game.network.hostOther != nullptr &&
            game.network.hostOther(offer, own, address, options, console, games))
            return;
    }

    NetworkSeat seat(saveFileFrom(options), console, games);
    auto saved = seat.savedGame(net::kHostSeat);
    if (!saved)
        return seat.play(opened(control::Session::host(offer, own, address)));
    if (saved->kind() != offer.kind)
        throw Failure{ExitStatus::BadInput,
                      options.text("save") + ": holds the other game; name another file"};
    if (isClosed(*saved))
        return seat.report(*saved);
    storage::SavedLink& link = *saved->network->link;
    link.address = options.has("address") ? address.host : link.address;
    link.port = address.port != 0 ? address.port : link.port;
    seat.play(control::Session::resume(*saved));
}

void runJoin(const QStringList& arguments, const Console& console, Games games)
{
    const Options options(arguments, {.values = {"level", "save"}, .operand = "INVITATION"});
    std::vector<storage::Level> levels;
    for (const GameCommands& game : games) {
        if (game.network.joinOther != nullptr && game.network.joinOther(options, console, games))
            return;
        std::ranges::copy(game.kind->levels(), std::back_inserter(levels));
    }
    const auto invitation = net::parseInvitation(options.operand());
    if (!invitation)
        throw Failure{ExitStatus::BadInput,
                      "not an invitation; expected one such as gridfire://192.168.1.7:4000/#K7QM2-XW9TD"};
    const storage::Computer untilOffered = levelAmong(levels, options);

    NetworkSeat seat(saveFileFrom(options), console, games);
    if (auto saved = seat.savedGame(net::kGuestSeat)) {
        if (isClosed(*saved))
            return seat.report(*saved);
        storage::SavedLink& link = *saved->network->link;
        if (link.code != invitation->code)
            throw Failure{ExitStatus::BadInput,
                          options.text("save") + ": holds the game of another invitation; name another file"};
        link.address = invitation->address.host;
        link.port = invitation->address.port;
        return seat.play(control::Session::resume(*saved));
    }

    auto session = opened(control::Session::join(*invitation, untilOffered));
    QObject::connect(session.get(), &control::Session::offered, &seat,
                     [&, joining = session.get()](const net::Offer& offer) {
                         acceptAtLevel(*joining, offer, options, games, seat);
                     });
    seat.play(std::move(session));
}

} // namespace gridfire::cli
