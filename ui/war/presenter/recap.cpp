#include "common/overloaded.h"
#include "ui/war/presenter/marks.h"
#include "ui/war/words/words.h"

namespace gridfire::ui::war_view {

void Recap::add(const war::SeenEvent& event)
{
    const auto* turn = std::get_if<war::TurnBegan>(&event);
    const bool betweenTurns = turn != nullptr || std::holds_alternative<war::WeatherReported>(event) ||
                              std::holds_alternative<war::EventAnnounced>(event);
    if (ownTurn_ && betweenTurns)
        *this = Recap(viewer_);
    if (turn != nullptr)
        ownTurn_ = turn->seat == viewer_;
    if (ownTurn_)
        return;

    std::visit(Overloaded{
                   [this](const war::Stepped& step) {
                       if (marches_.empty() || marches_.back().back() != step.from)
                           marches_.push_back({step.from});
                       marches_.back().push_back(step.to);
                   },
                   [this](const war::Attacked& attacked) {
                       if (!attacked.returnFire)
                           attacks_.push_back(attacked.attack);
                   },
                   [this](const war::UnitHit& hit) {
                       Harm& harm = harm_[hit.unit.cell];
                       harm.damage += hit.damage;
                       harm.fatal = hit.unit.hp == 0;
                       unitsLost_ += harm.fatal && hit.seat == viewer_ ? 1 : 0;
                   },
                   [this](const war::BaseHit& hit) {
                       // With a unit on the base, the figure shown is the base's.
                       baseDamage_ += hit.damage;
                       harm_[hit.cell].damage = baseDamage_;
                   },
                   [this](const war::Appeared& /*appeared*/) {
                       glimpsed_ = true;
                       ++newlyInSight_;
                   },
                   [this](const war::Vanished& /*vanished*/) { --newlyInSight_; },
                   [this](const war::VillageTaken& /*taken*/) { ++villagesTaken_; },
                   [this](const war::EventAnnounced& announced) { event_ = announced.event; },
                   [this](const war::WeatherReported& report) { weather_ = report.weather; },
                   [](const auto& /*other*/) {},
               },
               event);
}

QString Recap::text() const
{
    QStringList sentences;
    if (attacks_.size() == 1)
        sentences << tr("The enemy attacked once.");
    else if (!attacks_.empty())
        sentences << tr("The enemy attacked %n time(s).", nullptr, static_cast<int>(attacks_.size()));
    else if (newlyInSight_ > 0)
        sentences << tr("The enemy is in sight.");
    else if (glimpsed_ || !marches_.empty())
        sentences << tr("The enemy is on the move.");
    if (unitsLost_ > 0)
        sentences << tr("You lost %n unit(s).", nullptr, unitsLost_);
    if (villagesTaken_ > 0)
        sentences << tr("The enemy took %n village(s).", nullptr, villagesTaken_);
    if (baseDamage_ > 0)
        sentences << tr("Your base took %1 damage.").arg(baseDamage_);
    sentences << eventCry(event_) << weatherEffect(weather_);
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace gridfire::ui::war_view
