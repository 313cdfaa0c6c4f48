#pragma once

#include "ui/board/cell_names.h"
#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::shell {

/// A language's code; empty to follow the system.
inline constexpr kit::TextSetting kLanguageSetting{"look/language"};

/// The codes of the translations built in, English first.
QStringList availableLanguages();

/// "de" for "de", "DE" or "de_AT.UTF-8".
std::optional<QString> matchLanguage(const QString& code);

/// Keeps the game's and Qt's own translations installed.
class Language {
public:
    /// Any code that is not available means the system's language, or failing that English.
    void use(const QString& code);

    /// For a game with a friend, whose window may be in another language. Call it after use().
    void useLatinColumns(bool latin);

private:
    board::LatinColumns latinColumns_;
    QTranslator game_;
    QTranslator qt_;
};

} // namespace gridfire::ui::shell
