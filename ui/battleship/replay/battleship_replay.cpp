#include "battleship/record/body.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/commentary.h"
#include "ui/battleship/fair_play.h"
#include "ui/battleship/parts.h"
#include "ui/battleship/replay/review_panel.h"
#include "ui/battleship/replay/review_words.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/naval_effects.h"
#include "ui/battleship/waters/sea_painter.h"
#include "ui/battleship/waters/waters_panel.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/scores.h"
#include "ui/shell/replay/move_list.h"
#include "ui/shell/replay/replay_page.h"
#include "ui/shell/replay/side_tabs.h"

#include <QBoxLayout>

namespace gridfire::ui::battleship_view {
namespace {

using namespace replay;

/// The replay of a game of Battleship, which is also its review.
class BattleshipReplay : public ReplayPage {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::battleship_view::BattleshipReplay)

public:
    BattleshipReplay(const storage::Record& record, const kit::Preferences& preferences,
                     control::GameController& controller)
        : ReplayPage(record, preferences), cache_(controller.caches().get<battleship::OddsCache>()),
          seat_(viewingSeat(record.seats)), game_(storage::battleOf(body()))
    {
        // The odds are small print, so the enemy's waters get more of the room.
        stage().addWidget(own_, 6);
        stage().addWidget(enemy_, 8);
        enemy_->scene().addItem(new board::Layer(
            enemy_->scene().sceneRect(), [this](QPainter& painter, const QRectF&) { drawReview(painter); }));
        own_->view().setFocusPolicy(Qt::TabFocus);
        enemy_->view().setFocusPolicy(Qt::TabFocus);
        if (game_)
            stage().addWidget(makeTabs(controller), 6);
        takeSide(seat_);
        open(game_ && game_->over());
    }

    void openAtFirstMistake() override
    {
        if (review_ != nullptr)
            review_->openAtFirstMistake();
    }

protected:
    void present() override
    {
        retrying_.reset();
        enemy_->setRole(WatersRole::Idle);
        if (!game_) {
            own_->showPicture({battleship::HitMap(body().rules),
                               sealed() ? std::nullopt : battleship::toFleet(body().fleets[seat_])});
            enemy_->showPicture({battleship::HitMap(body().rules)});
            status().say(tr("Not finished."), tr("This game was left while the ships were being placed."));
            return;
        }
        const Seat chosen = viewpoint() == Viewpoint::Own ? Seat::First : Seat::Second;
        if (people() && viewpoint() != Viewpoint::Everything && chosen != seat_)
            takeSide(chosen);
        if (revealed())
            review_->start(seat_);
        if (fairPlay_ != nullptr && revealed())
            fairPlay_->reveal();
        battleship::Battle now(body().rules, body().starter);
        for (const battleship::Event& event : std::span(game_->events()).first(position()))
            now.record(event);
        showBoards(now);
        showStatus(now);
        moves_->light(position());
        review_->markPosition(position(), firedBy(position()));
    }

    void animate() override
    {
        const battleship::Event& event = game_->events()[position() - 1];
        const WatersPanel& waters = event.seat == seat_ ? *enemy_ : *own_;
        for (const battleship::Shot& shot : event.shots)
            playImpact(waters.scene(), body().rules, shot, std::chrono::milliseconds(500));
    }

private:
    using ShotReviews = std::span<const battleship::ShotReview>;

    const storage::BattleshipBody& body() const { return record().body.as<storage::BattleshipBody>(); }

    QString lineOf(const battleship::Event& event) const
    {
        return logLineOf(body().rules, event, record().seats, seat_).text;
    }

    QString outcome() const
    {
        const std::optional<Seat> winner = game_->winner();
        if (!winner)
            return {};
        //: %1 is a person's name, or a level of the computer.
        return isPerson(record().seats[*winner]) && !people() ? tr("You won.")
                                                              : tr("%1 won.").arg(nameOf(*winner));
    }

    QWidget* makeTabs(control::GameController& controller)
    {
        review_ = new ReviewPanel(record(), cache_);
        moves_ = new MoveList(transport());
        auto* tabs = new SideTabs;
        tabs->add(tr("Review"), review_);
        tabs->add(tr("Moves"), moves_);
        if (isComputer(record().seats[opponentOf(seat_)])) {
            const auto* view = qobject_cast<const control::BattleshipSeatView*>(controller.view());
            const bool here = view != nullptr && controller.match()->record().header.id == record().header.id;
            fairPlay_ =
                new FairPlayPanel(record(), opponentOf(seat_), here ? view->digests() : std::nullopt, cache_);
            tabs->add(tr("Fair play"), fairPlay_);
            connect(fairPlay_, &FairPlayPanel::checked, this,
                    [this](const QString& finding) { status().say(tr("Fair play"), finding); });
        }
        review_->setOutcome(outcome());
        if (sealed())
            review_->withhold();

        connect(review_, &ReviewPanel::moveChosen, &transport(), &Transport::seek);
        connect(review_, &ReviewPanel::shotChosen, this,
                [this](int shot) { transport().seek(shotPositions_[shot]); });
        connect(review_, &ReviewPanel::retryRequested, this, &BattleshipReplay::beginRetry);
        connect(&enemy_->scene(), &board::BoardScene::cellActivated, this, &BattleshipReplay::retryAt);
        connect(review_, &ReviewPanel::wantsOddsChanged, this, &BattleshipReplay::refresh);
        connect(review_, &ReviewPanel::reviewed, this, [this] {
            listMoves();
            refresh();
        });
        return tabs;
    }

