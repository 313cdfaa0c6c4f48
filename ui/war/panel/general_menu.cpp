#include "ui/war/panel/general_menu.h"

#include "ui/kit/widgets/message_boxes.h"

#include <QPushButton>
#include <QShortcut>

namespace gridfire::ui::war_view {

GeneralMenu::GeneralMenu(const control::SeatView& seat, QAbstractButton& button)
    : QMenu(button.parentWidget()), seat_(seat)
{
    setToolTipsVisible(true);
    QAction* suggest =
        addAction(tr("Suggest"), this, [this] { withConsent([this] { emit suggestionRequested(); }); });
    suggest->setToolTip(tr("Show what the general would do with your turn. Marks the game as assisted"));
    QMenu* takeOver = addMenu(tr("Take over"));
    takeOver->menuAction()->setToolTip(tr("Let the general play for you. Marks the game as assisted"));
    const auto offer = [&](const QString& text, control::TakeOver extent) {
        takeOver->addAction(
            text, this, [this, extent] { withConsent([this, extent] { emit takeOverRequested(extent); }); });
    };
    offer(tr("For this &turn"), control::TakeOver::Turn);
    // On a shared screen each turn begins behind the cover, which only the player can lift.
    if (!seat.sharesScreen())
        offer(tr("For the &rest of the game"), control::TakeOver::Game);

    const auto open = [&button](QMenu* menu) {
        menu->popup(button.mapToGlobal(QPoint(0, -menu->sizeHint().height())));
        menu->setActiveAction(menu->actions().front());
    };
    // A button that never shows lets an outside tool press it by name, without opening the menu.
    const auto bind = [&](QAction* action, const QKeySequence& key, const std::function<void()>& act) {
        action->setShortcut(key); // For the menu to show.
        action->setShortcutContext(Qt::WidgetShortcut);
        auto* unseen = new QPushButton(action->text(), &button);
        unseen->hide();
        connect(unseen, &QPushButton::clicked, this, act);
        new QShortcut(key, parentWidget(), unseen, &QPushButton::click);
    };
    connect(&button, &QAbstractButton::clicked, this, [this, open] { open(this); });
    bind(suggest, Qt::CTRL | Qt::Key_I, [suggest] { suggest->trigger(); });
    bind(takeOver->menuAction(), Qt::CTRL | Qt::Key_K, [takeOver, open] { open(takeOver); });
}

void GeneralMenu::withConsent(const std::function<void()>& request)
{
    if (seat_.assisted())
        request();
    else
        kit::confirm(parentWidget(),
                     tr("The general's help marks this game as assisted: a win sets no record, beats no "
                        "level and earns no medal."),
                     tr("Ask the general"), request);
}

} // namespace gridfire::ui::war_view
