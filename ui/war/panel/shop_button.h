#pragma once

#include "ui/kit/theme/art.h"

#include <QPushButton>

namespace gridfire::ui::war_view {

/// Something to buy: a picture and a price, over a title or else beside the pips of its levels.
class ShopButton : public QPushButton {
    Q_OBJECT

public:
    struct Offer {
        QString picture;
        QString title;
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
    /// The mouse or the focus has come or gone.
    void pointed(bool atIt);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void drawPips(QPainter& painter, QPointF first) const;

    const kit::Art& art_;
    Offer offer_;
    bool inMouseRelease_ = false;
};

/// A number behind a small drawing, which needs no translating and little room. Returns its width.
qreal paintFigure(QPainter& painter, const kit::Art& art, QPointF topLeft, const QString& drawing,
                  const QString& number);

} // namespace gridfire::ui::war_view
