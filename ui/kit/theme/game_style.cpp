#include "ui/kit/settings/settings.h"
#include "ui/kit/theme/art.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStyleOption>

namespace gridfire::ui::kit {
namespace {

constexpr qreal kButtonRadius = 6;
constexpr qsizetype kButtonFacePixels = 1'500'000; // Resizing the window makes faces of every width.

bool isAccented(const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return button != nullptr && option.state.testFlag(QStyle::State_Enabled) &&
           (isDefault || option.state.testFlag(QStyle::State_On));
}

bool isLink(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::Flat) && !isAccented(*option);
}

void drawLinkFace(const QStyleOption& option, QPainter& painter)
{
    const Theme& theme = currentTheme();
    const bool pointedAt = option.state.testFlag(QStyle::State_Enabled) &&
                           option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_MouseOver);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, option.rect - QMargins(2, 2, 2, 2), kButtonRadius,
            withAlpha(theme.accent, pointedAt ? 0.12 : 0),
            option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent, 2) : Qt::NoPen);
    painter.restore();
}

void drawButtonFace(const QStyleOption& option, QPainter& painter)
{
    const Theme& theme = currentTheme();
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool accented = isAccented(option);
    QColor face = accented ? theme.accent : enabled ? theme.panel : theme.window;
    if (enabled && option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_MouseOver))
        face = blend(face, theme.text, option.state.testFlag(QStyle::State_Sunken) ? 0.18 : 0.08);

    const QRectF rect = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, rect, kButtonRadius, face,
            QPen(accented ? face : theme.border, 1, enabled ? Qt::SolidLine : Qt::DashLine));
    const qreal inset = accented ? 2.5 : 0.5;
    if (option.state.testFlag(QStyle::State_HasFocus))
        drawBox(painter, rect.adjusted(inset, inset, -inset, -inset), kButtonRadius - inset, face,
                QPen(accented ? theme.onAccent : theme.accent, 2));
}

// Fusion's own is a shade of the window's colour, which is lost in the dark theme.
void drawOutline(const QStyleOption& option, QPainter& painter)
{
    const Theme& theme = currentTheme();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, Qt::NoBrush,
            option.state.testFlag(QStyle::State_HasFocus) ? theme.accent : theme.mutedText);
    painter.restore();
}

QIcon signIcon(const QString& sign, const QColor& colour)
{
    constexpr int kSide = 128;
    QPixmap picture(kSide, kSide);
    picture.fill(Qt::transparent);
    SmoothPainter painter(&picture);
    drawDisc(painter, QRectF(picture.rect()).center(), 56, withAlpha(colour, 0.14), QPen(colour, 6));
    drawLetters(painter, picture.rect(), sign, colour, kSide / 2);
    painter.end();
    return picture;
}

/// Fusion with flat, roomy buttons, in the chosen theme's colours. A push button that is the default one is
/// drawn in the accent colour.
class FlatStyle : public QProxyStyle {
public:
    explicit FlatStyle(const Preferences& preferences)
        : QProxyStyle("Fusion"), choice_(preferences.get(kThemeSetting))
    {
        connect(&preferences, &Preferences::changed, this, [this, &preferences] {
            const ThemeChoice choice = preferences.get(kThemeSetting);
            // An empty palette makes Qt start again from the system's, and pass that through polish().
            if (std::exchange(choice_, choice) != choice)
                QApplication::setPalette(QPalette());
        });
    }

    using QProxyStyle::polish;
    // Qt 6.4 cannot be asked for the colour scheme, but it hands the system's palette here whenever that
    // changes.
    void polish(QPalette& palette) override
    {
        const bool systemIsDark =
            palette.windowText().color().lightness() > palette.window().color().lightness();
        Look look = systemIsDark ? Look::Dark : Look::Light;
        switch (choice_) {
        case ThemeChoice::System: break;
        case ThemeChoice::Light: look = Look::Light; break;
        case ThemeChoice::Dark: look = Look::Dark; break;
        case ThemeChoice::Paper: look = Look::Paper; break;
        }
        palette = themeFor(look).palette();
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_PanelButtonCommand) {
            const State shown =
                option->state & (State_Enabled | State_Sunken | State_MouseOver | State_HasFocus);
            const QString name =
                QString::asprintf("%x %d %d", shown.toInt(), int{isAccented(*option)}, option->rect.width());
            buttonFaces_.draw(*painter, name, option->rect,
                              [option](QPainter& canvas) { drawButtonFace(*option, canvas); });
        } else if (element != PE_FrameFocusRect || widget == nullptr || !widget->inherits("QPushButton")) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        const bool textBox = element == PE_Frame && widget != nullptr && widget->inherits("QPlainTextEdit");
        if (element == PE_IndicatorCheckBox || element == PE_FrameLineEdit || textBox)
            drawOutline(*option, *painter);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element == CE_PushButtonBevel && isLink(option)) {
            drawLinkFace(*option, *painter);
        } else if (element == CE_PushButtonLabel && option->state.testFlag(State_Enabled) &&
                   (isAccented(*option) || isLink(option))) {
            QStyleOptionButton inked = *qstyleoption_cast<const QStyleOptionButton*>(option);
            inked.palette.setColor(QPalette::ButtonText,
                                   isLink(option) ? currentTheme().accent : currentTheme().onAccent);
            QProxyStyle::drawControl(element, &inked, painter, widget);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    // Fusion would draw a scroll bar's thumb in the button colour, which here is that of the panel behind it.
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            if (control == CC_SpinBox)
                drawOutline(*option, *painter);
            return;
        }
        const Theme& theme = currentTheme();
        const bool pointedAt = option->state.testAnyFlags(State_MouseOver | State_Sunken);
        painter->save();
        painter->fillRect(option->rect, theme.panel);
        painter->setRenderHint(QPainter::Antialiasing);
        drawBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                4, withAlpha(theme.mutedText, pointedAt ? 0.9 : 0.55));
        painter->restore();
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
        if (type == CT_PushButton && isLink(option))
            return size + QSize(18, 14);
        if (type == CT_PushButton)
            return plain + QSize(12, 8);
        return type == CT_ComboBox ? plain + QSize(4, 6) : plain;
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (icon) {
        case SP_MessageBoxQuestion: return signIcon("?", currentTheme().accent);
        case SP_MessageBoxInformation: return signIcon("i", currentTheme().accent);
        case SP_MessageBoxWarning:
        case SP_MessageBoxCritical: return signIcon("!", currentTheme().danger);
        default: return QProxyStyle::standardIcon(icon, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }

private:
    ThemeChoice choice_;
    Art buttonFaces_{kButtonFacePixels};
};

} // namespace

void installGameStyle(const Preferences& preferences)
{
    QApplication::setStyle(new FlatStyle(preferences));
}

} // namespace gridfire::ui::kit
