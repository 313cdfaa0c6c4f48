#include "ui/battleship/house_editor.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/stepper.h"
#include "ui/kit/widgets/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace gridfire::ui::battleship_view {
namespace {

/// A ship's length as a figure and a row of blocks, which are hollow while the fleet has no such ship.
class LengthSign : public QWidget {
public:
    LengthSign(int length, const kit::Stepper& count) : length_(length), count_(count)
    {
        setFixedSize(count.sizeHint().width(), fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        const bool inFleet = count_.value() > 0;
        const int indent = fontMetrics().horizontalAdvance("0") + 6;
        const int pitch = (width() - indent) / battleship::kMaxShipLength;
        QPainter painter(this);
        painter.setPen(inFleet ? theme.accent : theme.mutedText);
        painter.drawText(rect().adjusted(2, 0, 0, 0), Qt::AlignVCenter, QString::number(length_));
        painter.setBrush(inFleet ? QBrush(theme.accent) : Qt::NoBrush);
        for (int block = 0; block < length_; ++block)
            painter.drawRect(indent + block * pitch, (height() - pitch) / 2 + 1, pitch - 2, pitch - 2);
    }

private:
    int length_;
    const kit::Stepper& count_;
};

} // namespace

HouseEditor::HouseEditor(QWidget* parent)
    : QWidget(parent),
      columns_(new kit::Stepper(tr("Columns"), battleship::kMinBoardSide, battleship::kMaxBoardSide)),
      rows_(new kit::Stepper(tr("Rows"), battleship::kMinBoardSide, battleship::kMaxBoardSide)),
      touching_(new QCheckBox(tr("May touch")))
{
    constexpr int kPerRow = 4;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 6);
    grid->setVerticalSpacing(0);
    const auto caption = [](const QString& text) {
        QLabel* label = kit::makeLabel(text, kit::TextRole::Muted);
        label->setWordWrap(false);
        label->setIndent(2);
        return label;
    };
    grid->addWidget(caption(tr("Columns")), 0, 0);
    grid->addWidget(caption(tr("Rows")), 0, 1);
    grid->addWidget(caption(tr("Contact between ships")), 0, 2, 1, 2);
    grid->addWidget(columns_, 1, 0);
    grid->addWidget(rows_, 1, 1);
    grid->addWidget(touching_, 1, 2, 1, 2);
    for (int length = 1; length <= battleship::kMaxShipLength; ++length) {
        kit::Stepper* count = ships_[length] =
            new kit::Stepper(tr("Ships of length %1").arg(length), 0, battleship::kMaxShips);
        const int row = 3 + 3 * ((length - 1) / kPerRow);
        grid->setRowMinimumHeight(row - 1, 4);
        grid->addWidget(new LengthSign(length, *count), row, (length - 1) % kPerRow);
        grid->addWidget(count, row + 1, (length - 1) % kPerRow);
    }

    for (const kit::Stepper* stepper : findChildren<kit::Stepper*>())
        connect(stepper, &kit::Stepper::changed, this, &HouseEditor::edited);
    connect(touching_, &QCheckBox::clicked, this, &HouseEditor::edited);
    connect(this, &HouseEditor::edited, this, qOverload<>(&QWidget::update));
}

battleship::Rules HouseEditor::rules() const
{
    battleship::Rules chosen{{columns_->value(), rows_->value()},
                             {},
                             touching_->isChecked() ? battleship::Contact::Touch
                                                    : battleship::Contact::Apart};
    for (const auto& [length, count] : ships_)
        chosen.fleet.insert(chosen.fleet.end(), static_cast<std::size_t>(count->value()), length);
    return chosen;
}

void HouseEditor::setRules(const battleship::Rules& rules)
{
    columns_->setValue(rules.board.width);
    rows_->setValue(rules.board.height);
    touching_->setChecked(rules.contact == battleship::Contact::Touch);
    for (const auto& [length, count] : ships_)
        count->setValue(static_cast<int>(std::ranges::count(rules.fleet, length)));
    update();
}

} // namespace gridfire::ui::battleship_view
