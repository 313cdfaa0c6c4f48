#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace gridfire::ui::shell {
namespace {

constexpr QLatin1String kTranslationFolder(":/translations");
constexpr QLatin1String kTranslationPrefix("gridfire_");

QString systemLanguage()
{
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (const auto code = matchLanguage(wanted))
            return *code;
    }
    return "en";
}

} // namespace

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

QString nativeLanguageName(const QString& code)
{
    // Qt names these two after a country as well.
    if (code == "en" || code == "es")
        return code == "en" ? "English" : "Español";
    const QString name = QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

void Language::use(const QString& code)
{
    const auto chosen = matchLanguage(code);
    const QString language = chosen ? *chosen : systemLanguage();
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
