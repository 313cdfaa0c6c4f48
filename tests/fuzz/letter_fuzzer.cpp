#include "battleship/network/battleship_network.h"
#include "battleship/play/new_game.h"
#include "control/session/offers.h"
#include "fuzzers.h"
#include "net/letters/letter_peer.h"

namespace gridfire::net {
namespace {

/// As pasted text, and as the bytes within a sound word.
void readAsText(const QByteArray& bytes)
{
    for (const QString& text : {QString::fromUtf8(bytes), toWord(kInvitationPrefix, bytes)}) {
        if (const auto invitation = findLetterInvitation(text)) {
            require(findLetterInvitation(toText(*invitation))->offer == invitation->offer,
                    "an invitation can be written and read back");
            LetterPeer::join(*invitation, {}, nullptr);
            control::isPlayable(invitation->offer);
        }
    }
    require(*findWords(kLetterPrefix, toWord(kLetterPrefix, bytes)).at(0) == bytes, "a word reads back");
    unpackLetter(bytes);
}

/// As letters from a guest who holds the keys. "|" parts them, and each starts with a digit for each count.
void readAsFriend(const QByteArray& bytes)
{
    const auto host = LetterPeer::host(newOffer(control::BattleshipOptions{}, false), {}, {}, nullptr);
    host->send(Chat{"hello"});
    host->saved();
    const LetterInvitation invitation = *findLetterInvitation(host->invitation());
    const LetterKeys guest(invitation.secret, "seed", kGuestSeat);
    for (const QByteArray& part : bytes.split('|').mid(0, 8)) {
        const auto count = [&part](int index) { return index < part.size() ? part[index] & 0xf : 0; };
        const Letter letter{.got = {count(0), count(1)},
                            .from = {count(2), count(3)},
                            .greeting = encodeFrame(Hello{}),
                            .text = part.mid(4)};
        const auto before = host->savedLink();
        if (host->receive({guest.seal(Sender::Newcomer, invitation.hostKeys, packLetter(letter)), part}))
            require(host->savedLink() == before, "a letter that is refused changes nothing");
        while (host->untaken() > 0)
            host->take();
        host->saved();
        require(host->letter().size() <= kMaxLetterLength, "no letter is too long");
    }
}

} // namespace
} // namespace gridfire::net

void gridfire::fuzz::letter(const QByteArray& bytes)
{
    net::readAsText(bytes);
    net::readAsFriend(bytes);
}
