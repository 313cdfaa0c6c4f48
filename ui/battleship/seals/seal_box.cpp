#include "ui/battleship/seals/seal_box.h"

#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridfire::ui::battleship_view {

SealBox::SealBox(Sealed what, const QString& digest, QWidget* parent)
    : QWidget(parent), what_(what),
      answer_(kit::makeLabel(digest.isEmpty() ? answer(storage::SealFinding::Unsealed)
                                              : tr("That is sealed, and is checked when the game is over."))),
      claim_(kit::makeLabel({}, kit::TextRole::Muted)), digest_(kit::makeCopyableText(digest, "SHA-256", 2))
{
    const bool fleet = what == Sealed::Fleet;
    if (digest.isEmpty())
        claim_->setText(fleet ? fleetClaim(storage::SealFinding::Unsealed, false)
                              : briefingClaim(storage::SealFinding::Unsealed));
    else if (fleet)
        claim_->setText(tr("This is the SHA-256 of the computer's fleet and a secret salt. Both are shown "
                           "when the game is over."));
    else
        claim_->setText(tr("This is the SHA-256 of all that it was told: its level, revision and seed, and "
                           "what it has learned of your habits."));
    QLabel* question = kit::makeLabel(
        fleet ? tr("Did its ships move?") : tr("Was it told where your ships are?"), kit::TextRole::Heading);
    question->setWordWrap(true);

    auto* details = new QVBoxLayout(new QWidget);
    details->setContentsMargins({});
    details->addWidget(claim_);
    details->addWidget(digest_);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(2);
    column->setContentsMargins({});
    column->addWidget(question);
    column->addWidget(answer_);
    column->addWidget(kit::makeFold(tr("Details"), *details->parentWidget()));
    column->addWidget(details->parentWidget());
    digest_->setVisible(!digest.isEmpty());
}

void SealBox::open(const storage::Seal& seal, const std::optional<storage::ShownDigests>& shown)
{
    answer_->setText(answer(seal.finding));
    claim_->setText(what_ == Sealed::Fleet ? fleetClaim(seal.finding, shown && shown->movesBefore > 0)
                                           : briefingClaim(seal.finding));
    if (seal.finding == storage::SealFinding::Unsealed)
        return;
    QPushButton* copy = kit::makeButton(tr("Copy the command"));
    copy->setToolTip(tr("Paste it into a terminal to work the digest out yourself."));
    connect(copy, &QPushButton::clicked, this,
            [command = seal.commitment.command] { QGuiApplication::clipboard()->setText(command); });
    QPlainTextEdit* command = kit::makeCopyableText(seal.commitment.command, tr("Command"), 3);
    claim_->parentWidget()->layout()->addWidget(command);
    claim_->parentWidget()->layout()->addWidget(copy);
    setTabOrder(digest_, command);
    setTabOrder(command, copy);
}

QString SealBox::answer(storage::SealFinding finding)
{
    switch (finding) {
    case storage::SealFinding::Unsealed: return tr("This record cannot tell.");
    case storage::SealFinding::Consistent: return tr("Not as far as this record shows.");
    case storage::SealFinding::Verified: return tr("No: the seal is whole.");
    case storage::SealFinding::Broken: break;
    }
    return tr("Perhaps: the seal is broken.");
}

QString SealBox::fleetClaim(storage::SealFinding finding, bool resumed)
{
    switch (finding) {
    case storage::SealFinding::Unsealed: return tr("This record has no salt, so it cannot tell.");
    case storage::SealFinding::Consistent:
        return tr("This digest is consistent with this record, from which it was worked out just now. If it "
                  "is the one that you noted during the game, no ship was moved.");
    case storage::SealFinding::Verified:
        return resumed ? tr("Verified: its fleet gives the digest that this window showed when the game was "
                            "resumed. No ship has moved since then.")
                       : tr("Verified: its fleet gives the digest that this window showed before the first "
                            "shot. No ship was moved.");
    case storage::SealFinding::Broken: break;
    }
    return tr(
        "The seal is broken: the fleet in this record does not give the digest that this window showed.");
}

QString SealBox::briefingClaim(storage::SealFinding finding)
{
    switch (finding) {
    case storage::SealFinding::Unsealed:
        return tr("Its seed and what it had learned were not sealed, so this record cannot tell.");
    case storage::SealFinding::Consistent:
        return tr("Its level, seed and habits are consistent with this record's digest. If that is the one "
                  "that you noted before placing, it was told nothing of your fleet.");
    case storage::SealFinding::Verified:
        return tr("Verified: its level, seed and habits give the digest that was sealed in this window when "
                  "the game began.");
    case storage::SealFinding::Broken: break;
    }
    return tr(
        "The seal is broken: the level, seed or habits in this record are not the ones that were sealed.");
}

} // namespace gridfire::ui::battleship_view
