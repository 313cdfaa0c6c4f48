#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/replay/replay_page.h"

#include <QPainter>
#include <QScrollArea>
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
            painter.setPen(QPen(theme.accent, 2));
            painter.drawRoundedRect(chosen.adjusted(1, 1, -1, -1), 5, 5);
        }
    }
};

} // namespace

QWidget* makeSideTabs(const std::vector<std::pair<QString, QWidget*>>& pages)
{
    auto* bar = new FlatTabBar;
    auto* stack = new QStackedWidget;
    auto* card = new kit::Card(kit::makeColumn({bar, {stack, 1}}, {2, QMargins(4, 4, 4, 4)}));
    card->setMinimumWidth(36 * card->fontMetrics().averageCharWidth());
    card->setMaximumWidth(64 * card->fontMetrics().averageCharWidth());
    bar->setUsesScrollButtons(false);
    QObject::connect(bar, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    for (auto [title, content] : pages) {
        if (qobject_cast<QAbstractScrollArea*>(content) == nullptr) {
            QScrollArea* area = kit::makeScrollArea(content);
            area->setAccessibleName(title);
            area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
            content->layout()->setContentsMargins(6, 4, 6, 2);
            content = area;
        }
        stack->addWidget(content);
        bar->addTab(title);
    }
    return card;
}

} // namespace gridfire::ui::replay
