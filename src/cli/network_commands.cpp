#include "cli/network_seat.h"
#include "net/letters/letter_peer.h"

#include <QTextStream>

#include <istream>
#include <ostream>

namespace gridfire::cli {
namespace {

Syntax hostSyntax(Games games)
{
    Syntax syntax{.values = {"game", "level", "rules", "address", "port", "save", "relay"},
                  .switches = {"allow-hints", "letters"}};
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
    seat.stop(badInput(QString("the host plays %1, whose levels are %2")
                           .arg(std::ranges::find(games, offer.kind, &GameCommands::kind)->network.title,
                                QString::fromStdString(listLevels(levels)))));
}

/// Those of the invitation's relays that the guest dials. With none, letters are pasted.
QStringList relaysToJoin(const net::LetterInvitation& invitation, const Options& options)
{
    const QStringList typed = relaysFrom(options);
    if (options.has("letters") || invitation.relays.isEmpty()) {
        options.require("save");
        return {};
    }
    QStringList urls = invitation.relays;
    urls.removeIf(
        [&](const QString& url) { return typed.isEmpty() ? !net::mayPropose(url) : !typed.contains(url); });
    if (urls.isEmpty())
        throw badInput("the invitation's relays are unencrypted, or not those given; add --relay " +
                       invitation.relays.front() + " to use that one, or --letters");
    return urls;
}

QString textOrFile(const QString& argument)
{
    QFile file(argument);
    const bool readable = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
    return readable ? QTextStream(&file).read(net::kMaxPastedLength) : argument;
}

QString readPasted(std::istream& in)
{
    QByteArray bytes(net::kMaxPastedLength + 1, Qt::Uninitialized);
    bytes.truncate(in.read(bytes.data(), bytes.size()).gcount());
    if (bytes.size() > net::kMaxPastedLength)
        throw badInput("more than 1 MiB of text; give only the message with the letter");
    return QTextStream(bytes).readAll();
}

} // namespace

QStringList relaysFrom(const Options& options)
{
    QStringList urls;
    for (const QString& text : options.texts("relay")) {
        const auto url = net::parseRelay(text);
        if (!url)
            throw badUsage("--relay " + quoted(text) + ": expected an address such as wss://relay.example");
        urls << *url;
    }
    urls.removeDuplicates();
    if (urls.size() > net::kMaxRelays)
        throw badUsage(QString("--relay: at most %1").arg(net::kMaxRelays));
    return urls;
}

void runHost(const QStringList& arguments, const Console& console, Games games)
{
    const Options options(arguments, hostSyntax(games));
    const net::Offer offer = offerFrom(options, games);
    options.require("level");
    const storage::Computer own = levelAmong(offer.kind->levels(), options);
    const net::Address address{options.textOrEmpty("address"),
                               static_cast<quint16>(options.number("port", 0, UINT16_MAX, 0))};
    const QStringList relays = relaysFrom(options);
    const bool byLetter = options.has("letters") || !relays.isEmpty();
    if (byLetter && (options.has("address") || options.has("port")))
        throw badUsage("--address and --port do not go with --letters or --relay");
    for (const GameCommands& game : games) {
        if (game.network.hostOther != nullptr &&
            game.network.hostOther(offer, own, address, options, console, games))
            return;
    }

    NetworkSeat seat(options.has("letters") ? options.text("save") : options.textOrEmpty("save"), console,
                     games);
    if (!options.has("letters"))
        seat.relays().allowOnly(relays);
    auto saved = seat.savedGame(net::kHostSeat);
    if (!saved)
        return seat.play(byLetter ? control::Session::invite(offer, own, relays, &seat.relays())
                                  : orFail(control::Session::host(offer, own, address)));
    auto& link = saved->network->link;
    if (saved->kind() != offer.kind || (link && link->letters.has_value() != byLetter))
        throw badInput(options.text("save") +
                       (saved->kind() != offer.kind ? ": holds the other game"
                                                    : ": holds a game that is played another way") +
                       "; name another file");
    if (link) {
        link->address = options.has("address") ? address.host : link->address;
        link->port = address.port != 0 ? address.port : link->port;
    }
    seat.resume(*saved);
}

void runJoin(const QStringList& arguments, const Console& console, Games games)
{
    const Options options(
        arguments, {.values = {"level", "save", "relay"}, .switches = {"letters"}, .operand = "INVITATION"});
    std::vector<storage::Level> levels;
    for (const GameCommands& game : games) {
        if (game.network.joinOther != nullptr && game.network.joinOther(options, console, games))
            return;
        std::ranges::copy(game.kind->levels(), std::back_inserter(levels));
    }
    const QString text = textOrFile(options.operand());
    const auto byLetter = net::findLetterInvitation(text);
    if (!byLetter && byLetter.error().cause != net::Cause::NoLetter)
        throw badInput(describe(byLetter.error()));
    if (!byLetter && !net::findWords(net::kLetterPrefix, text).empty())
        throw badInput("that is a letter, not an invitation; give it to reply");
    const auto direct = byLetter ? std::nullopt : net::parseInvitation(text);
    if (!byLetter && !direct)
        throw badInput("not an invitation; expected one such as gridfire://192.168.1.7:4000/#K7QM2-XW9TD");
    const storage::Computer untilOffered = levelAmong(levels, options);

    NetworkSeat seat(options.textOrEmpty("save"), console, games);
    if (byLetter)
        seat.relays().allowOnly(relaysToJoin(*byLetter, options));
    if (auto saved = seat.savedGame(net::kGuestSeat)) {
        auto& link = saved->network->link;
        if (link && link->code != (direct ? direct->code : byLetter->code()))
            throw badInput(options.text("save") +
                           ": holds the game of another invitation; name another file");
        if (link && direct) {
            link->address = direct->address.host;
            link->port = direct->address.port;
        }
        return seat.resume(*saved);
    }

    auto session = direct ? orFail(control::Session::join(*direct, untilOffered))
                          : control::Session::join(*byLetter, untilOffered, &seat.relays());
    QObject::connect(session.get(), &control::Session::offered, &seat,
                     [&, joining = session.get()](const net::Offer& offer) {
                         acceptAtLevel(*joining, offer, options, games, seat);
                     });
    seat.play(std::move(session));
}

void runReply(const QStringList& arguments, const Console& console, Games games)
{
    const QString file = Options(arguments, {.operand = "FILE"}).operand();
    NetworkSeat seat(file, console, games);
    const auto saved = seat.savedGame();
    if (!saved)
        throw badInput(file + ": no such file; host --letters or join makes one");
    if (!saved->network->link)
        return seat.report(*saved);
    if (!saved->network->link->letters)
        throw badInput(file + ": holds a game on a direct link; run host or join again");

    auto session = control::Session::resume(*saved);
    net::LetterPeer& letters = *session->letters();
    const QString text = readPasted(console.in);
    const auto failure = letters.receive(net::findWords(net::kLetterPrefix, text));
    const auto cause = failure ? std::optional(failure->cause) : std::nullopt;
    if (cause == net::Cause::SecondGuest) // Any letter to the first guest tells the second.
        console.out << letters.letter().toStdString() << '\n';
    const auto invitation = net::findLetterInvitation(text);
    if (cause == net::Cause::NoLetter && invitation && invitation->code() == saved->network->link->code &&
        !session->hosting())
        console.err << "note: that invitation has been accepted already\n";
    else if (cause == net::Cause::RepeatedLetter || cause == net::Cause::OldLetter)
        console.err << "note: " << describe(*failure).toStdString() << '\n';
    else if (failure)
        throw badInput(describe(*failure));
    seat.play(std::move(session));
}

} // namespace gridfire::cli
