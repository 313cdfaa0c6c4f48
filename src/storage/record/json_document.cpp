#include "storage/record/json_document.h"

#include "storage/record/errors.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace gridfire::storage {
namespace {

QByteArray asUtf8(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes, u'{');
    if (!encoding)
        return bytes;
    QStringDecoder decoder(*encoding); // Drops the byte order mark.
    return QString(decoder(bytes)).toUtf8();
}

/// True when the text stops inside a string, an array or an object. The parser's own error code depends on
/// which token the cut fell in.
bool stopsMidway(const QByteArray& text)
{
    qsizetype depth = 0;
    bool inString = false;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const char character = text[index];
        if (character == '"')
            inString = !inString;
        else if (inString)
            index += character == '\\' ? 1 : 0;
        else if (character == '{' || character == '[')
            ++depth;
        else if (character == '}' || character == ']')
            --depth;
    }
    return depth > 0;
}

ReadError diagnose(const QByteArray& text, const QJsonParseError& error)
{
    constexpr int kLongestToken = 32;
    if (error.error == QJsonParseError::DeepNesting)
        return {ReadCause::TooDeep};
    const QByteArray content = text.trimmed();
    if (!content.startsWith('{'))
        return {ReadCause::NotARecord};
    // A lost quote or bracket leaves the text open too, but stops the parser long before the end.
    const bool parsedToEnd = text.mid(error.offset).trimmed().size() <= kLongestToken;
    if (parsedToEnd && stopsMidway(content))
        return {ReadCause::Truncated};
    const qsizetype line = text.left(error.offset).count('\n') + 1;
    return {ReadCause::NotJson, 0, QString::number(line), error.errorString()};
}

} // namespace

QJsonObject parseDocument(const QByteArray& bytes)
{
    const QByteArray text = asUtf8(bytes);
    if (text.trimmed().isEmpty())
        throw ReadError{ReadCause::Empty};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        throw diagnose(text, error);
    return document.object();
}

} // namespace gridfire::storage
