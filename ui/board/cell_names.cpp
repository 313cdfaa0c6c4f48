#include "ui/board/cell_names.h"

#include <QCoreApplication>

namespace gridfire::ui::board {
namespace {

constexpr QStringView kLatinColumns = u"ABCDEFGHIJKLMNOPQRST";
constexpr QStringView kCyrillicColumns = u"АБВГДЕЖЗИКЛМНОПРСТУФ";
constexpr QStringView kCyrillicColumnsBySound = u"ABVGDEJZIKLMNOPRSTUF";

} // namespace

QString columnName(int column)
{
    //: The letters of the twenty columns of a board, Latin or Cyrillic.
    return QCoreApplication::translate("Board", "ABCDEFGHIJKLMNOPQRST").mid(column, 1);
}

QString cellName(Cell cell)
{
    const QString column = columnName(cell.x);
    const bool readsAsDigit = column == u"З" || column == u"О";
    return column + (readsAsDigit ? "-" : "") + QString::number(cell.y + 1);
}

std::optional<int> columnOf(QChar letter)
{
    const bool cyrillicShown = columnName(0) == kCyrillicColumns.first(1);
    for (const QStringView alphabet :
         {cyrillicShown ? kCyrillicColumnsBySound : kLatinColumns, kCyrillicColumns}) {
        if (const qsizetype column = alphabet.indexOf(letter.toUpper()); column >= 0)
            return static_cast<int>(column);
    }
    return std::nullopt;
}

QString LatinColumns::translate(const char* /*context*/, const char* source, const char* /*comment*/,
                                int /*count*/) const
{
    return QLatin1String(source) == kLatinColumns ? kLatinColumns.toString() : QString();
}

std::optional<Cell> CellTyper::type(QChar character)
{
    if (character == '-' && spelt_ && spelt_->y < 0)
        return std::nullopt;
    if (!character.isDigit()) {
        const auto column = columnOf(character);
        spelt_ = column ? std::optional(Cell{*column, -1}) : std::nullopt;
        return std::nullopt;
    }
    if (spelt_) {
        spelt_->y = (spelt_->y + 1) * 10 + character.digitValue() - 1;
        if (!board_.contains(*spelt_))
            reset();
    }
    return spelt_;
}

} // namespace gridfire::ui::board
