#include "ui/battleship/fair_play_badge.h"

#include "ui/battleship/seals/seal_box.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace gridfire::ui::battleship_view {

FairPlayBadge::FairPlayBadge(const control::BattleshipSeatView& view, QWidget* parent)
    : QWidget(parent), view_(view), state_(kit::makeLabel({}, kit::TextRole::Muted)),
      details_(kit::makeLink(tr("Fair play…")))
{
    state_->setWordWrap(false);
    details_->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(state_);
    row->addWidget(details_);
    row->addStretch();

    connect(details_, &QPushButton::clicked, this, &FairPlayBadge::explain);
    connect(&view, &control::BattleshipSeatView::enemyFleetSealed, this, &FairPlayBadge::refresh);
    refresh();
}

void FairPlayBadge::refresh()
{
    state_->setVisible(view_.digests().has_value());
    details_->setVisible(view_.digests().has_value());
    const auto seals = view_.openedSeals();
    if (!seals)
        state_->setText(tr("Enemy fleet sealed"));
    else if (seals->fleet.finding == storage::SealFinding::Verified &&
             seals->briefing.finding != storage::SealFinding::Broken)
        state_->setText(tr("Verified"));
    else
        state_->setText(tr("Enemy seal broken"));
    details_->setAccessibleDescription(state_->text());
}

void FairPlayBadge::explain()
{
    const storage::ShownDigests digests = view_.digests().value();
    const auto seals = view_.openedSeals();
    auto* boxes = new QWidget;
    auto* stack = new QVBoxLayout(boxes);
    stack->setSpacing(16);
    auto* fleet = new SealBox(Sealed::Fleet, digests.fleet);
    stack->addWidget(fleet);
    if (seals)
        fleet->open(seals->fleet, digests);
    // A game that was resumed has only the record's word for the second digest, and the review says so.
    if (!digests.briefing.isEmpty()) {
        auto* briefing = new SealBox(Sealed::Briefing, digests.briefing);
        stack->addWidget(briefing);
        if (seals)
            briefing->open(seals->briefing, digests);
    }
    stack->addWidget(kit::makeLabel(
        tr("The review can also check that the computer never looked at your ships."), kit::TextRole::Muted));
    stack->addStretch();

    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Fair play"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(kit::makeScrollArea(boxes));
    column->addWidget(buttons);
    const int width = 90 * fontMetrics().averageCharWidth();
    dialog->resize(QSize(width, stack->heightForWidth(width) + 3 * buttons->sizeHint().height())
                       .boundedTo(window()->size()));
    dialog->open();
}

} // namespace gridfire::ui::battleship_view
