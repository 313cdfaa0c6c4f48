#include "ui/battleship/seals/seal_box.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridfire::ui::battleship_view {

SealBox::SealBox(Sealed what, const QString& digest)
    : what_(what), answer_(kit::makeLabel(tr("That is sealed, and is checked when the game is over."))),
      claim_(kit::makeLabel({}, kit::TextRole::Muted)), digest_(kit::makeCopyableText(digest, "SHA-256", 2))
{
    const bool fleet = what == Sealed::Fleet;
    claim_->setText(fleet
                        ? tr("This is the SHA-256 of the computer's fleet and a secret salt. Both are shown "
                             "when the game is over.")
                        : tr("This is the SHA-256 of all that it was told: its level, revision and seed, and "
                             "what it has learned of your habits."));
    if (digest.isEmpty())
        showFinding(storage::SealFinding::Unsealed, false);
    QLabel* question = kit::makeLabel(
        fleet ? tr("Did its ships move?") : tr("Was it told where your ships are?"), kit::TextRole::Heading);
    question->setWordWrap(true);

    QWidget* details = kit::makePane(kit::makeColumn({claim_, digest_}, {.margins = QMargins()}));
    setLayout(kit::makeColumn({question, answer_, kit::makeFold(tr("Details"), *details), details},
                              {.spacing = 2, .margins = QMargins()}));
    digest_->setVisible(!digest.isEmpty());
}

void SealBox::open(const storage::Seal& seal, const std::optional<storage::ShownDigests>& shown)
{
    showFinding(seal.finding, shown && shown->movesBefore > 0);
    if (seal.finding == storage::SealFinding::Unsealed)
        return;
    QPushButton* copy = kit::makeButton(tr("Copy the command"));
    copy->setToolTip(tr("Paste it into a terminal to work the digest out yourself."));
    kit::onClick(copy, this,
                 [command = seal.commitment.command] { QGuiApplication::clipboard()->setText(command); });
    QPlainTextEdit* command = kit::makeCopyableText(seal.commitment.command, tr("Command"), 3);
    claim_->parentWidget()->layout()->addWidget(command);
    claim_->parentWidget()->layout()->addWidget(copy);
    setTabOrder(digest_, command);
    setTabOrder(command, copy);
}

void SealBox::showFinding(storage::SealFinding finding, bool resumed)
{
    const auto say = [this](const QString& answer, const QString& ofFleet, const QString& ofBriefing) {
        answer_->setText(answer);
        claim_->setText(what_ == Sealed::Fleet ? ofFleet : ofBriefing);
    };
    switch (finding) {
    case storage::SealFinding::Unsealed:
        return say(tr("This record cannot tell."), tr("This record has no salt, so it cannot tell."),
                   tr("Its seed and what it had learned were not sealed, so this record cannot tell."));
    case storage::SealFinding::Consistent:
        return say(
            tr("Not as far as this record shows."),
            tr("This digest is consistent with this record, from which it was worked out just now. If it "
               "is the one that you noted during the game, no ship was moved."),
            tr("Its level, seed and habits are consistent with this record's digest. If that is the one "
               "that you noted before placing, it was told nothing of your fleet."));
    case storage::SealFinding::Verified:
        return say(
            tr("No: the seal is whole."),
            resumed ? tr("Verified: its fleet gives the digest that this window showed when the game was "
                         "resumed. No ship has moved since then.")
                    : tr("Verified: its fleet gives the digest that this window showed before the first "
                         "shot. No ship was moved."),
            tr("Verified: its level, seed and habits give the digest that was sealed in this window when "
               "the game began."));
    case storage::SealFinding::Broken:
        return say(tr("Perhaps: the seal is broken."),
                   tr("The seal is broken: the fleet in this record does not give the digest that this "
                      "window showed."),
                   tr("The seal is broken: the level, seed or habits in this record are not the ones that "
                      "were sealed."));
    }
}

} // namespace gridfire::ui::battleship_view
