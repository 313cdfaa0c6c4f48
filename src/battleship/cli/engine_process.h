#pragma once

#include "battleship/cli/battleship_trial.h"

#include <QProcess>

namespace gridfire::cli {

/// An outside program, asked one line at a time. Whatever it does wrong throws a Failure that names the line.
class EngineProcess {
public:
    explicit EngineProcess(const EngineCommand& command);
    ~EngineProcess();
    EngineProcess(const EngineProcess&) = delete;
    EngineProcess& operator=(const EngineProcess&) = delete;

    /// The result after "ok". An "error" is a failure, unless the command is `optional`.
    QString ask(const QString& line, bool optional = false);

    /// Finds fault with the latest reply.
    [[noreturn]] void reject(const QString& cause) const;

private:
    /// Ends the engine, and every process that it has started.
    void stop();
    QString awaitLine();
    [[noreturn]] void fail(const QString& what) const;
    QString howItEnded() const;

    std::chrono::seconds patience_;
    QString asked_;
    QString reply_;
    QByteArray lastErrors_; ///< The end of what it wrote to stderr.
    QProcess watchdog_;
    QProcess process_;
};

} // namespace gridfire::cli
