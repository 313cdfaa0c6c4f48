#pragma once

#include "ui/war/panel/parts.h"

class QBoxLayout;
class QScrollArea;

namespace gridfire::ui::war_view {

/// The column beside the battlefield. If a large font needs it, all but the goals and the buttons scrolls.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(WarPresenter& presenter, kit::Page& page);

    Footnote& footnote() const { return *footnote_; }

    /// Takes ownership, and puts the summary in place of all that gives orders.
    void showSummary(QWidget* summary);

    /// The width that the board leaves it. It takes no more than it can use, and more only if it must.
    void setRoom(int width);
    QSize sizeHint() const override { return minimumSizeHint().expandedTo({room_, 0}); }

protected:
    bool eventFilter(QObject* content, QEvent* event) override;

private:
    int room_ = 0;
    QWidget* phases_;
    Footnote* footnote_;
    QWidget* shop_;
    QWidget* orders_;
    QBoxLayout* column_;
    QScrollArea* scroll_;
};

} // namespace gridfire::ui::war_view
