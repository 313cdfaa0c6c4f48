#include "battleship/knavalbattle/wire/writer.h"

#include "record/text.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <algorithm>
#include <array>

namespace gridfire::net::knavalbattle {
namespace {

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
        std::visit([this](const auto& content) { add(content); }, message);
        xml_.writeEndElement();
    }

private:
    void number(const QString& name, int value) { xml_.writeTextElement(name, QString::number(value)); }
    void type(MessageType value) { number("msgtype", static_cast<int>(value)); }
    static QString truth(bool value) { return value ? "true" : "false"; }

    void target(Cell cell)
    {
        number("fieldx", cell.x);
        number("fieldy", cell.y);
    }

    // Any other client name draws a warning, and changes its rules.
    void add(const Header& header)
    {
        type(MessageType::Header);
        xml_.writeTextElement("protocolVersion", header.protocolVersion);
        xml_.writeTextElement("clientName", "KBattleship");
        xml_.writeTextElement("clientVersion", "4.0");
        xml_.writeTextElement("clientDescription", "Gridfire");
    }

    void add(const Options& options)
    {
        const int longest = options.fleet.empty() ? 0 : std::ranges::max(options.fleet);
        type(MessageType::Options);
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

    void add(const Nickname& nickname)
    {
        type(MessageType::Nickname);
        xml_.writeTextElement("nickname", harmless(nickname.name));
    }

    void add(const FleetPlaced& /*placed*/) { type(MessageType::FleetPlaced); }

    void add(const Fire& fire)
    {
        type(MessageType::Fire);
        target(fire.cell);
    }

    void add(const Report& report)
    {
        type(MessageType::Report);
        target(report.cell);
        number("fieldstate", static_cast<int>(report.hit ? FieldState::Hit : FieldState::Miss));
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
        type(MessageType::GameOver);
        for (const battleship::Ship& ship : ending.afloat) {
            const int across = ship.orientation == battleship::Orientation::Horizontal ? 1 : 0;
            xml_.writeTextElement("ship" + QString::number(ship.length),
                                  QString("%1 %2 %3").arg(ship.origin.x).arg(ship.origin.y).arg(across));
        }
    }

    void add(const Chat& chat)
    {
        type(MessageType::Chat);
        xml_.writeTextElement("chat", readable(chat.text));
        xml_.writeTextElement("nickname", harmless(chat.name));
    }

    void add(const Ignored& /*ignored*/) { type(MessageType::Restart); }

    QXmlStreamWriter xml_;
};

} // namespace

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
