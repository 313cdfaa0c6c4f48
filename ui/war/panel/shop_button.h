#pragma once

#include "ui/kit/theme/art.h"

#include <QPushButton>

#include <vector>

namespace gridfire::ui::war_view {

/// A number with a small drawing in front, if it names one, which needs no translating and little room.
struct ShopFigure {
    QString art;
    QString text;
    bool operator==(const ShopFigure&) const = default;
};

/// Something to buy. With a picture it shows a title and a price over a row of figures; without, its figures
/// over its price.
class ShopButton : public QPushButton {
    Q_OBJECT

public:
    struct Offer {
        QString picture;
        QString title;
        std::vector<ShopFigure> figures;
        std::optional<int> price; ///< Nothing when sold out.
        bool affordable = true;
        bool picked = false;
        int level = 0; ///< Drawn as that many filled pips of `levels`.
        int levels = 0;
        bool operator==(const Offer&) const = default;
    };

    explicit ShopButton(const kit::Art& art, QWidget* parent = nullptr);

    void setOffer(Offer offer);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// A click of the mouse. Keys and screen readers emit triggered() instead.
    void picked();
    void triggered();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    qreal widthOf(const ShopFigure& figure) const;
    void drawFigure(QPainter& painter, QPointF topLeft, const ShopFigure& figure) const;
    void drawPips(QPainter& painter) const;

    const kit::Art& art_;
    Offer offer_;
    bool inMouseRelease_ = false;
};

} // namespace gridfire::ui::war_view