    void takeSide(Seat seat)
    {
        seat_ = seat;
        if (people()) {
            own_->setSide(WatersPanel::Side::Own, tr("%1’s fleet").arg(nameOf(seat)));
            enemy_->setSide(WatersPanel::Side::Enemy, tr("%1’s fleet").arg(nameOf(opponentOf(seat))));
        }
        if (!game_)
            return;
        if (people())
            review_->setOutcome((outcome() + '\n' + tr("%1’s shots").arg(nameOf(seat))).trimmed());
        shotPositions_.clear();
        for (int move = 0; move < record().moveCount(); ++move) {
            if (body().moves[move].seat == seat)
                shotPositions_.insert(shotPositions_.end(), body().moves[move].targets.size(), move + 1);
        }
        shotPositions_.resize(game_->hitMapOf(seat).shots().size()); // None after the winning one counts.
        if (revealed())
            review_->start(seat);
        listMoves();
    }

    void listMoves()
    {
        std::vector<MoveList::Line> lines;
        std::vector<int> mistakes;
        for (const battleship::Event& event : game_->events()) {
            const int after = static_cast<int>(lines.size()) + 1;
            QString text = lineOf(event);
            const ShotReviews volley = reviewsBetween(after - 1, after);
            const bool mistaken =
                std::ranges::any_of(volley, [](const auto& shot) { return shot.mistake.has_value(); });
            if (volley.size() == 1) {
                //: %1 is a line of the log, "You: B7, miss", and %2 is a percentage.
                text = (mistaken ? tr("%1 (%2, mistake)") : tr("%1 (%2)"))
                           .arg(text, kit::percentText(volley.front().chosen.chance));
            } else if (mistaken) {
                text = tr("%1 (mistake)").arg(text);
            }
            if (mistaken)
                mistakes.push_back(after);
            lines.push_back(
                {text, event.seat == seat_ ? kit::MoveLog::Side::Player : kit::MoveLog::Side::Enemy, after});
        }
        moves_->setLines(std::move(lines));
        transport().setFlags(mistakes);
    }

    void showBoards(const battleship::Battle& now)
    {
        const auto watersOf = [&](Seat owner) {
            const Seat shooter = opponentOf(owner);
            const bool viewers = (owner == seat_) == (people() || viewpoint() == Viewpoint::Own);
            const bool shown =
                sealed() ? !people() && owner == seat_ : viewers || viewpoint() == Viewpoint::Everything;
            return WatersPicture{now.hitMapOf(shooter),
                                 shown ? battleship::toFleet(body().fleets[owner]) : std::nullopt,
                                 latestVolley(now.events(), shooter)};
        };
        own_->showPicture(watersOf(seat_));

        WatersPicture enemy = watersOf(opponentOf(seat_));
        const ShotReviews volley = volleyUnderOdds();
        if (!volley.empty())
            enemy.odds = volley.front().critic->odds();
        if (!volley.empty() && justFired()) {
            // The map as it stood too, so that the chosen cells keep their figures. drawReview() adds the
            // answers.
            enemy.shots = volley.front().critic->map();
            enemy.volley = 0;
            for (const battleship::ShotReview& shot : volley) {
                if (kit::percentText(shot.chosen.chance) != kit::percentText(shot.better.chance))
                    enemy.hints.push_back(shot.better.cell);
            }
        }
        enemy_->showPicture(enemy);
        enemy_->showLosses(watersOf(opponentOf(seat_)));
        enemy_->scene().update(); // The scene knows nothing of drawReview().
    }

    void showStatus(const battleship::Battle& now)
    {
        if (now.events().empty())
            return introduce(rulesName(body().rules));
        const battleship::Event& event = now.events().back();
        QStringList remarks;
        if (now.over())
            remarks << (outcome() + ' ' + opponents::verdictOn(record())).trimmed();
        else if (position() == record().moveCount())
            remarks << tr("The game was left here.");
        if (const ShotReviews fired = reviewsBetween(position() - 1, position()); !fired.empty())
            remarks << ReviewWords::verdict(fired);
        else if (const ShotReviews next = volleyUnderOdds(); !next.empty())
            remarks << tr("The odds are those before your shot at %1.")
                           .arg(board::cellName(next.front().shot.cell));
        // A volley's cells are on the board and in the list of moves, and would not fit in a headline.
        const QString headline = event.shots.size() > 1
                                     ? tr("%1: a volley of %n", nullptr, static_cast<int>(event.shots.size()))
                                           .arg(nameOf(event.seat))
                                     : lineOf(event);
        status().say(headline, remarks.join(' '),
                     event.seat == seat_ ? kit::StatusLine::Tone::Player : kit::StatusLine::Tone::Enemy);
    }

