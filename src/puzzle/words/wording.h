#pragma once

#include "puzzle/ai/step.h"
#include "puzzle/rules/text.h"

#include <QCoreApplication>

namespace gridfire::puzzle {

/// Steps and errors in sentences: in the player's language in the window, and in English on the command line.
/// No word depends on a number, since the command line has no catalogue to take plural forms from.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// With Latin letters for the columns.
    Wording();
    Wording(QString (*cell)(Cell), QString (*column)(int)) : cellName_(cell), columnName_(column) {}

    /// Where to look, without the reason.
    QString pointer(const Step& step) const;
    /// One paragraph, or one for each link of a supposition.
    QStringList explanation(const Step& step) const;
    /// "B7 is a ship cell, and C2 and C3 are water".
    QString marks(const Move& move) const;
    QString problem(const ReadError& error) const;

    /// "row 5".
    QString name(Line line) const;
    QString name(Cell cell) const { return cellName_(cell); }
    /// "A1" for a boat, "A1–C1" for a longer ship.
    QString name(const Ship& ship) const;

    /// With a capital first letter.
    static QString sentence(const QString& text) { return text.left(1).toUpper() + text.mid(1); }

private:
    template <class Item>
    QString list(const std::vector<Item>& items, bool alternatives = false) const;
    QString reason(const Step& step) const;
    QString reasonAfterDropped(const Step& step) const;

    QString (*cellName_)(Cell);
    QString (*columnName_)(int);
};

} // namespace gridfire::puzzle
