#include "ui/shell/cover_page.h"

#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"
#include "ui/opponents/profile.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QToolTip>

namespace gridfire::ui::shell {

CoverPage::CoverPage(const PerSeat<QString>& names, Seat next, QWidget* parent) : kit::Page(parent)
{
    QToolTip::showText({}, {}); // One that is open belongs to the last player.

    auto* status = new kit::StatusLine;
    //: %1 is a person's name.
    status->say(tr("%1 is next.").arg(names[next]), tr("%1, please look away.").arg(names[opponentOf(next)]));

    QLabel* name = kit::makeLabel(names[next], kit::TextRole::Title);
    name->setWordWrap(true);
    QLabel* advice =
        kit::makeLabel(tr("Press Ready when only you can see the screen."), kit::TextRole::Muted);
    QPushButton* button = kit::makeMainButton(tr("Ready"));
    button->setAccessibleDescription(status->text());
    button->setMinimumWidth(24 * fontMetrics().averageCharWidth());
    kit::markIrreversible(*button);
    connect(button, &QPushButton::clicked, this, &CoverPage::ready);
    setFocusProxy(button);
    // A main button takes Enter with any modifier, but these keys come from the player who is leaving.
    (new QShortcut(this))->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(12);
    column->addWidget(status);
    column->addStretch(2);
    column->addWidget(new opponents::Insignia(opponents::personProfile(names[next], next).insignia, 8), 0,
                      Qt::AlignHCenter);
    for (QLabel* label : {name, advice}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        label->setMinimumWidth(1); // A long name must not widen the window.
        column->addWidget(label);
    }
    column->addWidget(button, 0, Qt::AlignHCenter);
    column->addStretch(3);
}

} // namespace gridfire::ui::shell
