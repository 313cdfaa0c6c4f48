#include "ui/board/board_view.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/shell/replay/move_list.h"
#include "ui/shell/replay/replay_page.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/war_module.h"
#include "ui/war/words/words.h"
#include "war/rules/review.h"

namespace gridfire::ui::war_view {
namespace {

using namespace replay;

/// The move as arrows and numbers on the board, whoever made it.
Marks marksOfMove(const war::SeenEvents& events, Seat viewer)
{
    Marks marks;
    marks.recap.emplace(viewer);
    for (const war::SeenEvent& event : events) {
        // A recap that is never told whose turn it is keeps everything.
        if (!std::holds_alternative<war::TurnBegan>(event))
            marks.recap->add(event);
    }
    return marks;
}

/// The replay of a game of State of War: the battlefield, the round's log, and both armies' fortunes.
class WarReplay : public ReplayPage {
    Q_DECLARE_TR_FUNCTIONS(WarReplay)

public:
    WarReplay(const storage::Record& record, const kit::Preferences& preferences)
        : ReplayPage(record, preferences), seat_(viewingSeat(record.seats)),
          timeline_(body().setup, body().moves)
    {
        if (sealed()) {
            showSeal();
            return;
        }
        field_ = new BattlefieldScene(body().setup.map.layout.size, preferences);
        moves_ = new MoveList(transport());
        armies_ = new kit::LineChart(tr("Army value by round"));
        auto* view = new board::BoardView(field_, tr("Battlefield"));
        view->setFocusPolicy(Qt::TabFocus);
        stage().addWidget(view, 3);
        figures_ = {new kit::Figure, new kit::Figure, new kit::Figure};
        QLayout* figures = kit::makeRow({{figures_[0], 1}, {figures_[1], 1}, {figures_[2], 1}});
        auto* panel = new kit::Card(kit::makeColumn({figures, {moves_, 1}, {armies_, 1}}));
        panel->setMaximumWidth(80 * fontMetrics().averageCharWidth());
        armies_->hide();
        stage().addWidget(panel, 2);
        connect(armies_, &kit::LineChart::clicked, this,
                [this](int round) { transport().seek(timeline_.startOfRound(round)); });
        open(timeline_.finalGame().outcome() || drawn());
    }

    QString rulesHtml() const override { return warRulesHtml(war::Game(body().setup).observe(seat_)); }

protected:
    std::vector<int> stops() const override
    {
        return sealed() ? std::vector{record().moveCount()} : timeline_.stops(vantage());
    }

    void present() override
    {
        if (sealed())
            return;
        const war::Timeline::Scene scene = timeline_.sceneAt(position(), vantage());
        std::vector<MoveList::Line> lines;
        QStringList news;
        Marks marks;
        for (const war::Timeline::Moment& moment : scene.round) {
            const bool latest = moment.position == position();
            if (latest)
                marks = marksOfMove(moment.events, scene.view.seat);
            for (const WarLogLine& line : narrate(moment.events, scene.view.seat, people())) {
                lines.push_back({line.text, line.doer, moment.position});
                if (latest)
                    news << line.text;
            }
        }
        field_->setObservation(scene.view);
        field_->setMarks(std::move(marks));
        moves_->setLines(std::move(lines));
        moves_->light(position());
        showFigures(scene.view);
        showStatus(scene.view, news);
        if (!revealed())
            return;
        armies_->setMarkedX(scene.view.round);
        if (std::exchange(chartedFor_, scene.view.seat) == scene.view.seat)
            return;
        kit::LineChart::Series own{people() ? (*people())[scene.view.seat] : tr("Your army")};
        kit::LineChart::Series enemy{people() ? (*people())[opponentOf(scene.view.seat)] : tr("Enemy army")};
        for (const PerSeat<int>& values : timeline_.finalGame().armyValueByRound()) {
            own.values.push_back(values[scene.view.seat]);
            enemy.values.push_back(values[opponentOf(scene.view.seat)]);
        }
        armies_->setSeries({own, enemy});
        armies_->show();
    }

private:
    const storage::WarBody& body() const { return record().body.as<storage::WarBody>(); }

    war::Vantage vantage() const
    {
        return {viewpoint() == Viewpoint::Opponent ? opponentOf(seat_) : seat_,
                viewpoint() != Viewpoint::Everything};
    }

    // Nearly all of a war is one side's secret, down to how many orders a turn took.
    void showSeal()
    {
        const QString notice = tr("The replay opens when the game is over, since it would show what "
                                  "each of you has hidden from the other.");
        stage().addWidget(kit::makeLabel(notice, kit::TextRole::Body, Qt::AlignCenter));
        open(false);
        transport().hide();
        //: %1 and %2 are two people's names.
        status().say(tr("%1 against %2").arg(nameOf(Seat::First), nameOf(Seat::Second)),
                     tr("The game was left in round %1.").arg(timeline_.finalGame().round()));
    }

    void showFigures(const war::Observation& view)
    {
        figures_[0]->present(baseName(Army::Own), QString::number(view.baseHp[view.seat]));
        figures_[1]->present(baseName(Army::Enemy), QString::number(view.baseHp[opponentOf(view.seat)]));
        figures_[2]->present(tr("Resources"), QString::number(view.resources));
        figures_[0]->setVisible(!view.layout().baseless[view.seat]);
        figures_[1]->setVisible(!view.layout().baseless[opponentOf(view.seat)]);
    }

    bool drawn() const { return storage::isDrawn(timeline_.finalGame(), record().seats); }

    void showStatus(const war::Observation& view, QStringList news)
    {
        if (position() == 0) {
            const storage::ScenarioNotes* notes = storage::scenarioNotesOf(record());
            return introduce(notes != nullptr ? titleWithAuthor(*notes) : warTitle());
        }
        const bool atEnd = position() == record().moveCount();
        if (atEnd && drawn())
            news = QStringList(tr("The game is a draw: neither side has won in time."));
        else if (atEnd && !view.outcome)
            news.prepend(tr("The game was left here."));
        if (view.outcome && record().network)
            news << opponents::verdictOn(record());
        QStringList headline{tr("Round %1").arg(view.round)};
        if (view.hasWeather())
            headline << weatherName(view.weather);
        if (people())
            //: %1 is a person's name. The replay calls that person "you".
            headline << tr("you are %1").arg((*people())[view.seat]);
        else if (view.seat != seat_)
            headline << tr("in your opponent's seat");
        const bool enemyActs =
            view.outcome ? view.outcome->winner != view.seat : view.toMove == opponentOf(view.seat);
        status().say(headline.join(" · "), news.join(' '),
                     enemyActs ? kit::StatusLine::Tone::Enemy : kit::StatusLine::Tone::Player);
    }

    Seat seat_;
    war::Timeline timeline_;
    BattlefieldScene* field_ = nullptr;
    MoveList* moves_ = nullptr;
    kit::LineChart* armies_ = nullptr;
    std::array<kit::Figure*, 3> figures_{};
    std::optional<Seat> chartedFor_;
};

} // namespace

replay::ReplayPage* makeWarReplay(const storage::Record& record, kit::Preferences& preferences,
                                  control::GameController& /*controller*/)
{
    return new WarReplay(record, preferences);
}

} // namespace gridfire::ui::war_view
