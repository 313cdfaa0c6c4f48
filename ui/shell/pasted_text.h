#pragma once

// The one way in for text: Ctrl+V on any page, the field for joining, and the program's argument.

#include <QString>

#include <functional>
#include <optional>

namespace gridfire::ui::shell {

class MainWindow;

/// An invitation or a code that was found in a text.
struct TextReading {
    std::function<void(MainWindow&)> open;
    QString fault; ///< Why it cannot be opened, in a sentence. Empty if it can.
};

/// Looks through a text, which may be a friend's whole message. Needs no display.
std::optional<TextReading> readText(const QString& text);
/// Whether an argument is meant as such a text, sound or not, and not as a file.
bool meantAsText(const QString& argument);
/// The text of a file that holds something for readText(), and is no record. Otherwise empty.
QString textInFile(const QString& path);
/// Opens what the text holds. Otherwise it says why not, and changes nothing.
void openText(MainWindow& window, const QString& text);

} // namespace gridfire::ui::shell
