#include "record/json_document.h"

#include "record/json_diagnosis.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace gridfire::storage {
namespace {

QByteArray asUtf8(const QByteArray& bytes)
{
    // With no byte order mark, Qt tells the encoding from how the first character is written.
    for (const char16_t first : {u'{', u' ', u'\t', u'\r', u'\n'}) {
        if (const auto encoding = QStringConverter::encodingForData(bytes, first))
            return QString(QStringDecoder(*encoding)(bytes)).toUtf8(); // Drops the mark.
    }
    return bytes;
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
