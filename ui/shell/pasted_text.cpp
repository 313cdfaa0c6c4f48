#include "ui/shell/pasted_text.h"

#include "net/letters/letter_peer.h"
#include "ui/friends/network_words.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/main_window.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QTextStream>

namespace gridfire::ui::shell {
namespace {

constexpr qsizetype kLongestText = 1'000'000;
constexpr qsizetype kLongestMessage = 10'000; ///< Around a link, which is searched for by patterns.

using friends::NetworkWords;

struct LinkedGame {
    storage::GameKey key;
    storage::SavedLink link;
};

/// This window's, closed ones among them, and then all that are on disk.
std::vector<LinkedGame> gamesByLetter(control::GameController& controller)
{
    std::vector<LinkedGame> games;
    controller.sessions().resumeLeaving();
    for (const control::Session* session : controller.sessions().all()) {
        if (session->letters() != nullptr)
            games.push_back({keyOf(*session->record()), session->letters()->savedLink().value()});
    }
    for (const auto& game : controller.autosave().games()) {
        if (const auto& network = game.record->network; network && network->link && network->link->letters)
            games.push_back({game.key, *network->link});
    }
    return games;
}

void deliverLetters(MainWindow& window, const net::Words& letters)
{
    net::LetterPeer& peer = *window.controller().session()->letters();
    const auto failure = peer.receive(letters);
    // Any letter to the first guest tells a second one that the seat is taken.
    if (failure && failure->cause == net::Cause::SecondGuest)
        kit::confirm(&window, NetworkWords::explain(*failure), NetworkWords::tr("Copy an answer"),
                     [answer = peer.letter()] { QGuiApplication::clipboard()->setText(answer); });
    else if (failure)
        kit::warn(&window, NetworkWords::explain(*failure));
}

void openLetters(MainWindow& window, const net::Words& letters, const QString& text)
{
    net::Failure why{net::Cause::UnknownGame};
    for (const LinkedGame& game : gamesByLetter(window.controller())) {
        const Seat seat = game.key.guest ? net::kGuestSeat : net::kHostSeat;
        const auto writer = net::writerOf(letters, game.link, seat);
        if (writer == opponentOf(seat))
            return window.launcher().reach(game.key, text,
                                           [&window, letters] { deliverLetters(window, letters); });
        if (writer)
            why = {net::Cause::OwnLetter};
    }
    const auto unsound = std::ranges::find_if(letters, [](const auto& word) { return !word; });
    kit::warn(&window, NetworkWords::explain(unsound != letters.end() ? unsound->error() : why));
}

void openLetterInvitation(MainWindow& window, const net::LetterInvitation& invitation)
{
    const auto games = gamesByLetter(window.controller());
    const auto known =
        std::ranges::find(games, invitation.code(), [](const auto& game) { return game.link.code; });
    if (known == games.end())
        window.launcher().join(invitation);
    else if (known->key.guest)
        window.launcher().resume(known->key);
    else
        kit::warn(&window, NetworkWords::explain({net::Cause::OwnLetter}));
}

// A letter counts first, since the answer to an invitation may quote it.
std::optional<TextReading> readLetters(const QString& text)
{
    const net::Words letters = net::findWords(net::kLetterPrefix, text);
    if (std::ranges::any_of(letters, [](const auto& word) { return word.ok(); }))
        return TextReading{[letters, text](MainWindow& window) { openLetters(window, letters, text); }};
    if (!letters.empty())
        return TextReading{.fault = NetworkWords::explain(letters.front().error())};
    const auto invitation = net::findLetterInvitation(text);
    if (invitation)
        return TextReading{[invitation](MainWindow& window) { openLetterInvitation(window, *invitation); }};
    if (invitation.error().cause == net::Cause::NoLetter)
        return std::nullopt;
    return TextReading{.fault = NetworkWords::explain(invitation.error())};
}

} // namespace

std::optional<TextReading> readText(const QString& text)
{
    if (text.size() > kLongestText)
        return TextReading{.fault = QCoreApplication::translate(
                               "PastedText", "That text is too long to be an invitation or a code.")};
    if (auto reading = readLetters(text))
        return reading;
    for (const GameModule* game : allModules()) {
        if (auto reading = game->readText(text))
            return reading;
    }
    if (const auto plan = friends::findInvitation(text.left(kLongestMessage)))
        return TextReading{[plan](MainWindow& window) { window.launcher().join(*plan); }};
    return std::nullopt;
}

bool meantAsText(const QString& argument)
{
    if (argument.startsWith("file:/") || QFileInfo::exists(argument))
        return false;
    const QString scheme = argument.section(':', 0, 0).trimmed().toLower();
    return (argument.contains(':') && friends::linkSchemes().contains(scheme)) || readText(argument);
}

QString textInFile(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > kLongestText || !file.open(QIODevice::ReadOnly))
        return {};
    const QString text = QTextStream(&file).readAll();
    return !text.trimmed().startsWith('{') && readText(text) ? text : QString();
}

void openText(MainWindow& window, const QString& text)
{
    const auto reading = readText(text);
    if (reading && reading->fault.isEmpty())
        reading->open(window);
    else
        kit::warn(&window, reading ? reading->fault : NetworkWords::notAnInvitation());
}

} // namespace gridfire::ui::shell
