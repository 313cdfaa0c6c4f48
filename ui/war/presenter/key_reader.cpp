#include "ui/war/presenter/key_reader.h"

#include "ui/board/cell_names.h"

namespace gridfire::ui::war_view {
namespace {

constexpr qsizetype kLongestCellName = 3;

std::optional<KeyCommand> commandOn(Qt::Key key)
{
    switch (key) {
    case Qt::Key_N: return KeyCommand::NextUnit;
    case Qt::Key_V: return KeyCommand::NextTarget;
    case Qt::Key_X: return KeyCommand::Threats;
    case Qt::Key_M: return KeyCommand::MarchOn;
    case Qt::Key_R: return KeyCommand::NextStrike;
    case Qt::Key_Q: return KeyCommand::SelectType;
    case Qt::Key_W: return KeyCommand::FireAtWill;
    case Qt::Key_Plus:
    case Qt::Key_Insert: return KeyCommand::ToggleSelected;
    case Qt::Key_Backspace:
    case Qt::Key_Delete: return KeyCommand::CancelOrder;
    default: return std::nullopt;
    }
}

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
    const std::optional<KeyCommand> command = commandOn(key);
    const std::optional<int> column = board::columnOf(typed);
    const bool startsCell = column && *column < map_.width && !modifiers.testFlag(Qt::ShiftModifier);
    if (typed.isLetter() && (startsCell || !command))
        spelt_ = typed.toUpper();
    // R and V name Cyrillic columns on any map. They give no order, so they do both.
    if (command && (!startsCell || command == KeyCommand::NextStrike || command == KeyCommand::NextTarget))
        return *command;
    return {};
}

} // namespace gridfire::ui::war_view
