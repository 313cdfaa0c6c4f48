#include "battleship/knavalbattle/wire.h"

#include "record/text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace gridfire::net::knavalbattle {
namespace {

/// The number in <msgtype> of each alternative of Message. That of Ignored is a restart's.
constexpr std::array kMessageTypes{0, 9, 2, 3, 4, 5, 6, 8, 7};
enum class MessageType { Header, Options, Nickname, FleetPlaced, Fire, Report, GameOver, Chat };

// The numbers in <fieldstate>.
constexpr int kHit = 1;
constexpr int kMiss = 99;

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

    bool sound() const { return sound_; }

    Message read()
    {
        constexpr int kHighestType = 999;
        const auto* type = std::ranges::find(kMessageTypes, number(text("msgtype"), 0, kHighestType));
        switch (static_cast<MessageType>(type - kMessageTypes.begin())) {
        case MessageType::Header: return Header{line("protocolVersion", kLongestNickname)};
        case MessageType::Options: return options();
        case MessageType::Nickname: return Nickname{line("nickname", kLongestNickname)};
        case MessageType::FleetPlaced: return FleetPlaced{};
        case MessageType::Fire: return Fire{cell("fieldx", "fieldy")};
        case MessageType::Report: return report();
        case MessageType::GameOver: return gameOver();
        case MessageType::Chat:
            return Chat{line("nickname", kLongestNickname), line("chat", kLongestChatLine)};
        }
        return Ignored{};
    }

private:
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
        Options result{.board = {side("boardWidth"), side("boardHeight")},
                       .contact = text("enabledAdjacentShips") == "true" ? battleship::Contact::Touch
                                                                         : battleship::Contact::Apart};
        for (const Element& element : elements_) {
            if (element.name != "ships")
                continue;
            const int room = battleship::kMaxShips - static_cast<int>(result.fleet.size());
            const int count = number(element.attributes.value("number"), 0, room);
            const int length = number(element.attributes.value("size"), 1, battleship::kMaxShipLength);
            result.fleet.insert(result.fleet.end(), count, length);
        }
        std::ranges::sort(result.fleet, std::greater());
        return result;
    }

    Report report()
    {
        Report result{.cell = cell("fieldx", "fieldy"), .hit = number(text("fieldstate"), 0, kMiss) != kMiss};
        if (text("death") != "true")
            return result;
        const Cell start = cell("xstart", "ystart");
        const Cell stop = cell("xstop", "ystop");
        sound_ = sound_ && result.hit && (start.x == stop.x || start.y == stop.y);
        result.sunk = battleship::shipBetween(start, stop);
        return result;
    }

    GameOver gameOver()
    {
        constexpr QStringView kPrefix = u"ship";
        GameOver result;
        for (const Element& element : elements_) {
            if (!element.name.startsWith(kPrefix))
                continue;
            const QStringList words = element.text.simplified().split(' ');
            result.afloat.push_back(
                {{coordinate(words.value(0)), coordinate(words.value(1))},
                 number(words.value(2), 0, 1) == 1 ? battleship::Orientation::Horizontal
                                                   : battleship::Orientation::Vertical,
                 number(element.name.mid(kPrefix.size()), 1, battleship::kMaxShipLength)});
        }
        sound_ = sound_ && std::ssize(result.afloat) <= battleship::kMaxShips;
        return result;
    }

    std::vector<Element> elements_;
    bool sound_ = true;
};

/// Its XML parser garbles whatever lies beyond the first 65,536 characters, such as emoji.
QString readable(const QString& text)
{
    static const QRegularExpression beyond(R"([\x{10000}-\x{10FFFF}])");
    return storage::oneLine(text).replace(beyond, "?");
}

/// Its labels guess at HTML. So does its chat, where a line begins "<NAME>" and the name may spell a tag.
QString harmless(const QString& name)
{
    static const QRegularExpression tag(
        "^([!?]|(a|address|b|big|blockquote|body|br|caption|center|cite|code|d[dlt]|dfn|div|em|font|h[1-6r]|"
        "head|html|i|img|kbd|li|link|meta|nobr|[ou]l|p|pre|qt|s|samp|script|small|span|strong|style|su[bp]|"
        "table|tbody|t[dhrt]|tfoot|thead|title|u|var)( |/?$))",
        QRegularExpression::CaseInsensitiveOption);
    const QString plain = readable(name).trimmed().replace(u'<', u'‹').replace(u'>', u'›');
    return plain.contains(tag) ? '~' + plain : plain;
}

class MessageWriter {
public:
    explicit MessageWriter(QString& document) : xml_(&document) {}

