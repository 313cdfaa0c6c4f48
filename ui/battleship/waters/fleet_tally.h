#pragma once

#include "ui/battleship/waters/waters_picture.h"

#include <QWidget>

namespace gridfire::ui::battleship_view {

/// One ship of a tally.
struct TalliedShip {
    QString name;
    bool sunk = false;
    std::vector<bool> damage; ///< For each deck. All false unless the picture has the fleet.

    friend bool operator==(const TalliedShip&, const TalliedShip&) = default;
};

/// Longest first, and the sunk last in each class.
std::vector<TalliedShip> tallyOf(const WatersPicture& picture);

/// "7 of 10 afloat", over each ship as a row of blocks.
class FleetTally : public QWidget {
    Q_OBJECT

public:
    explicit FleetTally(const battleship::Rules& rules, QWidget* parent);

    /// The tally in words: "Cruiser, length 3: 1 of 2 afloat; …".
    static QString describe(const WatersPicture& picture);

    void showLosses(const WatersPicture& picture);
    QString heading() const;

    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where each ship goes, at that width.
    std::vector<QRect> berths(int width) const;

    std::vector<TalliedShip> ships_;
};

} // namespace gridfire::ui::battleship_view
