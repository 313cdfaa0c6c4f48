#include "record/json_diagnosis.h"

#include <QJsonDocument>

#include <algorithm>
#include <optional>
#include <vector>

namespace gridfire::storage {
namespace {

/// How many more brackets the text opens than it closes, outside strings.
qsizetype bracketsLeftOpen(QByteArrayView text)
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
    return depth;
}

/// The first line whose bracket is still open when the indentation has come back to that line's.
std::optional<qsizetype> lineNeverClosed(const QByteArray& text)
{
    struct Opening {
        qsizetype line;
        qsizetype indent;
    };
    std::vector<Opening> open;
    qsizetype number = 0;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
        ++number;
        end = text.indexOf('\n', start);
        end = end < 0 ? text.size() : end;
        const QByteArrayView line = QByteArrayView(text).sliced(start, end - start);
        const QByteArrayView content = line.trimmed();
        if (content.isEmpty())
            continue;
        const qsizetype indent = content.data() - line.data();
        const qsizetype opened = bracketsLeftOpen(content);
        // The outermost bracket is left out, so that a file with no indentation gets no false blame.
        if (open.size() > 1 && open.back().indent > 0 && indent < open.back().indent + (opened < 0 ? 0 : 1))
            return open.back().line;
        if (opened > 0)
            open.push_back({number, indent});
        else if (opened < 0 && !open.empty())
            open.pop_back();
    }
    return std::nullopt;
}

ReadError notJsonAt(qsizetype line, const QString& reason)
{
    return {ReadCause::NotJson, 0, QString::number(line), reason};
}

} // namespace

ReadError diagnose(const QByteArray& text, const QJsonParseError& error)
{
    constexpr int kLongestToken = 32;
    if (error.error == QJsonParseError::DeepNesting)
        return {ReadCause::TooDeep};
    const QByteArray content = text.trimmed();
    if (!content.startsWith('{'))
        return content.contains("\"format\"") && content.contains("\"gridfire\"")
                   ? notJsonAt(1, "a record must begin with {")
                   : ReadError{ReadCause::NotARecord};

    const QByteArray rest = text.mid(error.offset);
    const qsizetype line = text.left(error.offset).count('\n') + 1;
    const QString nearby = QString::fromUtf8(text.mid(std::max(0, error.offset - 1), kLongestToken));
    if (nearby.contains(QChar(u'\u201C')) || nearby.contains(QChar(u'\u201D')))
        return notJsonAt(line, R"(it has curly quotes, where JSON needs plain ones ("))");
    if (bracketsLeftOpen(content) > 0) {
        if (const auto unclosed = lineNeverClosed(text); unclosed && *unclosed <= line)
            return notJsonAt(*unclosed, "the bracket that opens there is never closed");
        // A lost quote leaves the text open too, but stops the parser long before the end.
        if (rest.trimmed().size() <= kLongestToken)
            return {ReadCause::Truncated, 0,
                    QString::number(text.left(text.lastIndexOf(content.back())).count('\n') + 1)};
    }
    return notJsonAt(line, error.errorString());
}

} // namespace gridfire::storage
