#pragma once

#include "ui/app/game_front.h"

#include <QCoreApplication>

namespace gridfire::ui {

class BattleshipFront : public GameFront {
    Q_DECLARE_TR_FUNCTIONS(BattleshipFront)

public:
    QString title() const override;
    QString blurb() const override;
    QString cover() const override { return "battleship/cover"; }
    QString rulesHtml() const override;
    QString describeChoices(const Preferences& preferences) const override;
    storage::Record newGame(const Preferences& preferences, const Overrides& overrides) const override;
    NewGameForm makeNewGameForm(QWidget* parent, Preferences& preferences,
                                const Overrides& overrides) const override;
    storage::Record rematch(const storage::Record& finished, const Preferences& preferences,
                            std::optional<control::Starter> starter) const override;
    Page* makePage(control::Match& match, Preferences& preferences) const override;
};

} // namespace gridfire::ui
