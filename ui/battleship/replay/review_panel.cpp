#include "ui/battleship/replay/review_panel.h"

#include "ui/battleship/replay/review_words.h"
#include "ui/battleship/replay/work_bar.h"
#include "ui/kit/widgets/figure.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/kit/widgets/percent.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLocale>
#include <QPushButton>

namespace gridfire::ui::replay {

ReviewPanel::ReviewPanel(QWidget* parent)
    : QWidget(parent), outcome_(kit::makeLabel({}, kit::TextRole::Heading)),
      summary_(kit::makeLabel(tr("The odds would help you in this unfinished game. To see them "
                                 "anyway, choose another view above."))),
      bar_(new WorkBar(tr("Progress of the review"))), figures_(new QWidget), details_(new QWidget),
      nextMistake_(kit::makeButton(tr("Next mistake"), Qt::CTRL | Qt::Key_J)),
      odds_(new QCheckBox(tr("Show odds"))), hits_(new kit::LineChart(tr("Hits, shot by shot"))),
      chances_(new kit::LineChart(tr("Chance of each shot"), kit::kPercentScale))
{
    outcome_->setWordWrap(true);
    outcome_->setAlignment(Qt::AlignHCenter);
    outcome_->hide();
    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins({});
    details->setSpacing(4);
    details->addWidget(nextMistake_);
    details->addWidget(odds_, 0, Qt::AlignLeft);
    auto* column = new QVBoxLayout(this);
    column->addWidget(outcome_);
    column->addWidget(figures_);
    column->addWidget(summary_);
    column->addWidget(bar_);
    column->addWidget(details_, 1);
    column->addStretch();
    figures_->hide();
    details_->hide();

    for (kit::LineChart* chart : {hits_, chances_}) {
        details->addWidget(chart, 1);
        connect(chart, &kit::LineChart::clicked, this, &ReviewPanel::shotChosen);
    }
    odds_->setChecked(true);
    odds_->setFocusPolicy(Qt::TabFocus);
    nextMistake_->setFocusPolicy(Qt::TabFocus);
    connect(odds_, &QCheckBox::toggled, this, &ReviewPanel::wantsOddsChanged);
    connect(nextMistake_, &QPushButton::clicked, this, &ReviewPanel::goToNextMistake);
}

void ReviewPanel::start(const battleship::Battle& battle, Seat shooter,
                        const std::shared_ptr<battleship::OddsCache>& cache)
{
    if (std::exchange(shooter_, shooter) == shooter)
        return;
    review_.reset();
    figures_->hide();
    details_->hide();
    summary_->setText(tr("Working out the odds behind each of your shots…"));
    bar_->run(
        [shots = battle.hitMapOf(shooter), volleys = volleysOf(battle.events(), shooter),
         cache](const battleship::Progress& progress, const std::stop_token& stop) {
            return battleship::reviewShots(shots, volleys, *cache, progress, stop);
        },
        [this](const std::optional<battleship::Review>& review) { takeReview(review.value()); });
}

void ReviewPanel::withhold(const QString& reason)
{
    summary_->setText(reason);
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

void ReviewPanel::markShot(int fired)
{
    fired_ = fired;
    hits_->setMarkedX(fired);
    chances_->setMarkedX(fired);
}

void ReviewPanel::takeReview(const battleship::Review& review)
{
    review_ = review;
    summary_->setText(ReviewWords::summary(review));
    if (!review.shots.empty()) {
        showFigures();
        showCharts();
        nextMistake_->setVisible(review.mistakes > 0);
        details_->show();
    }
    emit reviewed();
    if (opensAtMistake_ && fired_ == 0)
        goToNextMistake();
}

void ReviewPanel::showFigures()
{
    qDeleteAll(figures_->findChildren<kit::Figure*>());
    delete figures_->layout();
    auto* row = new QHBoxLayout(figures_);
    row->setContentsMargins({});
    const auto add = [row](const QString& name, const QString& value, const QString& unit,
                           const QString& meaning) {
        auto* figure = new kit::Figure;
        row->addWidget(figure, 1, Qt::AlignTop);
        figure->present(name, value, unit);
        figure->setToolTip(meaning);
    };
    const double luck = qRound(10 * (review_->hits - review_->expectedHits)) / 10.0;
    //: How well the shots were chosen. Keep it short: three such words share a narrow panel.
    add(tr("Skill"), kit::percentText(ReviewWords::aim(*review_)), tr("of the best odds"),
        tr("The chances you took, as a share of the best chances on offer."));
    add(tr("Luck"), (luck > 0 ? "+" : "") + QLocale().toString(luck, 'f', 1),
        //: The unit under a number such as +1.5.
        tr("hits"), tr("The hits you made, less the hits to expect from your shots."));
    add(tr("Mistakes"), QString::number(review_->mistakes),
        tr("in %n shot(s)", nullptr, static_cast<int>(review_->shots.size())),
        tr("Shots where no ship could be, or away from a damaged ship."));
    figures_->show();
}

void ReviewPanel::showCharts()
{
    //: These four name lines on a narrow chart. "Made" and "Expected" are hits; "Yours" and "Best" are
    //: chances.
    kit::LineChart::Series made{tr("Made"), {}};
    kit::LineChart::Series expected{tr("Expected"), {}};
    kit::LineChart::Series taken{tr("Yours"), {}};
    kit::LineChart::Series best{tr("Best"), {}};
    const auto addUp = [](kit::LineChart::Series& series, double more) {
        series.values.push_back(more + (series.values.empty() ? 0 : series.values.back()));
    };
    for (const battleship::ShotReview& shot : review_->shots) {
        addUp(made, shot.shot.answer == battleship::Answer::Miss ? 0 : 1);
        addUp(expected, shot.chance);
        taken.values.push_back(100 * shot.chance);
        best.values.push_back(100 * shot.bestChance);
    }
    hits_->setSeries({made, expected});
    chances_->setSeries({taken, best});
}

void ReviewPanel::goToNextMistake()
{
    const auto count = static_cast<int>(review_->shots.size());
    for (int ahead = 0; ahead < count; ++ahead) {
        const int index = (fired_ + ahead) % count;
        if (review_->shots[index].mistake) {
            emit shotChosen(index + 1);
            return;
        }
    }
}

void ReviewPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // Measured on the scrolling viewport: this panel's own height would grow with the second chart.
    constexpr int kLinesForTwoCharts = 32;
    chances_->setVisible(parentWidget()->height() >= kLinesForTwoCharts * fontMetrics().height());
}

} // namespace gridfire::ui::replay
