#include "sticks.h"

#include "control/computer_driver.h"
#include "record/common_json.h"
#include "storage/statistics/summary.h"

#include <QJsonArray>

namespace gridfire::sticks {

class Match : public control::Match {
public:
    explicit Match(const storage::Record& record) : control::Match(record) {}

    const Body& body() const { return record().body.as<Body>(); }
    control::SeatView& viewOf(Seat seat) const override { return *views_[seat]; }
    bool awaits(Seat seat) const override { return !over() && body().toMove() == seat; }
    bool over() const override { return body().left() == 0; }
    bool underWay() const override { return !over() && !body().takes.empty(); }
    void surrender(Seat /*seat*/) override {}

    void take(Seat seat, int count)
    {
        if (!awaits(seat) || !body().allows(count))
            return;
        bodyAs<Body>().takes.push_back(count);
        touch();
    }

private:
    PerSeat<std::unique_ptr<View>> views_{std::make_unique<View>(*this, Seat::First),
                                          std::make_unique<View>(*this, Seat::Second)};
};

View::View(Match& match, Seat seat) : SeatView(match, seat), match_(match) {}

int View::left() const
{
    return match_.body().left();
}

void View::take(int count)
{
    match_.take(seat(), count);
}

void View::onChange(QObject* receiver, const std::function<void()>& changed) const
{
    connect(&match_, &Match::changed, receiver, changed);
}

namespace {

class Novice : public control::ComputerDriver {
public:
    Novice(View& view, const control::Pace& pace) : ComputerDriver(pace), view_(view) {}

    control::Search nextMove() override
    {
        return control::makeSearch([](const std::stop_token&) { return 1; },
                                   [this](int count) { view_.take(count); });
    }

private:
    double beatsToWait() const override { return 0; }

    View& view_;
};

class Type final : public storage::GameType {
public:
    using Record = storage::Record;

    std::string_view name() const override { return "sticks"; }
    std::vector<storage::Level> levels() const override { return storage::allLevels<Level>(); }

    storage::Body read(const storage::Field& record, const storage::Seats& /*seats*/) const override
    {
        Body body;
        playMoves(record, [&body](std::string_view move) -> std::optional<storage::MoveFault> {
            const int count = parseInteger<int>(move).value_or(0);
            if (!body.allows(count))
                return storage::MoveFault{.reason = "take one or two of those left"};
            body.takes.push_back(count);
            return std::nullopt;
        });
        return body;
    }

    QJsonObject write(const Record& record) const override
    {
        QJsonArray moves;
        for (const int count : takesIn(record))
            moves << QString::number(count);
        return {{"moves", moves}};
    }

    int moveCount(const Record& record) const override { return static_cast<int>(takesIn(record).size()); }
    void rewind(Record& record, int moves) const override { record.body.as<Body>().takes.resize(moves); }
    bool isOver(const Record& record) const override { return record.body.as<Body>().left() == 0; }

    bool continues(const Record& later, const Record& earlier) const override
    {
        return std::ranges::mismatch(takesIn(earlier), takesIn(later)).in1 == takesIn(earlier).end();
    }

    void summarise(const Record& record, Seat person, storage::GameSummary& summary) const override
    {
        summary.rules = {this};
        summary.length = moveCount(record);
        summary.personMoved = summary.length > 0;
        if (isOver(record))
            summary.verdict =
                record.body.as<Body>().toMove() == person ? storage::Verdict::Lost : storage::Verdict::Won;
    }

    std::unique_ptr<control::Match> makeMatch(const Record& record) const override
    {
        return std::make_unique<Match>(record);
    }

    control::ComputerDriver* makeComputer(control::Match& match, Seat seat,
                                          const control::ComputerContext& context) const override
    {
        return new Novice(static_cast<View&>(match.viewOf(seat)), context.pace);
    }

private:
    static const std::vector<int>& takesIn(const Record& record) { return record.body.as<Body>().takes; }
};

constexpr Type kType;

} // namespace

storage::GameKind Body::kind()
{
    return &kType;
}

} // namespace gridfire::sticks

std::span<const gridfire::storage::GameKind> gridfire::storage::allGames()
{
    static const std::array games{sticks::Body::kind()};
    return games;
}
