#include "ui/kit/widgets/back_button.h"

#include <QShortcut>

namespace gridfire::ui::kit {

BackButton::BackButton(Page* page) : QPushButton(tr("Back"), page)
{
    // A shortcut, since a board would keep the key to itself.
    auto* escape = new QShortcut(Qt::Key_Escape, this);
    escape->setAutoRepeat(false);
    setToolTip(escape->key().toString(QKeySequence::NativeText));
    connect(escape, &QShortcut::activated, page, &Page::backRequested);
    connect(this, &QPushButton::clicked, page, &Page::backRequested);
}

} // namespace gridfire::ui::kit
