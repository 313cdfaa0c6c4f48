#include "ui/battleship/fair_play.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace gridfire::ui::battleship_view {

enum class Sealed { Fleet, Briefing };

/// One seal: the question that it answers, and the answer. The digest and just what was checked lie under
/// "Details".
class SealBox : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::battleship_view::SealBox)

public:
    SealBox(Sealed what, const QString& digest)
        : what_(what), answer_(kit::makeLabel(tr("That is sealed, and is checked when the game is over."))),
          digest_(kit::makeCopyableText(digest, "SHA-256", 2))
    {
        const bool fleet = what == Sealed::Fleet;
        claim_->setText(
            fleet ? tr("This is the SHA-256 of the computer's fleet and a secret salt. Both are shown "
                       "when the game is over.")
                  : tr("This is the SHA-256 of all that it was told: its level, revision and seed, and "
                       "what it has learned of your habits."));
        if (digest.isEmpty())
            showFinding(storage::SealFinding::Unsealed, false);
        QLabel* question =
            kit::makeLabel(fleet ? tr("Did its ships move?") : tr("Was it told where your ships are?"),
                           kit::TextRole::LongHeading);

        QWidget* details = kit::makePane(kit::makeColumn({claim_, digest_}, {.margins = QMargins()}));
        setLayout(kit::makeColumn({question, answer_, kit::makeFold(tr("Details"), *details), details},
                                  {.spacing = 2, .margins = QMargins()}));
        digest_->setVisible(!digest.isEmpty());
    }

    /// `shown` is what the seal was compared with, if a window had shown its digest.
    void open(const storage::Seal& seal, const std::optional<storage::ShownDigests>& shown)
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

private:
    void showFinding(storage::SealFinding finding, bool resumed)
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
            return say(
                tr("Perhaps: the seal is broken."),
                tr("The seal is broken: the fleet in this record does not give the digest that this "
                   "window showed."),
                tr("The seal is broken: the level, seed or habits in this record are not the ones that "
                   "were sealed."));
        }
    }

    Sealed what_;
    QLabel* answer_;
    QLabel* claim_ = kit::makeLabel({}, kit::TextRole::Muted);
    QWidget* digest_;
};

namespace {

void explainSeals(const control::BattleshipSeatView& view, QWidget& page)
{
    const storage::ShownDigests digests = view.digests().value();
    auto* fleet = new SealBox(Sealed::Fleet, digests.fleet);
    // A game that was resumed has only the record's word for the second digest, and the review says so.
    SealBox* briefing =
        digests.briefing.isEmpty() ? nullptr : new SealBox(Sealed::Briefing, digests.briefing);
    QLabel* more =
        kit::makeLabel(SealBox::tr("The review can also check that the computer never looked at your ships."),
                       kit::TextRole::Muted);
    QWidget* boxes = kit::makePane(kit::makeColumn({fleet, briefing, more, kit::Stretch{}}, {.spacing = 16}));
    if (const auto seals = view.openedSeals()) {
        fleet->open(seals->fleet, digests);
        if (briefing != nullptr)
            briefing->open(seals->briefing, digests);
    }

    auto* dialog = new QDialog(&page);
    QDialogButtonBox* buttons = kit::setUpDialog(*dialog, SealBox::tr("Fair play"), QDialogButtonBox::Close);
    dialog->setLayout(kit::makeColumn({kit::makeScrollArea(boxes), buttons}));
    const int width = 90 * page.fontMetrics().averageCharWidth();
    const int height = boxes->layout()->heightForWidth(width) + 3 * buttons->sizeHint().height();
    dialog->resize(QSize(width, height).boundedTo(page.window()->size()));
    dialog->open();
}

} // namespace

QWidget* makeSealBadge(const control::BattleshipSeatView& view, kit::Page& page)
{
    QLabel* state = kit::makeLabel({}, kit::TextRole::Caption);
    QPushButton* details = kit::onClick(kit::makeLink(SealBox::tr("Fair play…")), &page,
                                        [&view, &page] { explainSeals(view, page); });
    details->setFocusPolicy(Qt::TabFocus);
    QWidget* badge = kit::makePane(kit::makeRow({state, details, kit::Stretch{}}, {.margins = QMargins()}));

    const auto refresh = [&view, state, details] {
        state->setVisible(view.digests().has_value());
        details->setVisible(view.digests().has_value());
        const auto seals = view.openedSeals();
        const bool whole = seals && seals->fleet.finding == storage::SealFinding::Verified &&
                           seals->briefing.finding != storage::SealFinding::Broken;
        state->setText(whole   ? SealBox::tr("Verified")
                       : seals ? SealBox::tr("Enemy seal broken")
                               : SealBox::tr("Enemy fleet sealed"));
        details->setAccessibleDescription(state->text());
    };
    refresh();
    QObject::connect(&view, &control::BattleshipSeatView::enemyFleetSealed, badge, refresh);
    // Any sooner, it would give the last shot away.
    QObject::connect(&page, &kit::Page::ended, badge, refresh);
    return badge;
}

