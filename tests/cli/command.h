#pragma once

#include "app/commands.h"
#include "cli/game_commands.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <sstream>

namespace gridfire::cli {

/// One run of gridfire-cli inside this process.
struct Command {
    explicit Command(const QString& line)
    {
        std::istringstream input;
        std::ostringstream output;
        std::ostringstream errors;
        status = run(QProcess::splitCommand(line), {input, output, errors}, allGameCommands());
        out = QString::fromStdString(output.str());
        err = QString::fromStdString(errors.str());
    }

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }

    ExitStatus status;
    QString out;
    QString err;
};

inline QString sampleFile(const QString& name)
{
    return "\"" GRIDFIRE_SOURCE_DIR "/tests/storage/samples/" + name + ".gridfire\"";
}

} // namespace gridfire::cli
