#include "ui/kit/widgets/figure.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QLabel>

namespace gridfire::ui::kit {

Figure::Figure(QWidget* parent)
    : QWidget(parent), name_(makeLabel({}, TextRole::Muted)), value_(makeLabel({}, TextRole::Title)),
      note_(makeLabel({}, TextRole::Muted))
{
    name_->setWordWrap(false);
    value_->setForegroundRole(QPalette::Link);
    for (QLabel* label : {name_, value_, note_})
        label->setAlignment(Qt::AlignHCenter);
    setLayout(makeColumn({name_, value_, note_, Stretch{}}, {.spacing = 0, .margins = QMargins()}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Figure::present(const QString& name, const QString& value, const QString& note)
{
    name_->setText(name);
    value_->setText(value);
    note_->setText(note);
    note_->setVisible(!note.isEmpty());
    if (parentWidget() != nullptr) // Or it would open as a window.
        setVisible(!value.isEmpty());
    setAccessibleName(name);
    setAccessibleDescription(note.isEmpty() ? value : value + ", " + note);
}

} // namespace gridfire::ui::kit
