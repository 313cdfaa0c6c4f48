#include "ui/shell/replay/side_tabs.h"

#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QStackedWidget>
#include <QTabBar>

namespace gridfire::ui::replay {
namespace {

/// Words on the card itself, the chosen one underlined.
class FlatTabBar : public QTabBar {
protected:
    QSize tabSizeHint(int index) const override
    {
        return fontMetrics().size(0, tabText(index)) + QSize(12, 14);
    }
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        const QRect chosen = tabRect(currentIndex());
        QPainter painter(this);
        painter.fillRect(0, height() - 1, width(), 1, theme.border);
        painter.fillRect(chosen.left(), height() - 3, chosen.width(), 3, theme.accent);
        for (int index = 0; index < count(); ++index) {
            painter.setPen(index == currentIndex() ? theme.accent : theme.mutedText);
            painter.drawText(tabRect(index), Qt::AlignCenter, tabText(index));
        }
        if (hasFocus()) {
            painter.setRenderHint(QPainter::Antialiasing);
            kit::drawBox(painter, chosen.adjusted(1, 1, -1, -1), 5, Qt::NoBrush, QPen(theme.accent, 2));
        }
    }
};

} // namespace

SideTabs::SideTabs() : bar_(new FlatTabBar), pages_(new QStackedWidget)
{
    bar_->setUsesScrollButtons(false);
    setLayout(kit::makeColumn({bar_, {pages_, 1}}, {2, QMargins(4, 4, 4, 4)}));
    setMinimumWidth(36 * fontMetrics().averageCharWidth());
    setMaximumWidth(64 * fontMetrics().averageCharWidth());
    connect(bar_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
}

void SideTabs::add(const QString& title, QWidget* content)
{
    if (qobject_cast<QAbstractScrollArea*>(content) == nullptr) {
        QScrollArea* area = kit::makeScrollArea(content);
        area->setAccessibleName(title);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        content->layout()->setContentsMargins(6, 4, 6, 2);
        content = area;
    }
    pages_->addWidget(content);
    bar_->addTab(title);
}

} // namespace gridfire::ui::replay
