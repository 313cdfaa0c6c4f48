#pragma once

#include "battleship/rules/hit_map.h"

#include <QProcess>

#include <chrono>

namespace gridfire::cli {

/// An outside program, asked one line at a time. Whatever it does wrong throws a Failure that names the line.
class EngineProcess {
public:
    /// `patience` is for each reply.
    EngineProcess(const QString& command, std::chrono::seconds patience);
    ~EngineProcess();

    /// The result after "ok". An "error" is a failure, unless the command is `optional`.
    QString ask(const QString& line, bool optional = false);
    /// `count` different open cells, or all that are left.
    battleship::Volley askVolley(const battleship::HitMap& map, int count);

private:
    /// Ends the engine, and every process that it has started.
    void stop();
    QString awaitLine();
    /// Finds fault with the latest reply.
    [[noreturn]] void reject(const QString& cause) const;
    [[noreturn]] void fail(const QString& what) const;

    std::chrono::seconds patience_;
    QString asked_;
    QString reply_;
    QByteArray lastErrors_; ///< The end of what it wrote to stderr.
    QProcess watchdog_;
    QProcess process_;
};

} // namespace gridfire::cli
