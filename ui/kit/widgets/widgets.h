#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

#include <functional>

class QPlainTextEdit;

namespace gridfire::ui::kit {

/// A Caption is muted, and a LongHeading wraps.
enum class TextRole { Body, Muted, Caption, Bold, Heading, LongHeading, Title };

/// A label that shows its text as it is, never as rich text. Captions, headings and titles do not wrap.
QLabel* makeLabel(const QString& text, TextRole role = TextRole::Body,
                  Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);

/// A button whose tooltip names its shortcut, if it has one.
QPushButton* makeButton(const QString& text, const QKeySequence& shortcut = {});

/// The one thing to do next: larger than other buttons, and in the accent colour.
QPushButton* makeMainButton(const QString& text);
/// A button with no face, for a choice that must not compete with the main one.
QPushButton* makeLink(const QString& text, const QKeySequence& shortcut = {});

/// Makes a click call `slot`, for as long as `context` lives, and hands the button back.
template <class Button, class Context, class Slot>
Button* onClick(Button* button, Context* context, Slot slot)
{
    QObject::connect(button, &Button::clicked, context, std::move(slot));
    return button;
}

/// A link that shows and hides `content`, which it hides now.
QPushButton* makeFold(const QString& text, QWidget& content);

/// A field for one line, with some air around its text.
QLineEdit* makeField(const QString& text = {});
/// A read-only box for a hash or a command, which wraps anywhere. `name` is its accessible name.
QPlainTextEdit* makeCopyableText(const QString& text, const QString& name, int lines);

/// Frameless and see-through; it scrolls up and down when `content` does not fit.
QScrollArea* makeScrollArea(QWidget* content);

/// Gives the dialog its title, and has it deleted when it closes. The buttons that close it are yet to be
/// laid out.
QDialogButtonBox* setUpDialog(QDialog& dialog, const QString& title,
                              QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok |
                                                                          QDialogButtonBox::Cancel);

/// Opens a question over the window without blocking; `onYes` runs if the player agrees.
void confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> onYes);
/// Opens a plain-text warning over the window without blocking.
void warn(QWidget* parent, const QString& message);

/// "12%", and "<1%" for a chance that is slim but real.
QString percentText(double chance);

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

} // namespace gridfire::ui::kit
