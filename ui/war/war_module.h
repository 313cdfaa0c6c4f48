#pragma once

#include "ui/shell/game_module.h"

#include <QCoreApplication>

namespace gridfire::ui::shell {

class WarModule : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(WarModule)

public:
    QString title() const override;
    QString blurb() const override;
    QString cover() const override { return "war/cover"; }
    QString rulesHtml() const override;
    storage::Ruleset rememberedRules(const kit::Preferences& preferences) const override;
    storage::Record newGame(const kit::Preferences& preferences, const Overrides& overrides) const override;
    net::Offer newOffer(const kit::Preferences& preferences, const Overrides& overrides) const override;
    NewGameForm makeNewGameForm(QWidget* parent, kit::Preferences& preferences,
                                const Overrides& overrides) const override;
    storage::Record rematch(const storage::Record& finished, const kit::Preferences& preferences,
                            std::optional<control::Starter> starter,
                            const std::optional<storage::Opponent>& level) const override;
    kit::Page* makePage(control::SeatView& view, const PageContext& context) const override;
};

} // namespace gridfire::ui::shell
