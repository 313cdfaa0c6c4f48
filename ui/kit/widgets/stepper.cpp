#include "ui/kit/widgets/stepper.h"

#include "ui/kit/widgets/boxes.h"

#include <QPushButton>
#include <QSpinBox>

namespace gridfire::ui::kit {
namespace {

class StepButton : public QPushButton {
public:
    StepButton(const QString& sign, const QString& name, QSpinBox* box, void (QSpinBox::*step)())
        : QPushButton(sign)
    {
        setAccessibleName(name);
        setAutoDefault(false);
        setAutoRepeat(true);
        setFocusPolicy(Qt::NoFocus);
        connect(this, &QPushButton::clicked, box, [box, step] {
            (box->*step)();
            box->setFocus();
        });
    }

    QSize sizeHint() const override { return QSize(14, 14) + QSize(1, 1) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

Stepper::Stepper(const QString& name, int least, int most) : box_(new QSpinBox)
{
    box_->setAccessibleName(name);
    box_->setRange(least, most);
    box_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box_->setAlignment(Qt::AlignCenter);
    box_->setFrame(false);
    box_->setFixedWidth(fontMetrics().horizontalAdvance("000") + 4);
    setFocusProxy(box_);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* less = new StepButton("−", tr("%1: fewer").arg(name), box_, &QSpinBox::stepDown);
    auto* more = new StepButton("+", tr("%1: more").arg(name), box_, &QSpinBox::stepUp);
    setLayout(makeRow({less, box_, more}, {.spacing = 1, .margins = QMargins()}));
    const auto enableButtons = [less, more, least, most](int number) {
        less->setEnabled(number > least);
        more->setEnabled(number < most);
    };
    enableButtons(value());
    connect(box_, &QSpinBox::valueChanged, this, enableButtons);
    connect(box_, &QSpinBox::valueChanged, this, &Stepper::changed);
}

int Stepper::value() const
{
    return box_->value();
}

void Stepper::setValue(int value)
{
    const QSignalBlocker quiet(this);
    box_->setValue(value);
}

} // namespace gridfire::ui::kit
