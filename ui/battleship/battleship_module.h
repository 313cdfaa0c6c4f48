#pragma once

#include "ui/battleship/battleship_friend_game.h"
#include "ui/shell/game_module.h"

#include <QCoreApplication>

namespace gridfire::ui::shell {

class BattleshipModule final : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(BattleshipModule)

public:
    GameWords words() const override;
    QString rulesHtml() const override;
    std::span<const opponents::Rank> ranks() const override;
    QString rulesName(const storage::Ruleset& ruleset) const override;
    QString lengthText(int length) const override;

    QStringList ruleSets() const override;
    QList<QCommandLineOption> options() const override;
    std::any readOptions(const cli::Options& given) const override;

    storage::Level defaultLevel() const override;
    std::vector<RuleChoice> ruleChoices(MainWindow& window,
                                        const storage::Standings& standings) const override;

    storage::Ruleset rememberedRules(const kit::Preferences& preferences) const override;
    storage::Record newGame(const kit::Preferences& preferences, const Overrides& overrides) const override;
    const friends::FriendGame* friendGame() const override { return &battleship_view::friendGame(); }
    net::Offer newOffer(const kit::Preferences& preferences, const Overrides& overrides) const override;
    NewGameForm makeNewGameForm(QWidget* parent, kit::Preferences& preferences,
                                const Overrides& overrides) const override;
    storage::Record rematch(const storage::Record& finished, const kit::Preferences& preferences,
                            std::optional<control::Starter> starter,
                            const std::optional<storage::Opponent>& level) const override;

    Grid<QColor> glimpse(const control::SeatView& view) const override;
    kit::Page* makePage(control::SeatView& view, kit::Preferences& preferences,
                        control::Caches& caches) const override;
    replay::ReplayPage* makeReplay(const storage::Record& record, kit::Preferences& preferences,
                                   control::GameController& controller) const override;
    void describeResult(const storage::Record& finished, result::GameResult& result) const override;

    std::function<void(const ShownStatistics&)> addToStatistics(QBoxLayout& beside,
                                                                QBoxLayout& below) const override;
};

const GameModule& battleshipModule();

} // namespace gridfire::ui::shell
