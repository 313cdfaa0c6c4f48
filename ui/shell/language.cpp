#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace gridfire::ui::shell {

constexpr QLatin1String kTranslationFolder(":/translations");
constexpr QLatin1String kTranslationPrefix("gridfire_");

QStringList availableLanguages()
{
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(kTranslationFolder).entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().mid(kTranslationPrefix.size()));
    codes.removeDuplicates();
    return codes;
}

std::optional<QString> matchLanguage(const QString& code)
{
    const QString language = code.trimmed().toLower().replace('-', '_').section('.', 0, 0).section('_', 0, 0);
    return availableLanguages().contains(language) ? std::optional(language) : std::nullopt;
}

void Language::use(const QString& code)
{
    std::optional<QString> chosen = matchLanguage(code);
    for (const QString& wanted : QLocale::system().uiLanguages())
        chosen = chosen ? chosen : matchLanguage(wanted);
    const QString language = chosen.value_or("en");
    QLocale::setDefault(matchLanguage(QLocale::system().name()) == language ? QLocale::system()
                                                                            : QLocale(language));

    QCoreApplication::removeTranslator(&game_);
    QCoreApplication::removeTranslator(&qt_);
    if (game_.load(kTranslationPrefix + language, kTranslationFolder))
        QCoreApplication::installTranslator(&game_);
    if (language != "en" &&
        qt_.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qt_);
}

void Language::useLatinColumns(bool latin)
{
    // The translator that was installed last is asked first.
    QCoreApplication::removeTranslator(&latinColumns_);
    if (latin)
        QCoreApplication::installTranslator(&latinColumns_);
}

} // namespace gridfire::ui::shell
