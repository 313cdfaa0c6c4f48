#pragma once

#include "ui/kit/widgets/card.h"

class QStackedWidget;
class QTabBar;

namespace gridfire::ui::replay {

/// A card with tabs. What does not fit under a tab scrolls.
class SideTabs : public kit::Card {
public:
    SideTabs();

    void add(const QString& title, QWidget* content);

private:
    QTabBar* bar_;
    QStackedWidget* pages_;
};

} // namespace gridfire::ui::replay