    void write(const Message& message)
    {
        xml_.writeStartElement("kmessage");
        number("msgtype", kMessageTypes.at(message.index()));
        if (const auto* header = std::get_if<Header>(&message)) {
            xml_.writeTextElement("protocolVersion", header->protocolVersion);
            // Any other name draws a warning, and changes its rules.
            xml_.writeTextElement("clientName", "KBattleship");
            xml_.writeTextElement("clientVersion", "4.0");
            xml_.writeTextElement("clientDescription", "Gridfire");
        } else if (const auto* options = std::get_if<Options>(&message)) {
            add(*options);
        } else if (const auto* nickname = std::get_if<Nickname>(&message)) {
            xml_.writeTextElement("nickname", harmless(nickname->name));
        } else if (const auto* fire = std::get_if<Fire>(&message)) {
            target(fire->cell);
        } else if (const auto* report = std::get_if<Report>(&message)) {
            add(*report);
        } else if (const auto* ending = std::get_if<GameOver>(&message)) {
            add(*ending);
        } else if (const auto* chat = std::get_if<Chat>(&message)) {
            xml_.writeTextElement("chat", readable(chat->text));
            xml_.writeTextElement("nickname", harmless(chat->name));
        }
        xml_.writeEndElement();
    }

private:
    void number(const QString& name, int value) { xml_.writeTextElement(name, QString::number(value)); }
    static QString truth(bool value) { return value ? "true" : "false"; }

    void target(Cell cell)
    {
        number("fieldx", cell.x);
        number("fieldy", cell.y);
    }

    void add(const Options& options)
    {
        const int longest = options.fleet.empty() ? 0 : std::ranges::max(options.fleet);
        xml_.writeTextElement("enabledAdjacentShips", truth(options.contact == battleship::Contact::Touch));
        xml_.writeStartElement("oneOrSeveralShips");
        xml_.writeAttribute("longestShip", QString::number(longest));
        xml_.writeCharacters(truth(std::ssize(options.fleet) > longest));
        xml_.writeEndElement();
        number("boardWidth", options.board.width);
        number("boardHeight", options.board.height);
        constexpr std::array kShipNames{"minesweeper", "frigate", "cruiser", "carrier"};
        for (int length = 1; length <= longest; ++length) {
            const QString name = length <= std::ssize(kShipNames) ? kShipNames.at(length - 1) : "ship";
            xml_.writeEmptyElement("ships");
            xml_.writeAttribute("size", QString::number(length));
            xml_.writeAttribute("number", QString::number(std::ranges::count(options.fleet, length)));
            xml_.writeAttribute("name", name);
            xml_.writeAttribute("pluralName", name + 's');
        }
    }

    void add(const Report& report)
    {
        target(report.cell);
        number("fieldstate", report.hit ? kHit : kMiss);
        if (!report.sunk)
            return;
        xml_.writeTextElement("death", truth(true));
        number("xstart", report.sunk->origin.x);
        number("xstop", report.sunk->last().x);
        number("ystart", report.sunk->origin.y);
        number("ystop", report.sunk->last().y);
    }

    void add(const GameOver& ending)
    {
        for (const battleship::Ship& ship : ending.afloat) {
            const int across = ship.orientation == battleship::Orientation::Horizontal ? 1 : 0;
            xml_.writeTextElement("ship" + QString::number(ship.length),
                                  QString("%1 %2 %3").arg(ship.origin.x).arg(ship.origin.y).arg(across));
        }
    }

    QXmlStreamWriter xml_;
};

} // namespace

Result<Message, StreamFault> decode(const QByteArray& document)
{
    auto elements = childrenOf(document.trimmed());
    if (!elements)
        return kNotXml;
    MessageReader reader(*std::move(elements));
    if (const Message message = reader.read(); reader.sound())
        return message;
    return kBadField;
}

std::optional<Result<Message, StreamFault>> Reader::next()
{
    constexpr QByteArrayView kEnd("</kmessage>");
    if (searched_ == 0) { // The blanks that keep a link awake belong to no message.
        const auto isBlank = [](char byte) { return kBlanks.find(byte) != std::string_view::npos; };
        buffer_.remove(0, std::find_if_not(buffer_.cbegin(), buffer_.cend(), isBlank) - buffer_.cbegin());
    }
    const qsizetype end = buffer_.indexOf(kEnd, searched_);
    const qsizetype length = end < 0 ? buffer_.size() : end + kEnd.size();
    if (length > kMaxMessageBytes)
        return kTooLong;
    if (end < 0) {
        searched_ = std::max<qsizetype>(0, length - kEnd.size());
        return std::nullopt;
    }
    const QByteArray document = buffer_.first(length);
    buffer_.remove(0, length);
    searched_ = 0;
    return decode(document);
}

QByteArray encode(const Message& message)
{
    QString document;
    MessageWriter(document).write(message);
    // KNavalBattle decodes each read by itself, so it would break a character that two reads share.
    QByteArray ascii;
    for (const char32_t character : document.toStdU32String()) {
        if (character < 0x80)
            ascii += static_cast<char>(character);
        else
            ascii += "&#" + QByteArray::number(static_cast<uint>(character)) + ';';
    }
    return ascii + '\n';
}

} // namespace gridfire::net::knavalbattle
