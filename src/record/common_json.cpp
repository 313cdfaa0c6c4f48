#include "record/common_json.h"

namespace gridfire::storage {

void playMoves(const Field& record, const std::function<std::optional<MoveFault>(std::string_view)>& play)
{
    const QJsonArray moves = record["moves"].array();
    if (moves.size() > kMaxMoves)
        throw ReadError{ReadCause::TooManyMoves};
    int number = 0;
    for (const auto& move : moves) {
        ++number;
        if (!move.isString())
            throw ReadError{ReadCause::BadMove, number, {}, "expected a string"};
        const QString text = move.toString();
        // simplified() also turns the no-break spaces of word processors into plain ones.
        if (const auto fault = play(text.simplified().toStdString())) {
            const QString letter = foreignLetterIn(text);
            throw ReadError{fault->cause, number, excerpt(text),
                            letter.isEmpty() ? toQString(fault->reason) : letter};
        }
    }
}

} // namespace gridfire::storage
