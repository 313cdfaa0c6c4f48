#include "ui/battleship/replay/fair_play_panel.h"

#include "battleship/ai/shooter.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QLabel>
#include <QPushButton>

namespace gridfire::ui::replay {

FairPlayPanel::FairPlayPanel(storage::Record record, Seat computer,
                             std::optional<storage::ShownDigests> shown,
                             std::shared_ptr<battleship::OddsCache> cache)
    : record_(std::move(record)), computer_(computer), shown_(std::move(shown)),
      seals_(checkSeals(record_, computer, shown_)), cache_(std::move(cache)),
      bar_(new WorkBar(tr("Progress of the check"))),
      result_(kit::makeLabel(tr("Works out each of the computer's shots again, from the answers it had and "
                                "without your fleet."))),
      fleet_(new battleship_view::SealBox(battleship_view::Sealed::Fleet,
                                          shown_ ? shown_->fleet : seals_.fleet.commitment.digest)),
      briefing_(new battleship_view::SealBox(battleship_view::Sealed::Briefing,
                                             record_.body.as<storage::BattleshipBody>().briefingDigest))
{
    QLabel* question = kit::makeLabel(tr("Did it peek?"), kit::TextRole::Heading);
    question->setWordWrap(true);
    QPushButton* start = kit::onClick(kit::makeButton(tr("Check its shots")), this, &FairPlayPanel::check);
    setLayout(kit::makeColumn(
        {question, result_, start, bar_, kit::Gap{8}, fleet_, kit::Gap{8}, briefing_, kit::Stretch{}}));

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
         battle = storage::replay(record_.body.as<storage::BattleshipBody>()).value().battle(),
         seat = computer_,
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

} // namespace gridfire::ui::replay
