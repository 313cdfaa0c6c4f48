#include "ui/war/presenter/stage.h"

#include "ui/opponents/profile.h"
#include "ui/war/words/war_names.h"
#include "war/play/war_seat_view.h"

#include <QCoreApplication>

namespace gridfire::ui::war_view {
namespace {

struct WarStatus {
    Q_DECLARE_TR_FUNCTIONS(WarStatus)
};

QString promptFor(std::optional<war::Phase> phase, const war::Rules& rules)
{
    if (!phase)
        return WarStatus::tr("Your turn: all done.");
    if (!rules.phases)
        return WarStatus::tr("Your turn: give your orders.");
    const std::array prompts{WarStatus::tr("Your turn: build."), WarStatus::tr("Your turn: move."),
                             WarStatus::tr("Your turn: attack.")};
    return prompts[static_cast<std::size_t>(*phase)];
}

} // namespace

Status statusAt(Stage stage, const control::WarSeatView& seat, const QString& news, bool delegated)
{
    const People people = storage::namesOfPeople(seat.seats());
    const auto addressed = [&people](Seat to, const QString& headline) {
        return people ? (*people)[to] + " · " + headline : headline;
    };
    using Mood = Status::Mood;
    const war::Observation& view = seat.observation();
    switch (stage) {
    case Stage::Waiting:
        if (isRemote(seat.opponent()))
            //: %1 is a person's name.
            return {WarStatus::tr("The enemy's turn."),
                    WarStatus::tr("Waiting for %1 to move.")
                        .arg(opponents::friendProfile(nameOf(seat.opponent())).name),
                    Mood::Alarm};
        [[fallthrough]];
    case Stage::Watching:
    case Stage::Skipping:
    case Stage::HandedOver:
        return {addressed(opponentOf(view.seat), WarStatus::tr("The enemy's turn.")), news, Mood::Alarm};
    case Stage::Commanding:
        if (seat.surrenderOffered() && !delegated)
            return {WarStatus::tr("Your turn: the enemy gives up!"), news, Mood::Triumph};
        return {addressed(view.seat, delegated ? WarStatus::tr("Your turn: the general commands.")
                                               : promptFor(openPhase(view), view.rules)),
                news};
    case Stage::Warned:
        return {addressed(view.seat, WarStatus::tr("Your turn: attacks unused!")), news, Mood::Alarm};
    case Stage::Concluding: return {addressed(view.seat, promptFor(std::nullopt, view.rules)), news};
    case Stage::Spectating: return {WarStatus::tr("The computer plays both sides."), news};
    case Stage::Over: break;
    }
    if (people)
        //: %1 is a person's name.
        return {WarStatus::tr("Victory! %1 wins.").arg((*people)[view.outcome->winner]), news, Mood::Triumph};
    return view.outcome->winner == view.seat ? Status{WarStatus::tr("Victory!"), news, Mood::Triumph}
                                             : Status{WarStatus::tr("Defeat."), news, Mood::Alarm};
}

} // namespace gridfire::ui::war_view
