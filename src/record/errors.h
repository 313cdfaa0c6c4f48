#pragma once

#include <QString>

namespace gridfire::storage {

/// Why a record was refused. Each comment says what ReadError::detail then holds.
enum class ReadCause {
    Unreadable,   ///< The system's message.
    NameNotUtf8,  ///< Nothing.
    TooLarge,     ///< Nothing.
    TooManyMoves, ///< Nothing.
    Empty,        ///< Nothing.
    Truncated,    ///< The number of the last line.
    TooDeep,      ///< Nothing.
    NotJson,      ///< The number of the line.
    NotARecord,   ///< Nothing.
    TooNew,       ///< The key and its value: "version 2", "rules.revision 3".
    BadField,     ///< The key that is missing or wrong: "rules.width".
    BadRules,     ///< Nothing.
    BadSetup,     ///< The key of the fleet or map that breaks the rules.
    BadMove,      ///< The move, which is not in the notation.
    IllegalMove,  ///< The move, which the rules refuse or answer otherwise.
    CodeDamaged,  ///< Nothing.
    CodeTooLarge, ///< Nothing.
};

struct ReadError {
    ReadCause cause = ReadCause::Unreadable;
    int move = 0;   ///< Counted from 1; 0 when no move is at fault.
    QString detail; ///< Fits into a sentence in any language. Quoted from the file, so show it as plain text.
    QString reason; ///< More about the cause, in English; may be empty.
};

enum class WriteCause {
    CannotCreate, ///< The folder is missing or read-only.
    CannotWrite,  ///< The disk is full, or failed.
    TooLarge,     ///< The record could not be read back.
};

struct WriteError {
    WriteCause cause = WriteCause::CannotCreate;
    QString path;
    QString detail; ///< The system's message; may be empty.
};

/// One line of English.
QString describe(const ReadError& error);
QString describe(const WriteError& error);

} // namespace gridfire::storage
