#include "war/maps/map_code.h"

#include <QDataStream>
#include <QIODevice>
#include <QJsonDocument>
#include <QtEndian>

namespace gridfire::storage {
namespace {

/// Room for the largest code, wrapped and quoted.
constexpr qsizetype kMostCodeCharacters = 2 * kMostSharedMapBytes;
constexpr auto kCodeAlphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

} // namespace

bool canBeShared(const MapFile& map)
{
    const QJsonDocument whole(writeStart({.setup = map.setup, .notes = map.notes}));
    return whole.toJson(QJsonDocument::Compact).size() <= kMostSharedMapBytes;
}

QString codeOf(const MapFile& map)
{
    return packMapCode(QJsonDocument(writeMap(map)).toJson(QJsonDocument::Compact));
}

QString packMapCode(const QByteArray& json)
{
    const QByteArray packed = qCompress(json, 9);
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly) << qChecksum(packed) << packed;
    return kMapCodeStart + QString::fromLatin1(bytes.toBase64(kCodeAlphabet));
}

Result<MapFile, ReadError> readMapCode(const QString& text, Check check)
{
    const qsizetype start = text.indexOf(kMapCodeStart, 0, Qt::CaseInsensitive) + kMapCodeStart.size();
    // Qt passes over what is not of the alphabet, and the length says where the code ends.
    QDataStream stream(
        QByteArray::fromBase64(text.mid(start, kMostCodeCharacters).toLatin1(), kCodeAlphabet));
    quint16 checksum = 0;
    quint32 packedSize = 0;
    stream >> checksum >> packedSize;
    if (packedSize > kMostSharedMapBytes)
        return ReadError{ReadCause::CodeTooLarge};
    const QByteArray packed = stream.device()->read(packedSize);
    if (packed.size() < qsizetype{sizeof(quint32)} || qChecksum(packed) != checksum)
        return ReadError{ReadCause::CodeDamaged};
    // qCompress() puts the unpacked size first. If that lies, deflate still gains only a thousandfold.
    const auto size = qFromBigEndian<quint32>(packed.constData());
    if (size > kMostSharedMapBytes)
        return ReadError{ReadCause::CodeTooLarge};
    const QByteArray json = qUncompress(packed);
    return json.size() == size ? decodeMap(json, check) : ReadError{ReadCause::CodeDamaged};
}

} // namespace gridfire::storage
