#pragma once

#include "net/letters/letter_peer.h"
#include "net/support/table.h"

#include <QCoreApplication>

namespace gridfire::test {

inline net::LetterPeer& lettersOf(const Side& side)
{
    return *side.session().letters();
}

/// Waits until the side has acted on all that it has, and has saved that.
[[nodiscard]] inline bool rests(Side& side)
{
    return eventually([&side] {
        QCoreApplication::processEvents();
        return side.session().record() != nullptr && lettersOf(side).untaken() == 0 &&
               lettersOf(side).letter() == lettersOf(side).savedLink()->letters->letter &&
               !side.controller.autosave().busy();
    });
}

inline QString letterOf(Side& side)
{
    return rests(side) ? lettersOf(side).letter() : QString();
}

/// Why the text was not taken, if it was not.
inline std::optional<net::Cause> paste(Side& side, const QString& text)
{
    const auto failure = lettersOf(side).receive(net::findWords(net::kLetterPrefix, text));
    if (!rests(side))
        return net::Cause::LinkLost;
    return failure ? std::optional(failure->cause) : std::nullopt;
}

[[nodiscard]] inline bool pass(Side& from, Side& to)
{
    return !paste(to, letterOf(from));
}

inline void acceptInvitation(Side& guest, const Side& host, const QString& name = "Bob",
                             net::Relays* relays = nullptr)
{
    guest.sit(control::Session::join(*net::findLetterInvitation(host.session().invitation()),
                                     storage::Person{name}, relays));
}

} // namespace gridfire::test
