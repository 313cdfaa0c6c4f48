#include "ui/battleship/replay/review_panel.h"

#include "battleship/record/summary.h"
#include "ui/battleship/replay/review_words.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/board/cell_names.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/opponents/profile.h"

#include <QCheckBox>

#include <future>

namespace gridfire::ui::replay {

struct ReviewPanel::Findings {
    PerSeat<battleship::Review> reviews;
    std::vector<double> chances; ///< Of the seat under review.
    battleship::Pars pars;
    std::optional<battleship::Haunt> habit; ///< That the admiral used against it.
};

ReviewPanel::ReviewPanel(storage::Record record, std::shared_ptr<battleship::OddsCache> cache)
    : record_(std::move(record)), battle_(storage::battleOf(body()).value()), cache_(std::move(cache)),
      bar_(new WorkBar(tr("Progress of the review"))),
      chances_(new kit::LineChart(tr("Chance to win, move by move"), kit::kPercentScale)),
      nextMistake_(kit::makeButton(tr("Next mistake"), Qt::CTRL | Qt::Key_J)),
      fleetTitle_(kit::makeLabel(tr("How long this fleet lasts"), kit::TextRole::Bold)),
      odds_(new QCheckBox(tr("Show odds")))
{
    summary_->setText(tr(
        "The odds would help you in this unfinished game. To see them anyway, choose another view above."));
    for (QLabel* title : {costliestTitle_, fleetTitle_})
        title->setContentsMargins(0, 8, 0, 0);
    outcome_->hide();
    chances_->setFixedHeight(8 * fontMetrics().height());

    details_->setLayout(
        kit::makeColumn({chances_, story_, costliestTitle_, makeCostlyShot(0), makeCostlyShot(1),
                         makeCostlyShot(2), nextMistake_, fleetTitle_, fleet_, odds_},
                        {.spacing = 4, .margins = QMargins()}));
    details_->hide();
    setLayout(kit::makeColumn({outcome_, summary_, bar_, details_, kit::Stretch{}}));

    odds_->setChecked(true);
    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        button->setFocusPolicy(Qt::TabFocus);
    connect(chances_, &kit::LineChart::clicked, this, &ReviewPanel::moveChosen);
    connect(odds_, &QCheckBox::toggled, this, &ReviewPanel::wantsOddsChanged);
    kit::onClick(nextMistake_, this, &ReviewPanel::goToNextMistake);
}

QWidget* ReviewPanel::makeCostlyShot(std::size_t rank)
{
    CostlyShot& row = costliest_[rank];
    row = {new QWidget, kit::makeLink({}), kit::makeLink(tr("Try again")), kit::makeLabel({})};
    auto* grid = new QGridLayout(row.box);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    row.reason->setIndent(9); // As the text of a link is.
    grid->addWidget(row.show, 0, 0, Qt::AlignLeft);
    grid->addWidget(row.retry, 0, 1, Qt::AlignRight);
    grid->addWidget(row.reason, 1, 0, 1, 2);
    kit::onClick(row.show, this, [this, rank] { emit shotChosen(review_->costliest()[rank]); });
    kit::onClick(row.retry, this, [this, rank] { emit retryRequested(review_->costliest()[rank]); });
    return row.box;
}

QString ReviewPanel::nameOf(Seat seat) const
{
    const bool you = seat == seat_ && !betweenPeople(record_.seats);
    return you ? QString() : opponents::profileOf(record_.seats[seat], seat).name;
}

void ReviewPanel::start(Seat seat)
{
    if (std::exchange(seat_, seat) == seat)
        return;
    review_.reset();
    fleetJob_.cancel();
    details_->hide();
    summary_->setText(tr("Working out the odds behind each of your shots…"));
    const auto find = [body = body(), battle = battle_, seat,
                       cache = cache_](const battleship::Progress& progress, const std::stop_token& stop) {
        const auto reviewOf = [&](Seat each, const battleship::Progress& told) {
            return reviewShots(battle, each, *cache, told, stop).value_or(battleship::Review());
        };
        auto other = std::async(std::launch::async, [&] { return reviewOf(opponentOf(seat), {}); });
        Findings found;
        found.reviews[seat] = reviewOf(seat, progress);
        found.pars = parsUnder(body.rules, stop);
        found.habit = storage::habitUsedAgainst(body, seat, *cache, stop);
        found.reviews[opponentOf(seat)] = other.get();
        if (!stop.stop_requested())
            found.chances = winChances(battle, seat, found.reviews);
        return found;
    };
    bar_->run(find, [this](const Findings& findings) { take(findings); });
}

void ReviewPanel::withhold()
{
    summary_->setText(tr("The review opens when the game is over."));
}

void ReviewPanel::setOutcome(const QString& outcome)
{
    outcome_->setText(outcome);
    outcome_->setVisible(!outcome.isEmpty());
}

bool ReviewPanel::wantsOdds() const
{
    return odds_->isChecked();
}

void ReviewPanel::markPosition(int moves, int fired)
{
    fired_ = fired;
    chances_->setMarkedX(moves);
}

void ReviewPanel::take(const Findings& findings)
{
    review_ = findings.reviews[*seat_];
    const int shots = qRound(review_->expectedShots());
    const QString likeness =
        ReviewWords::likeness(nameOf(*seat_), levelLike(shots, findings.pars), record_.header.assisted);
    summary_->setText(
        canBeRated(battle_.hitMapOf(*seat_))
            ? QString("%1:\n%2 %3.").arg(likeness, QString::number(shots), ReviewWords::ratingUnit(shots))
            : tr("There were too few shots for a rating."));
    showStory(findings);
    showCostliest();
    judgeFleet();
    details_->show();
    emit reviewed();
    if (opensAtMistake_ && fired_ == 0)
        goToNextMistake();
}

void ReviewPanel::showStory(const Findings& findings)
{
    constexpr double kLongOdds = 0.3;
    const Seat other = opponentOf(*seat_);
    kit::LineChart::Series own{nameOf(*seat_).isEmpty() ? tr("You") : nameOf(*seat_), {}};
    for (const double chance : std::span(findings.chances).subspan(1))
        own.values.push_back(100 * chance);
    chances_->setSeries({own});

    QStringList story{
        ReviewWords::luck(nameOf(*seat_), review_->luck, nameOf(other), findings.reviews[other].luck)};
    const auto [least, most] = std::ranges::minmax(findings.chances);
    const auto winner = battle_.winner();
    if (const double low = winner == seat_ ? least : 1 - most; winner && low < kLongOdds)
        story << tr("The winner's chance had been as low as %1.").arg(kit::percentText(std::max(low, 1e-3)));
    if (findings.habit)
        story << battleship_view::BattleshipWords::describeUsed(*findings.habit);
    if (!review_->exact || !findings.reviews[other].exact)
        story << tr("These odds are estimated from a sample.");
    story_->setText(story.join(' '));
}

void ReviewPanel::showCostliest()
{
    const std::vector<int> worst = review_->costliest();
    costliestTitle_->setText(worst.empty()
                                 ? tr("No mistakes")
                                 : tr("The costliest of %n mistake(s)", nullptr, review_->mistakes()));
    nextMistake_->setVisible(!worst.empty());
    for (std::size_t rank = 0; rank < costliest_.size(); ++rank) {
        const CostlyShot& row = costliest_[rank];
        row.box->setVisible(rank < worst.size());
        if (rank >= worst.size())
            continue;
        const battleship::ShotReview& shot = review_->shots[worst[rank]];
        //: %1 is a number, and %2 a cell.
        row.show->setText(
            tr("Shot %1: %2").arg(QString::number(worst[rank] + 1), board::cellName(shot.shot.cell)));
        row.reason->setText(ReviewWords::reason(shot));
        row.show->setAccessibleDescription(row.reason->text());
        row.retry->setAccessibleDescription(row.show->text());
    }
}

// This takes far longer than the rest, so it comes by itself.
void ReviewPanel::judgeFleet()
{
    const auto fleet = battleship::toFleet(body().fleets[*seat_]);
    fleetTitle_->setVisible(fleet.has_value());
    fleet_->setText(fleet ? tr("Trying it out…") : QString());
    if (!fleet)
        return;
    fleetJob_.run(
        [ships = *fleet, rules = body().rules, habits = body().habits, cache = cache_](
            const std::stop_token& stop) { return enduranceOf(ships, rules, habits, *cache, stop); },
        [this](const std::vector<battleship::Endurance>& lasting) {
            QStringList lines;
            for (const battleship::Endurance& each : lasting) {
                const QString level = opponents::profileOf(storage::Level(each.against)).name;
                //: %1 is a level of the computer, and %2 a number of shots.
                lines << tr("%1 needs about %n shot(s); for an average fleet, %2.", nullptr,
                            qRound(each.shots))
                             .arg(level, QString::number(qRound(each.average)));
            }
            fleet_->setText(lines.join('\n'));
        });
}

void ReviewPanel::goToNextMistake()
{
    const auto count = static_cast<int>(review_->shots.size());
    for (int ahead = 0; ahead < count; ++ahead) {
        const int index = (fired_ + ahead) % count;
        if (review_->shots[index].mistake)
            return emit shotChosen(index);
    }
}

} // namespace gridfire::ui::replay
