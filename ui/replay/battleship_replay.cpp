#include "ui/replay/battleship_replay.h"

#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/sea_painter.h"
#include "ui/board/layer.h"
#include "ui/kit/widgets/percent.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/replay/fair_play_panel.h"
#include "ui/replay/move_list.h"
#include "ui/replay/review_panel.h"
#include "ui/replay/review_words.h"
#include "ui/replay/side_tabs.h"
#include "ui/replay/transport.h"

#include <QBoxLayout>
#include <QPainter>

#include <numeric>

namespace gridfire::ui::replay {

BattleshipReplay::BattleshipReplay(const storage::Record& record, const kit::Preferences& preferences,
                                   std::shared_ptr<battleship::OddsCache> cache)
    : ReplayPage(record, preferences), cache_(std::move(cache)), seat_(viewingSeat(record.seats)),
      game_(storage::replay(body())),
      own_(new battleship_view::WatersPanel(body().rules, battleship_view::WatersPanel::Side::Own)),
      enemy_(new battleship_view::WatersPanel(body().rules, battleship_view::WatersPanel::Side::Enemy))
{
    for (int move = 0; move < record.moveCount(); ++move) {
        if (body().moves[move].seat == seat_)
            shotPositions_.insert(shotPositions_.end(), body().moves[move].targets.size(), move + 1);
    }
    if (game_)
        shotPositions_.resize(game_->hitMapOf(seat_).shots().size());
    // The odds are small print, so the enemy's waters get more of the room.
    stage().addWidget(own_, 6);
    stage().addWidget(enemy_, 8);
    enemy_->scene().addItem(
        new board::Layer(enemy_->scene().sceneRect(), [this](QPainter& painter, const QRectF&) {
            drawShot(painter);
            drawMistakes(painter);
        }));
    own_->view().setFocusPolicy(Qt::TabFocus);
    enemy_->view().setFocusPolicy(Qt::TabFocus);
    if (game_)
        stage().addWidget(makeTabs(), 6);
    open(game_ && game_->over());
}

QWidget* BattleshipReplay::makeTabs()
{
    auto* tabs = new SideTabs;
    review_ = new ReviewPanel;
    if (const auto winner = game_->winner())
        review_->setOutcome(ReviewWords::outcome(record().seats, *winner));
    moves_ = new MoveList;
    tabs->add(tr("Review"), review_);
    tabs->add(tr("Moves"), moves_);
    if (!isPerson(record().seats[opponentOf(seat_)])) {
        fairPlay_ = new FairPlayPanel(record(), opponentOf(seat_), cache_);
        tabs->add(tr("Fair play"), fairPlay_);
        connect(fairPlay_, &FairPlayPanel::checked, this,
                [this](const QString& finding) { status().say(tr("Fair play"), finding); });
    }
    listMoves();

    connect(moves_, &MoveList::chosen, &transport(), &Transport::seek);
    connect(review_, &ReviewPanel::shotChosen, this,
            [this](int shot) { transport().seek(shotPositions_[shot - 1]); });
    connect(review_, &ReviewPanel::wantsOddsChanged, this, &BattleshipReplay::refresh);
    connect(review_, &ReviewPanel::reviewed, this, [this] {
        listMoves();
        refresh();
    });
    return tabs;
}

void BattleshipReplay::openAtFirstMistake()
{
    if (review_ != nullptr)
        review_->openAtFirstMistake();
}

void BattleshipReplay::listMoves()
{
    std::vector<MoveList::Line> lines;
    std::vector<int> mistakes;
    for (const battleship::Event& event : game_->events()) {
        const int after = static_cast<int>(lines.size()) + 1;
        const bool own = event.seat == seat_;
        QString text = battleship_view::BattleshipWords::logLine(body().rules, event, seat_);
        if (const auto* shot = own && !event.isSurrender() ? reviewBy(after) : nullptr) {
            //: %1 is a line of the log, "You: B7, miss", and %2 is a percentage.
            text = (shot->mistake ? tr("%1 (%2, mistake)") : tr("%1 (%2)"))
                       .arg(text, kit::percentText(shot->chance));
            if (shot->mistake)
                mistakes.push_back(after);
        }
        lines.push_back({text, own ? kit::MoveLog::Side::Player : kit::MoveLog::Side::Enemy, after});
    }
    moves_->setLines(std::move(lines));
    transport().setFlags(mistakes);
}

std::vector<int> BattleshipReplay::stops() const
{
    std::vector<int> every(record().moveCount() + 1);
    std::iota(every.begin(), every.end(), 0);
    return every;
}

int BattleshipReplay::firedBy(int position) const
{
    return static_cast<int>(std::ranges::upper_bound(shotPositions_, position) - shotPositions_.begin());
}

const battleship::ShotReview* BattleshipReplay::reviewBy(int position) const
{
    const int fired = firedBy(position);
    return fired > 0 && review_->review() ? &review_->review()->shots[fired - 1] : nullptr;
}

bool BattleshipReplay::justFired() const
{
    return std::ranges::binary_search(shotPositions_, position());
}

const battleship::ShotReview* BattleshipReplay::shotUnderOdds() const
{
    if (review_ == nullptr || !review_->review() || !review_->wantsOdds())
        return nullptr;
    const auto shot = std::ranges::lower_bound(shotPositions_, position());
    return shot == shotPositions_.end() ? nullptr : reviewBy(*shot);
}

void BattleshipReplay::present()
{
    if (!game_) {
        own_->showPicture({battleship::HitMap(body().rules), battleship::toFleet(body().fleets[seat_])});
        enemy_->showPicture({battleship::HitMap(body().rules)});
        status().say(tr("Not finished."), tr("This game was left while the ships were being placed."));
        return;
    }
    const battleship::Game now = game_->rewoundTo(position());
    showBoards(now);
    showStatus(now);
    moves_->light(position());
    review_->markShot(firedBy(position()));
    if (revealed())
        review_->start(game_->battle(), seat_, cache_);
    if (fairPlay_ != nullptr && revealed())
        fairPlay_->reveal();
}

void BattleshipReplay::showBoards(const battleship::Game& now)
{
    const auto watersOf = [&](Seat owner, Viewpoint blind) {
        const Seat shooter = opponentOf(owner);
        battleship_view::WatersPicture picture{now.hitMapOf(shooter), std::nullopt,
                                               battleship_view::latestVolley(now.events(), shooter)};
        if (viewpoint() != blind)
            picture.fleet = now.setup().fleets[owner];
        return picture;
    };
    own_->showPicture(watersOf(seat_, Viewpoint::Opponent));

    battleship_view::WatersPicture enemy = watersOf(opponentOf(seat_), Viewpoint::Own);
    if (const battleship::ShotReview* shot = shotUnderOdds()) {
        enemy.odds = shot->odds;
        if (justFired()) {
            // The map as it stood too, so that the chosen cell keeps its figure. drawShot() adds the answer.
            enemy.shots = game_->rewoundTo(position() - 1).hitMapOf(seat_);
            enemy.volley = 0;
            if (kit::percentText(shot->chance) != kit::percentText(shot->bestChance))
                enemy.hints = {shot->bestCell};
        }
    }
    enemy_->showPicture(std::move(enemy));
}

void BattleshipReplay::showStatus(const battleship::Game& now)
{
    if (now.events().empty()) {
        const auto levelOf = [this](Seat seat) {
            const auto level = storage::skillOf<battleship::Level>(record().seats[seat]);
            return level ? std::optional(battleship_view::BattleshipWords::name(*level)) : std::nullopt;
        };
        introduce(battleship_view::BattleshipWords::name(battleship::presetOf(body().rules)), levelOf(seat_),
                  levelOf(opponentOf(seat_)));
        return;
    }
    const battleship::Event& event = now.events().back();
    const battleship::ShotReview* shot = justFired() ? reviewBy(position()) : nullptr;
    QStringList remarks;
    if (now.over())
        remarks << (now.winner() == seat_ ? tr("You won.") : tr("You lost."));
    else if (position() == record().moveCount())
        remarks << tr("The game was left here.");
    if (shot != nullptr)
        remarks << ReviewWords::verdict(*shot);
    else if (const battleship::ShotReview* next = shotUnderOdds())
        remarks << tr("The odds are those before your shot at %1.").arg(board::cellName(next->shot.cell));
    status().say(battleship_view::BattleshipWords::logLine(body().rules, event, seat_), remarks.join(' '),
                 event.seat == seat_ ? kit::StatusLine::Tone::Player : kit::StatusLine::Tone::Enemy);
}

void BattleshipReplay::animate()
{
    const battleship::Event& event = game_->events()[position() - 1];
    for (const battleship::Shot& shot : event.shots)
        (event.seat == seat_ ? enemy_ : own_)->scene().animate(shot);
}

void BattleshipReplay::drawShot(QPainter& painter) const
{
    if (!justFired() || shotUnderOdds() == nullptr)
        return;
    const battleship::Shot& shot = shotUnderOdds()->shot;
    const QRectF square = board::cellRect(shot.cell);
    battleship_view::SeaPainter sea(painter, enemy_->scene().art());
    painter.setPen(QPen(Qt::black, 5));
    painter.drawRoundedRect(square.adjusted(2.5, 2.5, -2.5, -2.5), 7, 7);
    sea.recentShot(shot.cell, true);

    // The answer in miniature, on a corner of the cell.
    constexpr qreal kMiniature = 0.42;
    painter.save();
    painter.translate(square.topLeft() - QPointF(4, 4));
    painter.scale(kMiniature, kMiniature);
    painter.fillRect(board::cellRect({0, 0}), kit::currentTheme().deepSea);
    sea.mark(shot.answer == battleship::Answer::Miss ? battleship::Mark::Miss : battleship::Mark::Hit,
             {0, 0});
    painter.restore();
}

void BattleshipReplay::drawMistakes(QPainter& painter) const
{
    if (reviewBy(position()) == nullptr)
        return;
    // A warning triangle, in the colours of a road sign in every theme.
    const QPolygonF sign{{0, -9}, {9, 7}, {-9, 7}};
    for (int index = 0; index < firedBy(position()); ++index) {
        const battleship::ShotReview& shot = review_->review()->shots[index];
        if (!shot.mistake)
            continue;
        const QPointF centre = board::cellRect(shot.shot.cell).topRight() + QPointF(-5, 5);
        painter.setPen(QPen(Qt::white, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(QColor(0xc62828));
        painter.drawPolygon(sign.translated(centre));
        painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre + QPointF(0, -3), centre + QPointF(0, 1));
        painter.drawPoint(centre + QPointF(0, 4.4));
    }
}

} // namespace gridfire::ui::replay