FairPlayPanel::FairPlayPanel(storage::Record record, Seat computer,
                             std::optional<storage::ShownDigests> shown,
                             std::shared_ptr<battleship::OddsCache> cache)
    : record_(std::move(record)), computer_(computer), shown_(std::move(shown)),
      seals_(checkSeals(record_, computer, shown_)), cache_(std::move(cache)),
      bar_(new replay::WorkBar(tr("Progress of the check"))),
      result_(kit::makeLabel(tr("Works out each of the computer's shots again, from the answers it had and "
                                "without your fleet."))),
      fleet_(new SealBox(Sealed::Fleet, shown_ ? shown_->fleet : seals_.fleet.commitment.digest)),
      briefing_(new SealBox(Sealed::Briefing, record_.body.as<storage::BattleshipBody>().briefingDigest))
{
    QPushButton* start = kit::onClick(kit::makeButton(tr("Check its shots")), this, &FairPlayPanel::check);
    setLayout(kit::makeColumn({fleet_, kit::Gap{8}, briefing_, result_, start, bar_, kit::Stretch{}}));

    const storage::Briefing briefing = briefingOf(record_, computer);
    const bool known = briefing.revision >= 1 && briefing.revision <= battleship::kAiRevision;
    start->setEnabled(known && briefing.revision == aiRevisionFor(briefing.habits));
    if (!known)
        result_->setText(
            tr("This game was played by revision %1 of the computer player, and this is revision "
               "%2. They choose differently, so its shots cannot be checked here.")
                .arg(QString::number(briefing.revision), QString::number(battleship::kAiRevision)));
    else if (!start->isEnabled()) // An older Gridfire drops the styles when it plays on.
        result_->setText(
            tr("This record does not hold all that the computer was given, so its shots cannot be checked."));
}

void FairPlayPanel::reveal()
{
    if (std::exchange(revealed_, true))
        return;
    fleet_->open(seals_.fleet, shown_);
    briefing_->open(seals_.briefing, shown_);
}

void FairPlayPanel::check()
{
    // The job is handed a Battle, which has no fleet in it: that is the proof.
    bar_->run(
        [briefing = briefingOf(record_, computer_),
         battle = battleOf(record_.body.as<storage::BattleshipBody>()).value(), seat = computer_,
         cache = cache_](const battleship::Progress& progress, const std::stop_token& stop) {
            return battleship::recomputeShots(briefing.level, battle.hitMapOf(seat),
                                              volleysOf(battle.events(), seat), briefing.seed,
                                              briefing.habits, *cache, progress, stop);
        },
        [this](const std::optional<battleship::ShotCheck>& found) {
            result_->setText(findingOf(found.value()));
            result_->setFont(kit::scaledFont(font(), 1, QFont::Bold));
            emit checked(result_->text());
        });
}

// Shots that follow from the seed and habits prove only as much as the seal on those does.
QString FairPlayPanel::findingOf(const battleship::ShotCheck& check) const
{
    using storage::SealFinding;
    if (check.total == 0)
        return tr("The computer fired no shots in this game.");
    if (seals_.briefing.finding == SealFinding::Broken)
        return tr(
            "The check failed: the computer's level, seed or habits are not the ones that were sealed.");
    if (!check.passed())
        return tr("The check failed: shot %1 of %2 is not the one that the computer chooses. The "
                  "record may have been edited.")
            .arg(QString::number(check.matching + 1), QString::number(check.total));
    if (seals_.briefing.finding == SealFinding::Verified)
        return tr("It never peeked: without your fleet, it fires the same %n shot(s).", nullptr, check.total);
    if (seals_.fleet.finding == SealFinding::Unsealed)
        return tr("From this record's seed and habits it fires the same %n shot(s). With no salt, that "
                  "proves nothing.",
                  nullptr, check.total);
    return tr("Its shots are consistent with this record: from the seed and habits in it, and without your "
              "fleet, it fires the same %n shot(s).",
              nullptr, check.total);
}

} // namespace gridfire::ui::battleship_view
