#include "net/letters/word.h"

#include "net/limits.h"

#include <QCryptographicHash>

namespace gridfire::net {
namespace {

constexpr char kWordVersion = '1';
constexpr QLatin1String kWordEnd("Z9");
constexpr qsizetype kCheckBytes = 3;
constexpr std::size_t kMostWords = 100;

/// Base64 with Z as an escape, in place of its two signs. A check tells damage from a letter of another game.
QByteArray spell(const QByteArray& bytes)
{
    const QByteArray check = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(kCheckBytes);
    QByteArray text = (bytes + check).toBase64(QByteArray::OmitTrailingEquals);
    return text.replace('Z', "Z0").replace('+', "Z1").replace('/', "Z2");
}

/// The text starts after the prefix, and may go on past the word.
Result<QByteArray, Failure> readWord(QStringView text)
{
    if (!text.isEmpty() && text.front().isDigit() && text.front().toLatin1() > kWordVersion)
        return Failure{Cause::NewerVersion};
    const qsizetype end = text.indexOf(kWordEnd);
    if (end < 0)
        return Failure{Cause::CutShort};
    const QByteArray spelt = text.left(end).toLatin1();
    QByteArray bytes =
        QByteArray::fromBase64(spelt.mid(1).replace("Z2", "/").replace("Z1", "+").replace("Z0", "Z"));
    bytes.chop(kCheckBytes);
    if (kWordVersion + spell(bytes) != spelt)
        return Failure{Cause::Altered};
    return bytes;
}

} // namespace

QString toWord(QLatin1String prefix, const QByteArray& bytes)
{
    return prefix + QString::fromLatin1(kWordVersion + spell(bytes)) + kWordEnd;
}

Words findWords(QLatin1String prefix, const QString& text)
{
    QString bare = text.left(kMaxPastedLength);
    bare.removeIf([](QChar each) { return each != ':' && (each > u'z' || !each.isLetterOrNumber()); });
    Words words;
    // Phones give the first word of a message a capital.
    for (qsizetype start = bare.indexOf(prefix, 0, Qt::CaseInsensitive);
         start >= 0 && words.size() < kMostWords; start = bare.indexOf(prefix, start, Qt::CaseInsensitive)) {
        start += prefix.size();
        const qsizetype next = bare.indexOf(':', start);
        words.push_back(readWord(QStringView(bare).left(next < 0 ? bare.size() : next).mid(start)));
    }
    return words;
}

} // namespace gridfire::net
