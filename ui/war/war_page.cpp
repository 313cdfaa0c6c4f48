#include "ui/war/war_page.h"

#include "ui/board/board_view.h"
#include "ui/kit/accessibility/held_focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/war/field/battle_effects.h"
#include "ui/war/panel/side_panel.h"
#include "ui/war/war_rules_text.h"
#include "war/rules/orders.h"

#include <QBoxLayout>

namespace gridfire::ui::war_view {
namespace {

constexpr int kWarPageMargin = 8;
constexpr kit::SwitchSetting kWarLogSetting{"war/log", false};

kit::StatusLine::Tone toneOf(Status::Mood mood)
{
    switch (mood) {
    case Status::Mood::Calm: break;
    case Status::Mood::Alarm: return kit::StatusLine::Tone::Enemy;
    case Status::Mood::Triumph: return kit::StatusLine::Tone::Success;
    }
    return kit::StatusLine::Tone::Player;
}

} // namespace

WarPage::WarPage(control::WarSeatView& seat, kit::Preferences& preferences, QWidget* parent)
    : kit::Page(parent), seat_(seat), preferences_(preferences), presenter_(seat, preferences),
      scene_(new BattlefieldScene(seat.observation().layout().size, preferences)),
      board_(new board::BoardView(scene_, tr("Battlefield"))), status_(new kit::StatusLine),
      panel_(new SidePanel(seat, presenter_.people())), input_(*this, *board_, *scene_, *panel_, presenter_)
{
    auto* field = new QWidget;
    auto* rows = new QVBoxLayout(field);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    rows->addWidget(status_);
    rows->addWidget(board_, 1);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(QMargins() + kWarPageMargin);
    columns->setSpacing(kWarPageMargin);
    columns->addStretch();
    columns->addWidget(field, 1);
    columns->addWidget(panel_);
    columns->addStretch();
    setFocusProxy(board_);
    setSidePanel(panel_);
    panel_->phases().setVisible(presenter_.board().rules.phases);

    connect(&presenter_, &WarPresenter::played, this, &WarPage::showMoment);
    connect(&presenter_, &WarPresenter::changed, this, &WarPage::showAll);
    connect(&presenter_, &WarPresenter::marksChanged, this, &WarPage::showMarks);
    connect(&presenter_, &WarPresenter::finished, this, [this] {
        showResult();
        // Later, since a seat hears of the last move before the record has it.
        QMetaObject::invokeMethod(this, &kit::Page::ended, Qt::QueuedConnection);
    });
    connect(&presenter_, &WarPresenter::refused, this, [this] { emit soundRequested(kit::Sound::Refused); });
    connect(&presenter_, &WarPresenter::cursorWanted, this, [this](Cell cell) {
        scene_->moveCursor(cell);
        kit::offerFocus(*board_);
    });
    connect(&panel_->orders(), &OrderBar::logToggled, this,
            [&preferences] { preferences.set(kWarLogSetting, !preferences.get(kWarLogSetting)); });
    connect(&panel_->shop(), &Shop::pointedChanged, this, &WarPage::showMarks);
    connect(&panel_->offer(), &OfferCard::accepted, &presenter_, &WarPresenter::acceptSurrender);
    connect(&panel_->offer(), &OfferCard::declined, this, [this] {
        board_->setFocus();
        presenter_.declineSurrender();
    });
    if (const GoalCard* goals = panel_->goals())
        connect(goals, &GoalCard::restartRequested, this, &kit::Page::restartRequested);

    scene_->setObservation(presenter_.board());
    const war::Observation& start = presenter_.board();
    scene_->placeCursor(start.layout().baseless[start.seat] && !start.units.empty() ? start.units.front().cell
                                                                                    : start.ownBase());
    scene_->pointAt(std::nullopt);
    if (presenter_.stage() == Stage::Over)
        showResult();
    showAll();
}

QString WarPage::rulesHtml() const
{
    return warRulesHtml(seat_.observation());
}

void WarPage::resizeEvent(QResizeEvent* /*event*/)
{
    shareWidth();
}

// The board takes all the height. The panel takes what width is left, and beyond its need the margins do.
void WarPage::shareWidth()
{
    const int tall = height() - 2 * kWarPageMargin - status_->heightForWidth(height());
    const int board = std::max(tall, board_->sizeWithin({width(), tall}).width());
    const int left = width() - board - 3 * kWarPageMargin;
    panel_->setRoom(std::min(left, panel_->roomyWidth()));
    status_->parentWidget()->setMaximumWidth(std::max(board, board_->minimumSizeHint().width()));
}

void WarPage::showMoment(const Moment& moment)
{
    scene_->setObservation(presenter_.board());
    if (moment.lastTakes.count() > 0 && preferences_.get(kit::kMotionSetting))
        playEffect(*scene_, moment.events.back(), moment.lastTakes);
    if (const auto sound = lastSoundOf(moment.events, presenter_.celebrating()))
        emit soundRequested(*sound);
}

void WarPage::showAll()
{
    const war::Observation view = presenter_.panel();
    panel_->overview().present(view);
    panel_->phases().setPhase(openPhase(view));
    panel_->villages().present(view);
    if (GoalCard* goals = panel_->goals())
        goals->present(view);
    panel_->shop().present(view, presenter_.marks().picked);
    panel_->orders().present(presenter_.controls(), preferences_.get(kWarLogSetting));
    panel_->setLogShown(preferences_.get(kWarLogSetting));
    panel_->offer().setVisible(presenter_.surrenderOffered());
    panel_->tips().present(presenter_.tip());
    panel_->log().present(presenter_.log());
    const Status status = presenter_.status();
    status_->say(status.headline, status.detail, toneOf(status.mood));
    showMarks();
}

void WarPage::showMarks()
{
    const Marks& marks = presenter_.marks();
    scene_->setMarks(marks);
    const std::optional<Cell> cell = scene_->pointedCell();
    if (const auto& offer = panel_->shop().pointed(); offer && !cell)
        return panel_->footnote().present(factsOf(presenter_.board(), offer->type),
                                          offer->button->whatsThis(), {});
    // A forecast needs the room.
    const bool carded = cell && !marks.attack && marks.volley.empty();
    panel_->footnote().present(carded ? factsAt(presenter_.board(), *cell) : std::nullopt,
                               presenter_.inspection(), presenter_.caption());
}

void WarPage::showResult()
{
    panel_->showSummary(new WarSummary(seat_.observation(), seat_.armyValueByRound(), presenter_.people()));
}

} // namespace gridfire::ui::war_view
