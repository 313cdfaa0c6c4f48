#include "ui/shell/result/retrospect.h"

namespace gridfire::ui::result {
namespace {

WarCourse courseOf(const storage::WarBody& body, const storage::Seats& seats)
{
    const war::Game game = storage::replay(body);
    WarCourse course{.outcome = game.outcome().value()};
    for (const Seat seat : kSeats) {
        const war::Tally tally = game.observe(seat).tally;
        for (const war::UnitType type : war::kUnitTypes)
            course.unitsLost[seat] += tally.lost[type];
    }
    course.pupil = betweenPeople(seats) ? opponentOf(course.outcome.winner) : viewingSeat(seats);
    course.turningPoints = war::turningPointsOf(body.setup, body.moves, course.pupil);
    return course;
}

} // namespace

std::optional<Retrospect> lookBackOn(const storage::Record& finished)
{
    const auto summary = storage::summarise(finished);
    if (!summary)
        return std::nullopt;
    const auto* war = std::get_if<storage::WarBody>(&finished.body);
    return Retrospect{*summary,
                      war != nullptr ? std::optional(courseOf(*war, finished.seats)) : std::nullopt};
}

} // namespace gridfire::ui::result
