#include "ui/war/editor/trial_game.h"

#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/game_module.h"
#include "ui/war/new_war_dialog.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gridfire::ui::editor {

TrialGame::TrialGame(const storage::MapFile& map, kit::Preferences& preferences)
{
    control::WarOptions options = control::onMap(war_view::rememberedWarOptions(preferences), map);
    options.people.reset();
    controller_.setBeat(kit::beatOf(preferences.get(kit::kSpeedSetting)));
    controller_.start(control::newRecord(options));
    page_ = shell::moduleOf(storage::kWar).makePage(*controller_.view(), preferences, controller_.caches());

    QPushButton* back = kit::makeButton(tr("Back to the editor"), Qt::Key_F5);
    back->setFlat(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(back, 0, Qt::AlignLeft);
    column->addWidget(page_, 1);
    setFocusProxy(page_);

    connect(back, &QPushButton::clicked, this, [this] { emit left({}); });
    connect(page_, &kit::Page::ended, this, [this, own = map.ownSeat()] {
        const war::Game game = storage::replay(controller_.match()->record().body.as<storage::WarBody>());
        const std::optional<Seat> winner = game.outcome()->winner;
        emit left(!winner         ? tr("It was a draw.")
                  : winner == own ? tr("You won in %n round(s).", nullptr, game.round())
                                  : tr("You lost in %n round(s).", nullptr, game.round()));
    });
}

} // namespace gridfire::ui::editor
