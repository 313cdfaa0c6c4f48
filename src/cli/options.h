#pragma once

#include "common/exit_status.h"
#include "common/result.h"
#include "record/record.h"
#include "record/text.h"

#include <QCommandLineParser>

#include <iosfwd>

namespace gridfire::cli {

using storage::kSeatNames;
using storage::toQString;

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool errIsTerminal = false;
};

/// Thrown by a command to end the program with one line on stderr.
struct Failure {
    ExitStatus status = ExitStatus::BadInput;
    QString message;
};

Failure badInput(const QString& message);
Failure badUsage(const QString& message);

/// The value, or else a Failure that gives the reason after `prefix`.
template <class Value, class Error>
Value orFail(Result<Value, Error> result, const QString& prefix = {})
{
    if (!result)
        throw badInput(prefix + describe(result.error()));
    return *std::move(result);
}

struct Syntax {
    QStringList values;   ///< Options that take a value.
    QStringList switches; ///< Options that do not.
    QString operand;      ///< The name of the one argument that is no option, if the command has one.
    bool operandIsOptional = false;
    QList<QCommandLineOption> described; ///< Options of either kind that helpText() explains.
};

/// The arguments of a command, or of the window. Whatever is missing, unknown or out of range throws a
/// BadUsage failure.
class Options {
public:
    Options(const QStringList& arguments, const Syntax& syntax);

    bool has(const QString& name) const { return parser_.isSet(name); }
    QString operand() const { return parser_.positionalArguments().value(0); }
    QString text(const QString& name) const;
    QString textOrEmpty(const QString& name) const { return parser_.value(name); }
    /// Of an option that may be given several times.
    QStringList texts(const QString& name) const { return parser_.values(name); }
    /// With no `usual` value, the option must be given.
    std::uint64_t number(const QString& name, std::uint64_t least, std::uint64_t most,
                         std::optional<std::uint64_t> usual = {}) const;

    /// What `parse` makes of the option's value, or nothing if the option is not given.
    auto read(const QString& name, const std::string& expected, auto parse) const
        -> decltype(parse(std::string()))
    {
        if (!has(name))
            return std::nullopt;
        auto value = parse(text(name).simplified().toStdString());
        if (!value)
            reject(name, "expected " + expected);
        return value;
    }

    template <class Enum, std::size_t Count>
    std::optional<Enum> read(const QString& name, const Names<Enum, Count>& names) const
    {
        return read(name, "one of " + names.list(),
                    [&](const std::string& text) { return names.parse(text); });
    }

    /// The same for an option that must be given.
    template <class Enum, std::size_t Count>
    Enum choice(const QString& name, const Names<Enum, Count>& names) const
    {
        require(name);
        return read(name, names).value();
    }

    void require(const QString& name) const;
    [[noreturn]] void reject(const QString& name, const std::string& reason) const;

    /// Lists the described options.
    QString helpText(const QString& aboutProgram, const QString& aboutOperand);

private:
    QCommandLineParser parser_;
    QString operandName_;
};

/// The user's text in quotes, cut to fit a one-line message.
QString quoted(const QString& text, int longest = storage::kLongestExcerpt);

} // namespace gridfire::cli
