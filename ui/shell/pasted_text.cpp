#include "ui/shell/pasted_text.h"

#include "ui/friends/network_words.h"
#include "ui/friends/plans.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/shell/main_window.h"
#include "ui/shell/pasted_letters.h"

#include <QFileInfo>
#include <QTextStream>

namespace gridfire::ui::shell {
namespace {

constexpr qsizetype kLongestText = 1'000'000;
constexpr qsizetype kLongestMessage = 10'000; ///< Around a link, which is searched for by patterns.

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
    if (const auto plan = friends::findInvitation(text.left(kLongestMessage), friendGames()))
        return TextReading{[plan](MainWindow& window) { window.launcher().join(*plan); }};
    return std::nullopt;
}

bool meantAsText(const QString& argument)
{
    if (argument.startsWith("file:/") || QFileInfo::exists(argument))
        return false;
    const QString scheme = argument.section(':', 0, 0).trimmed().toLower();
    return (argument.contains(':') && friends::linkSchemes(friendGames()).contains(scheme)) ||
           readText(argument);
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
        kit::warn(&window, reading ? reading->fault : friends::NetworkWords::notAnInvitation());
}

} // namespace gridfire::ui::shell
