// All that Sticks needs with widgets.

#include "sticks.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/game_module.h"
#include "ui/shell/replay/replay_page.h"
#include "ui/shell/result/game_result.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gridfire::sticks {

namespace {

using namespace ui;

storage::Record newRecord()
{
    return {storage::newHeader(Seed{}), Body(), storage::personAgainst(Level::Novice)};
}

class Page : public kit::Page {
public:
    explicit Page(View& view)
    {
        auto* column = new QVBoxLayout(this);
        auto* status = new kit::StatusLine;
        column->addWidget(status);
        for (const int count : {1, 2}) {
            QPushButton* take = kit::makeButton(QString("Take %1").arg(count));
            connect(take, &QPushButton::clicked, this, [&view, count] { view.take(count); });
            column->addWidget(take);
        }
        const auto refresh = [this, &view, status] {
            status->say(QString("%1 left").arg(view.left()), {});
            if (view.over())
                emit ended();
        };
        view.onChange(this, refresh);
        refresh();
    }
};

class Replay : public replay::ReplayPage {
public:
    Replay(const storage::Record& record, const kit::Preferences& preferences)
        : ReplayPage(record, preferences)
    {
        open(isOver(record));
    }

private:
    void present() override { status().say(QString("After move %1").arg(position()), {}); }
};

class Dialog : public opponents::NewGameDialog {
public:
    Dialog(kit::Preferences& preferences, QWidget* parent) : NewGameDialog(Body::kind(), preferences, parent)
    {
        addStarterRow("First turn", control::Starter::You);
        complete();
    }

private:
    storage::Record chosenGame(std::optional<Seed> /*seed*/) const override { return newRecord(); }
    void rememberChoices(kit::Preferences& /*preferences*/) const override {}
};

constexpr std::array<opponents::Rank, 1> kRanks{{{"Novice", "Easy", "Takes one."}}};

shell::GameParts parts()
{
    return {
        .ranks = kRanks,
        .defaultLevel = Level::Novice,
        .makeDialog = [](kit::Preferences& preferences, QWidget* parent, const std::any&)
            -> opponents::NewGameDialog* { return new Dialog(preferences, parent); },
        .makePage = [](control::SeatView& view, kit::Preferences&, control::Caches&) -> kit::Page* {
            return new Page(static_cast<View&>(view));
        },
        .makeReplay = [](const storage::Record& record, kit::Preferences& preferences,
                         control::GameController&) -> replay::ReplayPage* {
            return new Replay(record, preferences);
        },
        .describeResult = [](const storage::Record&,
                             result::GameResult& result) { result.sentence = "The last stick is gone."; }};
}

class Module final : public shell::GameModule {
public:
    Module() : GameModule(parts()) {}

    shell::GameWords words() const override
    {
        return {.title = "Sticks", .lengthUnit = [](int) { return QString("moves"); }};
    }

    QString rulesHtml() const override { return "Take the last stick."; }
    QString rulesName(const storage::Ruleset& /*rules*/) const override { return "Seven sticks"; }
    QString lengthText(int length) const override { return QString("%1 moves").arg(length); }

    storage::Record newGame(const kit::Preferences& /*preferences*/,
                            const shell::Overrides& /*overrides*/) const override
    {
        return newRecord();
    }

    storage::Record rematch(const storage::Record& /*finished*/, const kit::Preferences& /*preferences*/,
                            const shell::Overrides& /*changes*/) const override
    {
        return newRecord();
    }
};

} // namespace

} // namespace gridfire::sticks

std::span<const gridfire::ui::shell::GameModule* const> gridfire::ui::shell::allModules()
{
    static const sticks::Module sticksModule;
    static const std::array<const GameModule*, 1> modules{&sticksModule};
    return modules;
}
