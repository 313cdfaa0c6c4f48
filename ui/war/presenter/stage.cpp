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

kit::StatusLine::Message statusAt(Stage stage, const control::WarSeatView& seat, const QString& news,
                                  bool delegated)
{
    const People people = storage::namesOfPeople(seat.seats());
    const auto addressed = [&people](Seat to, const QString& headline) {
        return people ? (*people)[to] + " · " + headline : headline;
    };
    using Tone = kit::StatusLine::Tone;
    const war::Observation& view = seat.observation();
    switch (stage) {
    case Stage::Waiting:
        if (isRemote(seat.opponent()))
            //: %1 is a person's name.
            return {WarStatus::tr("The enemy's turn."),
                    WarStatus::tr("Waiting for %1 to move.")
                        .arg(opponents::friendProfile(nameOf(seat.opponent())).name),
                    Tone::Enemy};
        [[fallthrough]];
    case Stage::Watching:
    case Stage::Skipping:
    case Stage::HandedOver:
        return {addressed(opponentOf(view.seat), WarStatus::tr("The enemy's turn.")), news, Tone::Enemy};
    case Stage::Commanding:
        if (seat.surrenderOffered() && !delegated)
            return {WarStatus::tr("Your turn: the enemy gives up!"), news, Tone::Success};
        return {addressed(view.seat, delegated ? WarStatus::tr("Your turn: the general commands.")
                                               : promptFor(openPhase(view), view.rules)),
                news};
    case Stage::Warned:
        return {addressed(view.seat, WarStatus::tr("Your turn: attacks unused!")), news, Tone::Enemy};
    case Stage::Concluding: return {addressed(view.seat, promptFor(std::nullopt, view.rules)), news};
    case Stage::Spectating: return {WarStatus::tr("The computer plays both sides."), news};
    case Stage::Over: break;
    }
    if (people)
        //: %1 is a person's name.
        return {WarStatus::tr("Victory! %1 wins.").arg((*people)[view.outcome->winner]), news, Tone::Success};
    const bool won = view.outcome->winner == view.seat;
    return {won ? WarStatus::tr("Victory!") : WarStatus::tr("Defeat."), news,
            won ? Tone::Success : Tone::Enemy};
}

} // namespace gridfire::ui::war_view
