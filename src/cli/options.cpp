#include "cli/options.h"

#include "record/text.h"

namespace gridfire::cli {

Options::Options(const QStringList& arguments, const Syntax& syntax)
{
    for (const QString& name : syntax.values)
        parser_.addOption({name, {}, "value"});
    for (const QString& name : syntax.switches)
        parser_.addOption(QCommandLineOption(name));
    if (!parser_.parse(QStringList("gridfire-cli") + arguments))
        throw Failure{ExitStatus::BadUsage, parser_.errorText()};

    const QStringList operands = parser_.positionalArguments();
    const int wanted = syntax.operand.isEmpty() ? 0 : 1;
    if (operands.size() < wanted)
        throw Failure{ExitStatus::BadUsage, syntax.operand + " is missing"};
    if (operands.size() > wanted)
        throw Failure{ExitStatus::BadUsage, "unexpected argument " + quoted(operands[wanted])};
}

QString Options::text(const QString& name) const
{
    if (!has(name))
        throw Failure{ExitStatus::BadUsage, "--" + name + " is missing"};
    return parser_.value(name);
}

std::uint64_t Options::number(const QString& name, std::uint64_t least, std::uint64_t most) const
{
    const auto value = parseInteger<std::uint64_t>(trimmed(text(name).toStdString()));
    if (!value || *value < least || *value > most)
        reject(name, "expected a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return *value;
}

void Options::reject(const QString& name, const std::string& reason) const
{
    throw Failure{ExitStatus::BadUsage,
                  "--" + name + ' ' + quoted(text(name)) + ": " + QString::fromStdString(reason)};
}

QString quoted(const QString& text)
{
    return '"' + storage::excerpt(text) + '"';
}

} // namespace gridfire::cli
