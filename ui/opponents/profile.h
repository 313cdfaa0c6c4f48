#pragma once

#include "storage/statistics/summary.h"

#include <QCoreApplication>

namespace gridfire::ui::opponents {

struct OpponentWords {
    Q_DECLARE_TR_FUNCTIONS(Opponents)
};

/// How a player is presented, on every screen.
struct Profile {
    QString name;       ///< A person's is whatever they typed: show it as plain text.
    QString insignia;   ///< For kit::Art. It is square.
    QString difficulty; ///< "Hard". Empty for a person.
    QString manner;     ///< How it plays, in a sentence.
};

/// The words for one of a game's levels, to be translated in the context "Opponents". Its insignia is the
/// drawing of the level's name in resources/art/insignia.
struct Rank {
    const char* name;
    const char* difficulty;
    const char* manner;
};

/// Two people are named together: "Ann and Bob".
Profile profileOf(const storage::Opponent& opponent);
/// The two sides of a game against `opponent`: you and the level, or the two people.
PerSeat<Profile> playersOf(const storage::Opponent& opponent);
/// Someone with no name is "You".
Profile personProfile(const QString& name, Seat seat);
Profile profileOf(const storage::Occupant& occupant, Seat seat);
/// Whoever is at the other end of a network game.
Profile friendProfile(const QString& name);

/// The choice of playing another person.
Profile twoPeopleProfile();

inline constexpr int kLongestName = 16;

/// One short line: without control characters or outer blanks, and with single spaces.
QString tidyName(const QString& typed);
/// "Player 1".
QString defaultName(Seat seat);
/// Tidied, with the default for one left blank.
PerSeat<QString> namesFrom(const PerSeat<QString>& typed);

} // namespace gridfire::ui::opponents
