#pragma once

#include "cli/console.h"
#include "common/names.h"

#include <QCommandLineParser>

#include <cstdint>

namespace gridfire::cli {

struct Syntax {
    QStringList values;   ///< Options that take a value.
    QStringList switches; ///< Options that do not.
    QString operand;      ///< The name of the one argument that is no option, if the command has one.
};

/// A command's arguments. Whatever is missing, unknown or out of range throws a BadUsage failure.
class Options {
public:
    Options(const QStringList& arguments, const Syntax& syntax);

    bool has(const QString& name) const { return parser_.isSet(name); }
    QString operand() const { return parser_.positionalArguments().value(0); }
    QString text(const QString& name) const;
    std::uint64_t number(const QString& name, std::uint64_t least, std::uint64_t most) const;

    template <class Enum, std::size_t Count>
    Enum choice(const QString& name, const Names<Enum, Count>& names) const
    {
        const auto value = names.parse(text(name).toStdString());
        if (!value)
            reject(name, "expected one of " + names.list());
        return *value;
    }

    [[noreturn]] void reject(const QString& name, const std::string& reason) const;

private:
    QCommandLineParser parser_;
};

/// The user's text in quotes, cut to fit a one-line message.
QString quoted(const QString& text);

} // namespace gridfire::cli
