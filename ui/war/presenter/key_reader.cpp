#include "ui/war/presenter/key_reader.h"

#include "ui/board/cell_names.h"

#include <algorithm>

namespace gridfire::ui::war_view {
namespace {

constexpr qsizetype kLongestCellName = 3;

constexpr std::array kCommandKeys{Qt::Key_N,      Qt::Key_V,         Qt::Key_X,     Qt::Key_M,
                                  Qt::Key_R,      Qt::Key_Q,         Qt::Key_W,     Qt::Key_Plus,
                                  Qt::Key_Insert, Qt::Key_Backspace, Qt::Key_Delete};

} // namespace

KeyReader::Meaning KeyReader::read(Qt::Key key, QChar typed, Qt::KeyboardModifiers modifiers)
{
    if (key == Qt::Key_Shift || key == Qt::Key_CapsLock || (typed == u'-' && spelt_.size() == 1))
        return {};
    const bool digitKey = key >= Qt::Key_0 && key <= Qt::Key_9;
    if (digitKey && !spelt_.isEmpty() && spelt_.size() < kLongestCellName) {
        spelt_ += QChar(static_cast<int>(key));
        const std::optional<int> column = board::columnOf(spelt_[0]);
        const bool onMap = column && map_.contains({*column, spelt_.mid(1).toInt() - 1});
        return onMap ? Meaning() : NoSuchCell{spelt_};
    }
    reset();

    for (const war::UnitType type : war::kUnitTypes) {
        if (key == Qt::Key_0 + buildKeyOf(type))
            return type;
    }
    const bool command = std::ranges::count(kCommandKeys, key) > 0;
    const std::optional<int> column = board::columnOf(typed);
    const bool startsCell = column && *column < map_.width && !modifiers.testFlag(Qt::ShiftModifier);
    if (typed.isLetter() && (startsCell || !command))
        spelt_ = typed.toUpper();
    // R and V name Cyrillic columns on any map. They give no order, so they do both.
    if (command && (!startsCell || key == Qt::Key_R || key == Qt::Key_V))
        return key;
    return {};
}

} // namespace gridfire::ui::war_view
