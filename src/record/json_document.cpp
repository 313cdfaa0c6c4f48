// Qt's parser keeps the last of two equal keys without a word, and its errors name no cause. nlohmann-json is
// slow to compile, so no other file includes it.

#include "record/json_field.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <map>
#include <nlohmann/json.hpp>

namespace gridfire::storage {
namespace {

QByteArray asUtf8(const QByteArray& bytes)
{
    // With no byte order mark, Qt tells the encoding from how the first character is written.
    for (const char16_t first : {u'{', u'/', u' ', u'\t', u'\r', u'\n'}) {
        if (const auto encoding = QStringConverter::encodingForData(bytes, first))
            return QString(QStringDecoder(*encoding)(bytes)).toUtf8(); // Drops the mark.
    }
    return bytes;
}

/// Qt writes a name that was cut in the middle of an emoji with half a surrogate pair, which is not JSON.
QByteArray withoutHalfPairs(const QByteArray& text)
{
    static const QRegularExpression half(R"((?<!\\)\\ud[89ab]\w\w(?!\\u[dD]))");
    return text.contains("\\ud") ? QString::fromLatin1(text).replace(half, "?").toLatin1() : text;
}

ReadError notJsonAfter(const QByteArray& before, const QString& reason)
{
    return {ReadCause::NotJson, 0, QString::number(before.count('\n') + 1), reason};
}

/// Where the first indented line begins whose bracket has no partner at that indentation, or -1. A parser
/// notices a lost bracket only much later.
qsizetype findUnclosedLine(const QByteArray& text)
{
    static const QRegularExpression unclosed(
        R"(^(\h+)\S.*[[{]\h*\R(?:\1\h.*+\R?|\h*\R)*+(?!\1[\]}])(?=\h*\S))",
        QRegularExpression::MultilineOption);
    const bool balanced = text.count('{') + text.count('[') <= text.count('}') + text.count(']');
    return balanced ? -1 : unclosed.match(QString::fromLatin1(text)).capturedStart();
}

/// The parser's complaint in terms of what the writer did. `rest` starts at the byte that it stopped at.
QString explainSyntaxError(const QString& complaint, const QByteArray& token, const QByteArray& rest)
{
    const QChar found = QString::fromUtf8(rest.left(4)).append(' ').front();
    if (QStringView(u"“”„‘’«»").contains(found) || token.contains("”"))
        return R"(it has curly quotes, where JSON needs plain ones ("))";
    if (found == '\'')
        return R"(it has single quotes, where JSON needs double ones ("))";
    if (found.unicode() > 0x7F && (found.isSpace() || found.category() == QChar::Other_Format))
        return "it has a no-break or invisible space, where JSON needs a plain one";
    if (complaint.contains("U+000A (LF)") || complaint.contains("U+000D (CR)"))
        return "a closing quote is missing";
    if (complaint.contains("invalid literal"))
        return "it has text outside quotes";
    if (complaint.contains("object - unexpected") || complaint.contains("array - unexpected"))
        return "a comma or a closing bracket is missing before this";
    return oneLine(complaint.section(" - ", 1).section("; last read", 0, 0));
}

/// Builds Qt's values from the parser's events.
class DocumentBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit DocumentBuilder(const QByteArray& text) : text_(text) {}

    QJsonObject document() const { return root_.toObject(); }

    bool null() override { return add(QJsonValue()); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(static_cast<qint64>(value)); }
    bool number_unsigned(std::uint64_t value) override { return add(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) override { return add(value); }
    bool string(std::string& value) override { return add(QString::fromStdString(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override
    {
        open_.back().key = QString::fromStdString(name);
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string& token,
                     const nlohmann::json::exception& error) override
    {
        throw diagnose(static_cast<qsizetype>(bytesRead) - 1, QByteArray::fromStdString(token), error.what());
    }

private:
    /// An array or an object that has yet to end.
    struct Container {
        bool isObject = false;
        QJsonArray items;
        QString key; ///< Of the value that comes next.
        std::map<QString, QJsonValue> members;
        std::map<QString, QString> spellings; ///< Of the members' keys, by their plainKey().
    };

    bool open(bool isObject)
    {
        constexpr std::size_t kDeepest = 64;
        if (open_.size() == kDeepest)
            throw ReadError{ReadCause::TooDeep};
        open_.push_back({isObject});
        return true;
    }

    bool close()
    {
        const Container closed = std::move(open_.back());
        open_.pop_back();
        QJsonObject object;
        for (const auto& [name, value] : closed.members) // In order, since QJsonObject is a sorted array.
            object.insert(name, value);
        return add(closed.isObject ? QJsonValue(object) : QJsonValue(closed.items));
    }

    bool add(const QJsonValue& value)
    {
        if (open_.empty()) {
            root_ = value;
        } else if (Container& parent = open_.back(); !parent.isObject) {
            parent.items.append(value);
        } else {
            const auto [earlier, isNew] = parent.spellings.emplace(plainKey(parent.key), parent.key);
            if (!isNew && parent.members[earlier->second] != value)
                throw ReadError{ReadCause::BadField, 0, path(), "it is given twice; keep one"};
            parent.members[parent.key] = value;
        }
        return true;
    }

    QString path() const
    {
        QString text;
        for (const Container& each : open_) {
            text += each.isObject ? (text.isEmpty() ? "" : ".") + excerpt(each.key)
                                  : '[' + QString::number(each.items.size()) + ']';
        }
        return text;
    }

    ReadError diagnose(qsizetype offset, const QByteArray& token, const QString& complaint) const
    {
        const bool beganAsObject = open_.empty() ? root_.isObject() : open_.front().isObject;
        if (!beganAsObject && !(text_.contains("\"format\"") && text_.contains("\"gridfire\"")))
            return {ReadCause::NotARecord};
        if (!beganAsObject)
            return notJsonAfter({}, "a record must begin with {");
        if (const qsizetype line = findUnclosedLine(text_); line >= 0 && line <= offset)
            return notJsonAfter(text_.left(line), "the bracket that opens there is never closed");
        if (offset >= text_.size()) {
            const qsizetype end = text_.lastIndexOf(text_.trimmed().back());
            return {ReadCause::Truncated, 0, QString::number(text_.left(end).count('\n') + 1)};
        }
        if (!open_.empty() &&
            complaint.contains(open_.back().isObject ? "key - unexpected '}'" : "value - unexpected ']'"))
            return notJsonAfter(text_.left(text_.lastIndexOf(',', offset)),
                                "remove the comma after the last entry");
        return notJsonAfter(text_.left(offset), explainSyntaxError(complaint, token, text_.mid(offset)));
    }

    const QByteArray& text_;
    std::vector<Container> open_;
    QJsonValue root_;
};

} // namespace

QJsonObject parseDocument(const QByteArray& bytes)
{
    const QByteArray text = withoutHalfPairs(asUtf8(bytes));
    if (text.trimmed().isEmpty())
        throw ReadError{ReadCause::Empty};
    DocumentBuilder builder(text);
    nlohmann::json::sax_parse(text.begin(), text.end(), &builder, nlohmann::json::input_format_t::json,
                              /*strict=*/true, /*ignore_comments=*/true);
    return builder.document();
}

} // namespace gridfire::storage
