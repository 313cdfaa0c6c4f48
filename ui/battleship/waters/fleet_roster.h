#pragma once

#include "battleship/hit_map.h"
#include "ui/battleship/waters/ship_class.h"
#include "ui/kit/theme/art.h"

#include <QWidget>

namespace gridfire::ui::battleship_view {

/// Lists a fleet by class, with how many of each are afloat.
class FleetRoster : public QWidget {
    Q_OBJECT

public:
    explicit FleetRoster(const battleship::Rules& rules, QWidget* parent = nullptr);

    void showLosses(const battleship::HitMap& shots);

    /// What one entry takes, with its ship at full size.
    int columnWidth() const;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int captionWidth() const;
    int columnsFor(int width) const;
    int rowHeight() const;
    qreal deckWidth() const;
    int afloat(const Squadron& squadron) const;
    QString caption(const Squadron& squadron, int count) const;

    std::vector<Squadron> squadrons_;
    battleship::Draft wrecks_;
    kit::Art art_;
};

} // namespace gridfire::ui::battleship_view
