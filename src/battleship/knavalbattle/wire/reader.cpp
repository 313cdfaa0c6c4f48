#include "battleship/knavalbattle/wire/reader.h"

#include "record/text.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <functional>

namespace gridfire::net::knavalbattle {
namespace {

struct Element {
    QString name;
    QXmlStreamAttributes attributes;
    QString text;
};

/// The children of <kmessage>.
std::optional<std::vector<Element>> childrenOf(const QByteArray& document)
{
    QXmlStreamReader xml(document);
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (!xml.entityDeclarations().isEmpty()) // They could make a short message a long one.
            return std::nullopt;
    }
    if (xml.name() != u"kmessage")
        return std::nullopt;
    std::vector<Element> children;
    while (xml.readNextStartElement()) {
        Element& child = children.emplace_back(Element{xml.name().toString(), xml.attributes(), {}});
        child.text = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
    }
    return xml.hasError() ? std::nullopt : std::optional(children);
}

/// Reads fields, and remembers whether any was wrong.
class MessageReader {
public:
    explicit MessageReader(std::vector<Element> elements) : elements_(std::move(elements)) {}

    std::optional<Message> read()
    {
        const Message message = content();
        return sound_ ? std::optional(message) : std::nullopt;
    }

private:
    Message content()
    {
        constexpr int kHighestType = 999;
        switch (static_cast<MessageType>(number(text("msgtype"), 0, kHighestType))) {
        case MessageType::Header: return Header{line("protocolVersion", kLongestNickname)};
        case MessageType::Options: return options();
        case MessageType::Nickname: return Nickname{line("nickname", kLongestNickname)};
        case MessageType::FleetPlaced: return FleetPlaced{};
        case MessageType::Fire: return Fire{cell("fieldx", "fieldy")};
        case MessageType::Report: return report();
        case MessageType::GameOver: return gameOver();
        case MessageType::Chat:
            return Chat{line("nickname", kLongestNickname), line("chat", kLongestChatLine)};
        case MessageType::Restart: break;
        }
        return Ignored{};
    }

    QString text(const QString& name) const
    {
        const auto found = std::ranges::find(elements_, name, &Element::name);
        return found != elements_.end() ? found->text : QString();
    }

    QString line(const QString& name, int longest) const
    {
        return storage::oneLine(text(name).left(longest)).trimmed();
    }

    int number(QStringView digits, int least, int most)
    {
        bool isNumber = false;
        const int value = digits.toInt(&isNumber);
        sound_ = sound_ && isNumber && value >= least && value <= most;
        return std::clamp(value, least, most);
    }

    int coordinate(QStringView digits) { return number(digits, 0, battleship::kMaxBoardSide - 1); }
    Cell cell(const QString& x, const QString& y) { return {coordinate(text(x)), coordinate(text(y))}; }
    int side(const QString& name) { return number(text(name), 1, battleship::kMaxBoardSide); }

    Options options()
    {
        Options read{.board = {side("boardWidth"), side("boardHeight")},
                     .contact = text("enabledAdjacentShips") == "true" ? battleship::Contact::Touch
                                                                       : battleship::Contact::Apart};
        for (const Element& element : elements_) {
            if (element.name != "ships")
                continue;
            const int room = battleship::kMaxShips - static_cast<int>(read.fleet.size());
            const int count = number(element.attributes.value("number"), 0, room);
            const int length = number(element.attributes.value("size"), 1, battleship::kMaxShipLength);
            read.fleet.insert(read.fleet.end(), count, length);
        }
        std::ranges::sort(read.fleet, std::greater());
        return read;
    }

    Report report()
    {
        constexpr int kMiss = static_cast<int>(FieldState::Miss);
        Report read{.cell = cell("fieldx", "fieldy"), .hit = number(text("fieldstate"), 0, kMiss) != kMiss};
        if (text("death") != "true")
            return read;
        const Cell start = cell("xstart", "ystart");
        const Cell stop = cell("xstop", "ystop");
        sound_ = sound_ && read.hit && (start.x == stop.x || start.y == stop.y);
        read.sunk = {std::min(start, stop),
                     start.y == stop.y ? battleship::Orientation::Horizontal
                                       : battleship::Orientation::Vertical,
                     manhattanDistance(start, stop) + 1};
        return read;
    }

    GameOver gameOver()
    {
        constexpr QStringView kPrefix = u"ship";
        GameOver read;
        for (const Element& element : elements_) {
            if (!element.name.startsWith(kPrefix))
                continue;
            const QStringList words = element.text.simplified().split(' ');
            read.afloat.push_back({{coordinate(words.value(0)), coordinate(words.value(1))},
                                   number(words.value(2), 0, 1) == 1 ? battleship::Orientation::Horizontal
                                                                     : battleship::Orientation::Vertical,
                                   number(element.name.mid(kPrefix.size()), 1, battleship::kMaxShipLength)});
        }
        sound_ = sound_ && std::ssize(read.afloat) <= battleship::kMaxShips;
        return read;
    }

    std::vector<Element> elements_;
    bool sound_ = true;
};

} // namespace

Result<Message, StreamFault> decode(const QByteArray& document)
{
    auto elements = childrenOf(document.trimmed());
    if (!elements)
        return StreamFault::NotXml;
    if (const auto message = MessageReader(*std::move(elements)).read())
        return *message;
    return StreamFault::BadField;
}

std::optional<Result<Message, StreamFault>> Reader::next()
{
    constexpr QByteArrayView kEnd("</kmessage>");
    if (searched_ == 0) { // The blanks that keep a link awake belong to no message.
        const auto isBlank = [](char byte) {
            return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
        };
        buffer_.remove(0, std::find_if_not(buffer_.cbegin(), buffer_.cend(), isBlank) - buffer_.cbegin());
    }
    const qsizetype end = buffer_.indexOf(kEnd, searched_);
    const qsizetype length = end < 0 ? buffer_.size() : end + kEnd.size();
    if (length > kMaxMessageBytes)
        return StreamFault::TooLong;
    if (end < 0) {
        searched_ = std::max<qsizetype>(0, length - kEnd.size());
        return std::nullopt;
    }
    const QByteArray document = buffer_.first(length);
    buffer_.remove(0, length);
    searched_ = 0;
    return decode(document);
}

} // namespace gridfire::net::knavalbattle
