#pragma once

#include <QCoreApplication>

namespace gridfire::ui::battleship_view {

class BattleshipRulesText {
    Q_DECLARE_TR_FUNCTIONS(BattleshipRulesText)

public:
    /// The page that F1 opens.
    static QString html();
};

} // namespace gridfire::ui::battleship_view
