#include "record/errors.h"

namespace gridfire::storage {
namespace {

constexpr const char* kLimits = "a record holds at most 8 MB and 50,000 moves";

QString headline(const ReadError& error)
{
    const QString move = QString("move %1 (\"%2\")").arg(QString::number(error.move), error.detail);
    switch (error.cause) {
    case ReadCause::Unreadable: return "cannot be read: " + error.detail;
    case ReadCause::NameNotUtf8: return "cannot be read: its name is not valid UTF-8; rename the file";
    case ReadCause::TooLarge: return QString("too large: ") + kLimits;
    case ReadCause::TooManyMoves: return QString("too many moves: ") + kLimits;
    case ReadCause::Empty: return "the file is empty";
    case ReadCause::Truncated:
        return "truncated: the file ends at line " + error.detail + ", with a bracket still open";
    case ReadCause::TooDeep: return "too deep: its arrays or objects nest further than a record's can";
    case ReadCause::NotJson: return "not valid JSON at line " + error.detail;
    case ReadCause::NotARecord:
        return R"(not a Gridfire record: expected a JSON object with "format": "gridfire")";
    case ReadCause::TooNew: return "too new: " + error.detail + " needs a newer Gridfire";
    case ReadCause::BadField: return "bad field \"" + error.detail + '"';
    case ReadCause::BadRules: return "impossible rules";
    case ReadCause::BadSetup: return "illegal set-up in \"" + error.detail + '"';
    case ReadCause::BadMove: return move + " cannot be read";
    case ReadCause::IllegalMove: return move + " is illegal";
    case ReadCause::CodeDamaged: return "the code is damaged or cut short";
    case ReadCause::CodeTooLarge: return "too large: the code claims to hold more than a code may";
    }
    return {};
}

} // namespace

QString describe(const ReadError& error)
{
    return headline(error) + (error.reason.isEmpty() ? "" : ": ") + error.reason;
}

QString describe(const WriteError& error)
{
    const QString verb = error.cause == WriteCause::CannotCreate ? "cannot create " : "cannot write ";
    const QString why = error.cause == WriteCause::TooLarge ? kLimits : error.detail;
    return verb + error.path + (why.isEmpty() ? "" : ": ") + why;
}

} // namespace gridfire::storage
