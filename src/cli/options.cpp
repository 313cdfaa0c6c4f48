#include "cli/options.h"

namespace gridfire::cli {

Failure badInput(const QString& message)
{
    return {ExitStatus::BadInput, message};
}

Failure badUsage(const QString& message)
{
    return {ExitStatus::BadUsage, message};
}

Options::Options(const QStringList& arguments, const Syntax& syntax) : operandName_(syntax.operand)
{
    parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions); // As in Qt's own -platform.
    parser_.addOptions(syntax.described);
    for (const QString& name : syntax.values)
        parser_.addOption({name, {}, "value"});
    for (const QString& name : syntax.switches)
        parser_.addOption(QCommandLineOption(name));
    if (!parser_.parse(QStringList("gridfire") + arguments))
        throw badUsage(parser_.errorText());

    const QStringList operands = parser_.positionalArguments();
    const int wanted = syntax.operand.isEmpty() ? 0 : 1;
    if (operands.size() < wanted && !syntax.operandIsOptional)
        throw badUsage(syntax.operand + " is missing");
    if (operands.size() > wanted)
        throw badUsage("unexpected argument " + quoted(operands[wanted]) +
                       (wanted > 0 ? "; give only one " + syntax.operand : QString()));
}

void Options::require(const QString& name) const
{
    if (!has(name))
        throw badUsage("--" + name + " is missing");
}

QString Options::text(const QString& name) const
{
    require(name);
    return parser_.value(name);
}

std::uint64_t Options::number(const QString& name, std::uint64_t least, std::uint64_t most,
                              std::optional<std::uint64_t> usual) const
{
    if (usual && !has(name))
        return *usual;
    const auto value = parseInteger<std::uint64_t>(trimmed(text(name).toStdString()));
    if (!value || *value < least || *value > most)
        reject(name, "expected a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return *value;
}

void Options::reject(const QString& name, const std::string& reason) const
{
    throw badUsage("--" + name + ' ' + quoted(text(name)) + ": " + QString::fromStdString(reason));
}

QString Options::helpText(const QString& aboutProgram, const QString& aboutOperand)
{
    parser_.setApplicationDescription(aboutProgram);
    parser_.addPositionalArgument(operandName_, aboutOperand, '[' + operandName_ + ']');
    return parser_.helpText().trimmed();
}

QString quoted(const QString& text, int longest)
{
    return '"' + storage::excerpt(text, longest) + '"';
}

} // namespace gridfire::cli
