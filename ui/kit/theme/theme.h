#pragma once

#include <QPalette>

#include <array>

namespace gridfire::ui::kit {

class Preferences;

enum class Look { Light, Dark, Paper };
inline constexpr std::array<Look, 3> kLooks{Look::Light, Look::Dark, Look::Paper};

/// The colours of one look. Each of the text colours has a contrast of 4.5:1 or more on `window` and `panel`.
struct Theme {
    Look look = Look::Light;

    QColor window;
    QColor panel;
    QColor border;

    QColor text;
    QColor mutedText;
    QColor accent; ///< Also the player's side.
    QColor danger; ///< Also the enemy's side.
    QColor success;
    QColor onAccent;

    QColor shallowSea;
    QColor deepSea;
    QColor gridLine;
    QColor boardInk; ///< Marks drawn straight on the sea.
    QColor cursor;

    bool onPaper() const { return look == Look::Paper; }
    QPalette palette() const;
};

const Theme& themeFor(Look look);

/// The theme whose palette the application wears. Call it when painting: widgets and scenes repaint on a
/// change of palette, so nothing else has to be told about a change of theme.
const Theme& currentTheme();

/// Dresses the application, and again whenever the theme setting changes.
void installGameStyle(const Preferences& preferences);

QColor withAlpha(QColor colour, qreal alpha);
/// `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, qreal share);

/// Black or white, whichever stands out more on `ground`; the contrast is never under 4.5:1.
QColor inkOn(const QColor& ground);
/// As WCAG defines it: from 1 to 21.
qreal contrastRatio(const QColor& a, const QColor& b);

} // namespace gridfire::ui::kit
