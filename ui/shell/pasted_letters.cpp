#include "ui/shell/pasted_letters.h"

#include "net/letters/letter_peer.h"
#include "ui/friends/network_words.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/shell/main_window.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridfire::ui::shell {
namespace {

using friends::NetworkWords;

struct LinkedGame {
    storage::GameKey key;
    storage::SavedLink link;

    Seat seat() const { return key.guest ? net::kGuestSeat : net::kHostSeat; }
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
        const auto writer = net::writerOf(letters, game.link, game.seat());
        if (writer == opponentOf(game.seat()))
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

} // namespace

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

} // namespace gridfire::ui::shell
