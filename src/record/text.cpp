#include "record/text.h"

namespace gridfire::storage {

QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QString hexText(const QByteArray& bytes)
{
    return QString::fromLatin1(bytes.toHex());
}

QString oneLine(const QString& text)
{
    // Persian and emoji need the two joiners. The other invisible characters can reverse or hide what
    // follows.
    const auto joiner = [](char32_t character) { return character == U'\u200C' || character == U'\u200D'; };
    std::u32string shown = text.toStdU32String();
    for (char32_t& character : shown) {
        if (QChar::isSpace(character))
            character = U' ';
        else if (!QChar::isPrint(character) && !joiner(character))
            character = U'?';
    }
    return QString::fromStdU32String(shown);
}

QString excerpt(const QString& text, int longest)
{
    return oneLine(text.size() > longest ? text.left(longest) + "..." : text);
}

QString foreignLetterIn(const QString& text)
{
    for (const QChar character : text) {
        if (character.isLetter() && character.script() != QChar::Script_Latin) {
            const QString code = QString::number(character.unicode(), 16).toUpper().rightJustified(4, '0');
            return QString(R"("%1" (U+%2) is not a Latin letter)").arg(character, code);
        }
    }
    return {};
}

bool lostInDecoding(const QString& argument)
{
    return argument.contains(QChar::ReplacementCharacter);
}

} // namespace gridfire::storage
