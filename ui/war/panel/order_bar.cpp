#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/panel/parts.h"

#include <QApplication>
#include <QMenu>
#include <QShortcut>

namespace gridfire::ui::war_view {
namespace {

QPushButton* makeOrderButton(const QString& text, const QString& help, const QKeySequence& key)
{
    QPushButton* button = kit::makeButton(text);
    button->setToolTip(QString("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText)));
    return button;
}

class OrderBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(OrderBar)

public:
    explicit OrderBar(WarPresenter& presenter)
        : presenter_(presenter),
          //: Opens the menu of the general's help. Short.
          general_(kit::makeLink(tr("Advice") + " ▾"))
    {
        const auto command = [this, &presenter](QPushButton* button, auto order) {
            kit::onClick(button, this, [&presenter, order] { presenter.command(order); });
        };
        command(all_, &Selection::selectAll);
        command(rally_, &Commander::askForRallyFlag);
        command(advance_, &Commander::askForAdvance);
        command(marchOn_, &Commander::marchOn);
        command(fire_, &Commander::fireAtWill);
        command(undo_, &Commander::undo);
        kit::onClick(next_, &presenter, &WarPresenter::selectNextUnit);
        kit::onClick(threats_, &presenter, &WarPresenter::toggleThreats);
        kit::onClick(log_, &presenter, &WarPresenter::toggleLog);
        kit::onClick(endTurn_, this, [&presenter] {
            presenter.endTurn(std::chrono::milliseconds(QApplication::doubleClickInterval()));
        });
        // The button's own shortcut would act only after an animation, too late for the keys that follow.
        for (const auto& [button, key] : {std::pair(all_, QKeySequence(QKeySequence::SelectAll)),
                                          {advance_, Qt::CTRL | Qt::Key_G},
                                          {rally_, Qt::CTRL | Qt::Key_F},
                                          {log_, Qt::CTRL | Qt::Key_L}})
            new QShortcut(key, this, button, &QPushButton::click);
        for (QPushButton* button : {advance_, rally_, fire_, threats_})
            button->setCheckable(true);
        for (QPushButton* button : {all_, rally_, advance_, marchOn_, fire_, log_})
            button->setFlat(true);
        general_->setAccessibleName(tr("Advice"));
        kit::markIrreversible(*endTurn_);

        setLayout(kit::makeColumn(
            {kit::Stretch{}, kit::makeRow({{all_, 1}, {rally_, 1}, {advance_, 1}, {marchOn_, 1}, {fire_, 1}}),
             kit::makeRow({{next_, 1}, {undo_, 1}, {threats_, 1}}),
             kit::makeRow({general_, log_, {endTurn_, 1}})},
            {1, QMargins()}));
        // It keeps the room for all that may appear, so that the map and End turn hold still.
        all_->hide();
        marchOn_->hide();
        setMinimumSize(layout()->minimumSize());
        for (QPushButton* button : findChildren<QPushButton*>()) {
            button->setFocusPolicy(Qt::TabFocus);
            button->setVisible(button == endTurn_);
        }
        addGeneralMenu(presenter);
        connect(&presenter, &WarPresenter::changed, this, &OrderBar::present);
    }

private:
    /// The general's help. It opens at its button, and its keys work for as long as the button is enabled.
    void addGeneralMenu(WarPresenter& presenter)
    {
        const auto ask = [this, &presenter](const std::function<void()>& request) {
            if (presenter.seat().assisted())
                return request();
            kit::confirm(this,
                         tr("The general's help marks this game as assisted: a win sets no record, beats no "
                            "level and earns no medal."),
                         tr("Ask the general"), request);
        };
        auto* help = new QMenu(this);
        help->setToolTipsVisible(true);
        QAction* suggest = help->addAction(tr("Suggest"), this,
                                           [ask, &presenter] { ask([&presenter] { presenter.suggest(); }); });
        suggest->setToolTip(tr("Show what the general would do with your turn. Marks the game as assisted"));
        QMenu* takeOver = help->addMenu(tr("Take over"));
        takeOver->menuAction()->setToolTip(tr("Let the general play for you. Marks the game as assisted"));
        const auto offer = [&](const QString& text, control::TakeOver extent) {
            takeOver->addAction(text, this, [ask, &presenter, extent] {
                ask([&presenter, extent] { presenter.takeOver(extent); });
            });
        };
        offer(tr("For this &turn"), control::TakeOver::Turn);
        // On a shared screen each turn begins behind the cover, which only the player can lift.
        if (!presenter.seat().sharesScreen())
            offer(tr("For the &rest of the game"), control::TakeOver::Game);

        const auto open = [this](QMenu* menu) {
            menu->popup(general_->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
            menu->setActiveAction(menu->actions().front());
        };
        // A button that never shows lets an outside tool press it by name, without opening the menu.
        const auto bind = [&](QAction* action, const QKeySequence& key, const std::function<void()>& act) {
            action->setShortcut(key); // For the menu to show.
            action->setShortcutContext(Qt::WidgetShortcut);
            auto* unseen = new QPushButton(action->text(), general_);
            unseen->hide();
            kit::onClick(unseen, this, act);
            new QShortcut(key, this, unseen, &QPushButton::click);
        };
        kit::onClick(general_, this, [help, open] { open(help); });
        bind(suggest, Qt::CTRL | Qt::Key_I, [suggest] { suggest->trigger(); });
        bind(takeOver->menuAction(), Qt::CTRL | Qt::Key_K, [takeOver, open] { open(takeOver); });
    }

    void present()
    {
        const control::WarSeatView& seat = presenter_.seat();
        const war::Observation& view = seat.observation();
        const bool commanding = presenter_.commanding();
        const Pending pending = presenter_.selection().pending();
        const bool canMarchOn = seat.orders().canMarchOn();
        all_->setEnabled(commanding && !view.units.empty());
        rally_->setEnabled(commanding && view.baseHp[view.seat] > 0);
        rally_->setChecked(pending == Pending::RallyFlag);
        advance_->setEnabled(all_->isEnabled());
        advance_->setChecked(pending == Pending::Advance);
        marchOn_->setEnabled(commanding && canMarchOn);
        fire_->setEnabled(commanding &&
                          ((canMarchOn && !view.enemies.empty()) || !war::unitsThatCanAttack(view).empty()));
        fire_->setChecked(pending == Pending::Volley);
        fire_->setText(fire_->isChecked() ? tr("Fire!") : tr("Fire at will"));
        next_->setEnabled(commanding && !presenter_.selection().unitsWaiting().empty());
        undo_->setEnabled(commanding && seat.canUndo());
        threats_->setChecked(presenter_.threatsShown());
        general_->setEnabled(commanding && seat.assistanceAllowed());
        log_->setText(tr("Log") + (presenter_.logShown() ? " ▾" : " ▸"));
        log_->setAccessibleName(presenter_.logShown() ? tr("Hide log") : tr("Show log"));
        const QString end = presenter_.stage() == Stage::Warned ? tr("End turn anyway") : tr("End turn");
        const QString interrupt = presenter_.delegated() ? tr("Take command back") : tr("Skip");
        endTurn_->setText(commanding ? end : interrupt);
        endTurn_->setEnabled(commanding || presenter_.delegated() || presenter_.canSkip());
        endTurn_->setDefault(commanding || presenter_.delegated());
        showWhatApplies();
        setHidden(presenter_.stage() == Stage::Over);
    }

    void showWhatApplies()
    {
        constexpr int kLastLesson = 2; // A mission.
        constexpr int kLargeArmy = 7;
        const control::WarSeatView& seat = presenter_.seat();
        const war::Observation& view = seat.observation();
        const Selection& selection = presenter_.selection();
        const storage::ScenarioNotes* notes = seat.scenarioNotes();
        const bool lesson = notes != nullptr && notes->mission && *notes->mission <= kLastLesson;
        log_->setVisible(!lesson || presenter_.logShown());
        // A lesson brings each of these in when it is first needed, and it then stays.
        for (const auto& [button, needed] :
             {std::pair(next_, selection.unitsWaiting().size() > 2),
              {undo_, undo_->isEnabled()},
              {threats_, !presenter_.board().enemies.empty() || threats_->isChecked()}})
            button->setVisible(!lesson || needed || !button->isHidden());
        general_->setVisible(!lesson && seat.assistanceAllowed());
        if (!presenter_.commanding())
            return;

        const auto showIf = [lesson](QPushButton* button, bool applies) {
            button->setVisible(button->isChecked() || (applies && button->isEnabled() && !lesson));
        };
        const int selected = selection.units().size();
        const bool partSelected = selected > 1 && selected != std::ssize(view.units);
        const bool recruiting = selection.picked() || seat.orders().rallyFlag() ||
                                (view.rules.phases && war::openPhase(view) == war::Phase::Build);
        // Three at most: Fire at will also carries out the standing orders.
        showIf(all_, partSelected);
        showIf(rally_, recruiting && !partSelected);
        showIf(advance_, selected > 1 || std::ssize(view.units) >= kLargeArmy);
        showIf(fire_, true);
        showIf(marchOn_, fire_->isHidden());
    }

    const WarPresenter& presenter_;
    //: Three of these buttons share a narrow row: about twelve letters each.
    QPushButton* all_ =
        makeOrderButton(tr("All units"),
                        tr("Select the whole army. Drag a box, Shift-click or double-click for a part of it"),
                        QKeySequence::SelectAll);
    QPushButton* rally_ = makeOrderButton(
        tr("Rally flag"), tr("Choose a cell that new units advance to by themselves"), Qt::CTRL | Qt::Key_F);
    QPushButton* advance_ =
        makeOrderButton(tr("Advance"), tr("Send the selected units, or all, to fight their way to a cell"),
                        Qt::CTRL | Qt::Key_G);
    QPushButton* marchOn_ = makeOrderButton(
        tr("March on"), tr("Carry out standing orders now, not at the end of the Move phase"), Qt::Key_M);
    QPushButton* fire_ = makeOrderButton(
        tr("Fire at will"), tr("Show every attack that is left, and on a second press make them"), Qt::Key_W);
    QPushButton* next_ =
        makeOrderButton(tr("Next unit"), tr("Select the next unit that has something to do"), Qt::Key_N);
    QPushButton* undo_ =
        makeOrderButton(tr("Undo"), tr("Take back the last order, unless it could have revealed something"),
                        QKeySequence::Undo);
    QPushButton* threats_ = makeOrderButton(
        tr("Threats"), tr("Shade every cell that the enemies in sight can strike next turn"), Qt::Key_X);
    QPushButton* general_;
    QPushButton* log_ = makeOrderButton(tr("Log") + " ▸", tr("Show or hide the log"), Qt::CTRL | Qt::Key_L);
    QPushButton* endTurn_ =
        makeOrderButton(tr("End turn anyway"), tr("End your turn, or skip the showing of the enemy's"),
                        Qt::CTRL | Qt::Key_Return);
};

} // namespace

QWidget* makeOrderBar(WarPresenter& presenter)
{
    return new OrderBar(presenter);
}

} // namespace gridfire::ui::war_view
