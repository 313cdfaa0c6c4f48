#include "ui/shell/storage_words.h"

#include "record/codec.h"
#include "record/text.h"

#include <QDir>

namespace gridfire::ui::shell {

QString StorageWords::fileName(const QString& path)
{
    return storage::oneLine(QDir::toNativeSeparators(path));
}

QString StorageWords::cannotOpen(const QString& path, const storage::ReadError& error)
{
    return tr("%1 cannot be opened.").arg(fileName(path)) + "\n\n" + explain(error);
}

QString StorageWords::cannotSave(const storage::WriteError& error)
{
    return tr("The game cannot be saved to %1.").arg(fileName(error.path)) + "\n\n" + cause(error);
}

QString StorageWords::explain(const storage::ReadError& error)
{
    //: %1 is in English in every language, like the keys and moves of the file that it quotes.
    return cause(error) + (error.reason.isEmpty() ? QString() : '\n' + tr("Reason: %1").arg(error.reason));
}

QString StorageWords::cause(const storage::ReadError& error)
{
    using storage::ReadCause;
    const QString move = QString::number(error.move);
    switch (error.cause) {
    case ReadCause::Unreadable: return tr("The file cannot be read: %1").arg(error.detail);
    case ReadCause::NameNotUtf8: return tr("Its name is not valid UTF-8. Rename the file.");
    case ReadCause::TooLarge:
        return tr("It is larger than the limit of %1 MB.").arg(storage::kMaxRecordBytes >> 20);
    case ReadCause::TooManyMoves:
        return tr("It has too many moves: the limit is %L1.").arg(storage::kMaxMoves);
    case ReadCause::Empty: return tr("The file is empty.");
    case ReadCause::Truncated: return tr("The file is cut short at line %1.").arg(error.detail);
    case ReadCause::TooDeep: return tr("Its contents are nested too deeply.");
    case ReadCause::NotJson: return tr("It is not valid JSON at line %1.").arg(error.detail);
    case ReadCause::NotARecord: return tr("It is not a Gridfire game.");
    case ReadCause::TooNew: return tr("It was saved by a newer Gridfire (%1).").arg(error.detail);
    case ReadCause::BadField: return tr("The entry “%1” is missing or wrong.").arg(error.detail);
    case ReadCause::BadRules: return tr("Its rules cannot be played.");
    case ReadCause::BadSetup: return tr("The set-up in “%1” breaks the rules.").arg(error.detail);
    case ReadCause::BadMove: return tr("Move %1, “%2”, cannot be understood.").arg(move, error.detail);
    case ReadCause::IllegalMove: return tr("Move %1, “%2”, is against the rules.").arg(move, error.detail);
    case ReadCause::CodeDamaged: return tr("The code is damaged or cut short. Copy the whole of it again.");
    case ReadCause::CodeTooLarge: return tr("The code claims to hold more than a code may.");
    }
    return {};
}

QString StorageWords::cause(const storage::WriteError& error)
{
    const QString detail = error.detail.isEmpty() ? QString() : " (" + error.detail + ')';
    switch (error.cause) {
    case storage::WriteCause::CannotCreate: return tr("The folder is missing or read-only.") + detail;
    case storage::WriteCause::CannotWrite: return tr("The disk is full, or has failed.") + detail;
    case storage::WriteCause::TooLarge: return tr("The game is too long for a file.");
    }
    return {};
}

} // namespace gridfire::ui::shell
