#pragma once

#include "ui/shell/game_module.h"

#include <QCoreApplication>

namespace gridfire::ui::shell {

class PuzzleModule final : public GameModule {
    Q_DECLARE_TR_FUNCTIONS(PuzzleModule)

public:
    GameWords words() const override;
    QString rulesHtml() const override;
    std::span<const opponents::Rank> ranks() const override;
    QString rulesName(const storage::Ruleset& rules) const override;
    QString lengthText(int length) const override;
    ScenarioWords scenarioWords(const storage::GameSummary& game) const override;

    QList<QCommandLineOption> options() const override;
    std::any readOptions(const cli::Options& given) const override;

    storage::Level defaultLevel() const override;
    std::vector<RuleChoice> ruleChoices(MainWindow& window,
                                        const storage::Standings& standings) const override;
    storage::Ruleset rememberedRules(const kit::Preferences& preferences) const override;
    storage::Record newGame(const kit::Preferences& preferences, const Overrides& overrides) const override;
    NewGameForm makeNewGameForm(QWidget* parent, kit::Preferences& preferences,
                                const Overrides& overrides) const override;
    storage::Record rematch(const storage::Record& finished, const kit::Preferences& preferences,
                            std::optional<control::Starter> starter,
                            const std::optional<storage::Opponent>& level) const override;
    std::optional<TextReading> readText(const QString& text) const override;

    Grid<QColor> glimpse(const control::SeatView& view) const override;
    kit::Page* makePage(control::SeatView& view, kit::Preferences& preferences,
                        control::Caches& caches) const override;
    replay::ReplayPage* makeReplay(const storage::Record& record, kit::Preferences& preferences,
                                   control::GameController& controller) const override;
    void describeResult(const storage::Record& finished, result::GameResult& result) const override;

    void addToGameMenu(QMenu& menu, MainWindow& window) const override;
};

const GameModule& puzzleModule();

} // namespace gridfire::ui::shell
