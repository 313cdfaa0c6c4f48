#include "ui/kit/widgets/choice_row.h"

#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"

#include <QRadioButton>

namespace gridfire::ui::kit {
namespace {

class Segment : public QRadioButton {
public:
    using QRadioButton::QRadioButton;

    QSize sizeHint() const override { return fontMetrics().size(0, text()) + QSize(18, 8); }
    QSize minimumSizeHint() const override { return sizeHint() - QSize(10, 0); }

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        SmoothPainter painter(this);
        if (isChecked() || underMouse() || hasFocus()) {
            const qreal line = hasFocus() ? 2.5 : 1;
            drawBox(painter, QRectF(rect()) - (QMarginsF() + line / 2), 6,
                    blend(theme.panel, theme.accent, isChecked() ? 0.14 : 0),
                    QPen(isChecked() || hasFocus() ? theme.accent : theme.border, line));
        }
        painter.setPen(isChecked() ? theme.text : theme.mutedText);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

ChoiceRow::ChoiceRow(const QString& name)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setLayout(makeRow({}, {.spacing = 0, .margins = QMargins(2, 2, 2, 2)}));
    connect(&group_, &QButtonGroup::idClicked, this, &ChoiceRow::picked);
    // Tab stops once in the row, at the choice; the arrows move from there.
    connect(&group_, &QButtonGroup::buttonToggled, this, [this] {
        for (QAbstractButton* button : group_.buttons())
            button->setFocusPolicy(button->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
    });
}

void ChoiceRow::add(const QString& text, const QString& explanation)
{
    auto* segment = new Segment(text);
    segment->setAttribute(Qt::WA_Hover);
    segment->setToolTip(explanation);
    segment->setAccessibleDescription(explanation);
    group_.addButton(segment, layout()->count());
    layout()->addWidget(segment);
}

void ChoiceRow::choose(int index)
{
    group_.button(index)->setChecked(true);
}

void ChoiceRow::paintEvent(QPaintEvent* /*event*/)
{
    SmoothPainter painter(this);
    drawBox(painter, rect(), 8, currentTheme().window);
}

} // namespace gridfire::ui::kit
