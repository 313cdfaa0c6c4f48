#pragma once

#include "ui/kit/settings/settings.h"
#include "ui/kit/theme/art.h"

#include <QProxyStyle>

namespace gridfire::ui::kit {

/// Fusion with flat, roomy buttons, in the chosen theme's colours. A push button that is the default one is
/// drawn in the accent colour.
class GameStyle : public QProxyStyle {
    Q_OBJECT

public:
    /// Dresses the application, and again whenever the theme setting changes.
    static void install(const Preferences& preferences);

    using QProxyStyle::polish;
    void polish(QPalette& palette) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;

private:
    explicit GameStyle(ThemeChoice choice);

    ThemeChoice choice_;
    Art buttonFaces_;
};

} // namespace gridfire::ui::kit
