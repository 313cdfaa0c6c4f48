#include "net/letters/letter.h"

#include "net/relays/relays.h"
#include "record/compression.h"

#include <QCryptographicHash>
#include <QRegularExpression>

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

/// What qCompress() puts before the zlib stream. A letter does without it.
constexpr qsizetype kSizeBytes = 4;

QByteArray compressed(const QByteArray& text)
{
    return qCompress(text, 9).mid(kSizeBytes);
}

/// Empty if it is damaged or too large.
QByteArray uncompressed(const QByteArray& bytes)
{
    return storage::uncompressed(QByteArray(kSizeBytes, '\0') + bytes, kMaxUnpackedBytes).value_or("");
}

QByteArray takeLine(QByteArray& text)
{
    QByteArray line = text.left(std::max<qsizetype>(0, text.indexOf('\n')));
    text.remove(0, line.size() + 1);
    return line;
}

Result<LetterInvitation, Failure> readLetterInvitation(const QByteArray& bytes)
{
    QByteArray text = uncompressed(bytes.mid(kInvitationSecretBytes + PublicKeys::kBytes));
    const QStringList relays = QString::fromUtf8(takeLine(text)).split(' ', Qt::SkipEmptyParts);
    const auto host = readGreeting(takeLine(text));
    const auto offer = decodeFrame(takeLine(text));
    const auto isRelay = [](const QString& url) { return parseRelay(url) == url; };
    if (!host || relays.size() > kMaxRelays || !std::ranges::all_of(relays, isRelay))
        return Failure{Cause::Altered};
    if (!offer || !std::holds_alternative<Offer>(*offer))
        return Failure{Cause::NewerVersion}; // Such as a kind of game that this one does not have.

    const auto keys = PublicKeys::from(bytes.mid(kInvitationSecretBytes, PublicKeys::kBytes));
    LetterInvitation invitation{
        bytes.left(kInvitationSecretBytes), keys, relays, *host, std::get<Offer>(*offer), text};
    invitation.offer.host = host->who;
    if (LetterKeys({}, {}, kGuestSeat).seal(Sender::Guest, keys, {}).isEmpty())
        return Failure{Cause::Altered};
    return invitation;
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

QByteArray packLetter(const Letter& letter)
{
    QByteArrayList head;
    for (const int number :
         {letter.got.lines, letter.got.bytes, letter.from.lines, letter.from.bytes, letter.more ? 1 : 0})
        head << QByteArray::number(number);
    head << letter.digest.toHex() << letter.ownDigest.toHex();
    return compressed(head.join(' ') + '\n' + letter.greeting + '\n' + letter.text);
}

std::optional<Letter> unpackLetter(const QByteArray& bytes)
{
    static const QRegularExpression form(
        R"(^(\d{1,9}) (\d{1,5}) (\d{1,9}) (\d{1,5}) ([01]) ([0-9a-f]{0,64}) ([0-9a-f]{0,64})$)");
    QByteArray text = uncompressed(bytes);
    const QStringList head = form.match(QString::fromLatin1(takeLine(text))).capturedTexts();
    if (head.isEmpty())
        return std::nullopt;
    const QByteArray greeting = takeLine(text);
    return Letter{.got = {head[1].toInt(), head[2].toInt()},
                  .digest = QByteArray::fromHex(head.value(6).toLatin1()),
                  .from = {head[3].toInt(), head[4].toInt()},
                  .ownDigest = QByteArray::fromHex(head.value(7).toLatin1()),
                  .more = head[5] == "1",
                  .greeting = greeting,
                  .text = text};
}

QString toText(const LetterInvitation& invitation)
{
    const QByteArrayList lines{invitation.relays.join(' ').toUtf8(), encodeFrame(Hello{invitation.host}),
                               encodeFrame(invitation.offer), invitation.opening};
    return toWord(kInvitationPrefix,
                  invitation.secret + invitation.hostKeys.bytes() + compressed(lines.join('\n')));
}

Result<LetterInvitation, Failure> findLetterInvitation(const QString& text)
{
    const Words words = findWords(kInvitationPrefix, text);
    if (const auto* sound = firstWhere(words, [](const auto& word) { return word.ok(); }))
        return readLetterInvitation(**sound);
    return words.empty() ? Failure{Cause::NoLetter} : words.front().error();
}

std::optional<Introduction> readGreeting(const QByteArray& line)
{
    const auto frame = decodeFrame(line);
    const auto* hello = frame ? std::get_if<Hello>(&*frame) : nullptr;
    return hello != nullptr ? std::optional(hello->from) : std::nullopt;
}

} // namespace gridfire::net