    void drawReview(QPainter& painter) const
    {
        if (retrying_)
            return;
        SeaPainter sea(painter, enemy_->scene().art());
        for (const battleship::ShotReview& shot : justFired() ? volleyUnderOdds() : ShotReviews())
            sea.reviewedShot(shot.shot);
        for (const battleship::ShotReview& shot : reviewsBetween(0, position())) {
            if (shot.mistake)
                sea.mistake(shot.shot.cell);
        }
    }

    // Try again: the position before a shot, with no odds, in which any cell can be put to the same critic.
    void beginRetry(int shot)
    {
        transport().seek(shotPositions_[shot] - 1);
        retrying_ = shot;
        enemy_->setRole(WatersRole::Target);
        enemy_->showPicture(retryPicture());
        enemy_->view().setFocus();
        status().say(tr("Try again: find a better cell than %1.")
                         .arg(board::cellName(review_->review()->shots[shot].shot.cell)),
                     tr("Choose one on the board. The game stays as it was."), kit::StatusLine::Tone::Player);
    }

    /// The rest of the shot's volley is marked.
    WatersPicture retryPicture() const
    {
        const battleship::ShotReview& shot = review_->review()->shots[*retrying_];
        WatersPicture picture{.shots = shot.critic->map(), .targets = game_->events()[position()].targets()};
        std::erase(picture.targets, shot.shot.cell);
        return picture;
    }

    void retryAt(Cell cell)
    {
        if (!retrying_)
            return;
        const battleship::Critic& critic = *review_->review()->shots[*retrying_].critic;
        WatersPicture picture = retryPicture();
        const auto refusal = std::ranges::count(picture.targets, cell) > 0 ? battleship::Refusal::CalledTwice
                                                                           : critic.map().checkTarget(cell);
        if (refusal)
            return status().setDetail(BattleshipWords::explain(*refusal, cell));
        picture.targets.push_back(cell);
        const battleship::Choice choice = critic.judge(picture.targets).back();
        if (choice.mistake) {
            status().say(tr("%1 would be a mistake. Try another.").arg(board::cellName(cell)),
                         ReviewWords::reason(choice), kit::StatusLine::Tone::Enemy);
        } else {
            picture.odds = critic.odds();
            picture.hints = {choice.better.cell};
            status().say(tr("%1 is a good choice.").arg(board::cellName(cell)), ReviewWords::verdict(choice),
                         kit::StatusLine::Tone::Success);
        }
        enemy_->showPicture(picture);
    }

    /// How many shots the seat under review had fired by then.
    int firedBy(int position) const
    {
        return static_cast<int>(std::ranges::upper_bound(shotPositions_, position) - shotPositions_.begin());
    }

    /// Whether the move on show is one of its volleys.
    bool justFired() const { return firedBy(position()) > firedBy(position() - 1); }

    /// Of its shots from the first position, exclusive, to the second. None until the review is done.
    ShotReviews reviewsBetween(int from, int to) const
    {
        if (review_ == nullptr || !review_->review())
            return {};
        return ShotReviews(review_->review()->shots).subspan(firedBy(from), firedBy(to) - firedBy(from));
    }

    /// The volley whose odds are on show, if any are: the one just fired, or else its next. The end of the
    /// game shows the last wreck instead.
    ShotReviews volleyUnderOdds() const
    {
        const auto next = std::ranges::lower_bound(shotPositions_, position());
        const bool atTheEnd = game_ && game_->over() && position() == record().moveCount();
        if (atTheEnd || next == shotPositions_.end() || !review_->wantsOdds())
            return {};
        return reviewsBetween(*next - 1, *next);
    }

    std::shared_ptr<battleship::OddsCache> cache_;
    Seat seat_;                              ///< Under review. Between two people it follows the viewpoint.
    std::optional<battleship::Battle> game_; ///< Nothing if the battle never began.
    std::vector<int> shotPositions_;         ///< The position after each of that seat's shots.
    std::optional<int> retrying_;            ///< Which of those shots, until the replay moves on.
    WatersPanel* own_ = new WatersPanel(body().rules, WatersPanel::Side::Own);
    WatersPanel* enemy_ = new WatersPanel(body().rules, WatersPanel::Side::Enemy);
    MoveList* moves_ = nullptr;
    ReviewPanel* review_ = nullptr;
    FairPlayPanel* fairPlay_ = nullptr;
};

} // namespace

replay::ReplayPage* makeBattleshipReplay(const storage::Record& record, kit::Preferences& preferences,
                                         control::GameController& controller)
{
    return new BattleshipReplay(record, preferences, controller);
}

} // namespace gridfire::ui::battleship_view
