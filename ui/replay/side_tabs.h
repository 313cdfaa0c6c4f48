#pragma once

#include "ui/kit/card.h"

class QStackedWidget;
class QTabBar;

namespace gridfire::ui {

/// A card with tabs. What does not fit under a tab scrolls.
class SideTabs : public Card {
    Q_OBJECT

public:
    explicit SideTabs(QWidget* parent = nullptr);

    void add(const QString& title, QWidget* content);

private:
    QTabBar* bar_;
    QStackedWidget* pages_;
};

} // namespace gridfire::ui
