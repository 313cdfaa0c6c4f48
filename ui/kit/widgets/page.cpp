#include "ui/kit/widgets/page.h"

#include "ui/kit/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QShortcut>

namespace gridfire::ui::kit {

void Page::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    if (theme.look != Look::Paper)
        return;
    constexpr int kSquare = 20;
    QPainter painter(this);
    painter.setPen(withAlpha(theme.gridLine, 0.35));
    for (int x = 0; x < width(); x += kSquare)
        painter.drawLine(x, 0, x, height());
    for (int y = 0; y < height(); y += kSquare)
        painter.drawLine(0, y, width(), y);
}

void Page::keyPressEvent(QKeyEvent* event)
{
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool plain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (button != nullptr && isReturn && plain && !event->isAutoRepeat())
        button->click();
    else
        QWidget::keyPressEvent(event);
}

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
