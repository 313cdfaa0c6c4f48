#pragma once

#include "common/names.h"
#include "war/rules/game.h"

#include <QString>

#include <map>

namespace gridfire::storage {

/// A text by language code. One that names no language is kept under "en".
using Texts = std::map<QString, QString>;

inline constexpr int kLongestTitle = 60;
inline constexpr int kLongestAuthor = 60;
inline constexpr int kLongestBriefing = 800;

/// That language if there is a text in it, or else English, or else any.
QString languageShown(const Texts& texts, const QString& language);
QString textIn(const Texts& texts, const QString& language);

enum class Medal { None, Bronze, Silver, Gold };
inline constexpr Names<Medal, 4> kMedalNames{{"none", "bronze", "silver", "gold"}};

/// What a win may take at most to earn a medal.
struct Par {
    std::optional<int> rounds;
    std::optional<int> losses;
    friend bool operator==(const Par&, const Par&) = default;
};

/// All of a scenario that is no rule.
struct ScenarioNotes {
    Texts title;
    Texts briefing;
    std::optional<Par> silver;
    std::optional<Par> gold;
    std::optional<int> mission; ///< Its number in the campaign.
    QString author;             ///< May be empty.
    friend bool operator==(const ScenarioNotes&, const ScenarioNotes&) = default;
};

/// What the game earns the seat, if it was played unassisted. Any win is worth bronze.
Medal medalFor(const ScenarioNotes& notes, const war::Game& game, Seat seat);

} // namespace gridfire::storage
