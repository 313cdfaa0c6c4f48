#include "ui/kit/widgets/stepper.h"

#include <QBoxLayout>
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

Stepper::Stepper(const QString& name, int least, int most, QWidget* parent)
    : QWidget(parent), box_(new QSpinBox),
      less_(new StepButton("−", tr("%1: fewer").arg(name), box_, &QSpinBox::stepDown)),
      more_(new StepButton("+", tr("%1: more").arg(name), box_, &QSpinBox::stepUp))
{
    box_->setAccessibleName(name);
    box_->setRange(least, most);
    box_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box_->setAlignment(Qt::AlignCenter);
    box_->setFrame(false);
    box_->setFixedWidth(fontMetrics().horizontalAdvance("000") + 4);
    setFocusProxy(box_);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (QWidget* part : QWidgetList{less_, box_, more_})
        row->addWidget(part);
    connect(box_, &QSpinBox::valueChanged, this, &Stepper::enableButtons);
    connect(box_, &QSpinBox::valueChanged, this, &Stepper::changed);
    enableButtons();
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

void Stepper::enableButtons()
{
    less_->setEnabled(value() > box_->minimum());
    more_->setEnabled(value() < box_->maximum());
}

} // namespace gridfire::ui::kit
