#pragma once

#include "record/errors.h"

#include <QCoreApplication>

namespace gridfire::ui::shell {

/// What went wrong with a file, as translated plain text.
class StorageWords {
    Q_DECLARE_TR_FUNCTIONS(StorageWords)

public:
    /// The path as this system writes it, on one line.
    static QString fileName(const QString& path);
    static QString cannotOpen(const QString& path, const storage::ReadError& error);
    static QString cannotSave(const storage::WriteError& error);
    static QString explain(const storage::ReadError& error);
    static QString cause(const storage::WriteError& error);

private:
    static QString cause(const storage::ReadError& error);
};

} // namespace gridfire::ui::shell
