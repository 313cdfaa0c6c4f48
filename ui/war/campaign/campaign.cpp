#include "war/campaign/campaign.h"

#include "ui/kit/accessibility/focus.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/history/archive_page.h"
#include "ui/shell/main_window.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/map_preview.h"
#include "ui/war/war_module.h"
#include "ui/war/words/words.h"
#include "war/play/new_game.h"

#include <QListWidget>
#include <QPainterPath>
#include <QtMath>

namespace gridfire::ui::war_view {
namespace {

/// The missions as stops on a winding road, each with its map and medal. To the keys and to a screen reader
/// it is a list.
class MissionRoute : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(MissionRoute)

public:
    MissionRoute()
    {
        setAccessibleName(tr("Missions"));
        setFrameShape(QFrame::NoFrame);
        setFlow(LeftToRight);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setMinimumHeight(150);
        viewport()->setAutoFillBackground(false);
        connect(this, &QListWidget::currentRowChanged, viewport(), qOverload<>(&QWidget::update));
    }

    void present(const storage::Progress& progress)
    {
        progress_ = progress;
        for (int mission = 1; mission <= storage::kMissionCount; ++mission) {
            const storage::Record scenario = storage::missionScenario(mission);
            const QString title = scenarioTitle(scenarioNotesOf(scenario)->title, mission);
            const QString state = progress.open(mission) ? medalName(progress.medal(mission)) : tr("locked");
            maps_.push_back(previewOf(scenario.body.as<storage::WarBody>().setup));
            auto* stop = new QListWidgetItem(title, this);
            stop->setData(Qt::AccessibleTextRole, title + ", " + state);
            stop->setToolTip(title);
        }
    }

protected:
    // Each mission is an upright strip of the list, and its stop lies high or low in that by turns.
    void resizeEvent(QResizeEvent* event) override
    {
        QListWidget::resizeEvent(event);
        for (int row = 0; row < count(); ++row)
            item(row)->setSizeHint({viewport()->width() / count(), viewport()->height()});
    }

    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override
    {
        return QListWidget::moveCursor(action == MoveDown ? MoveRight
                                       : action == MoveUp ? MoveLeft
                                                          : action,
                                       modifiers);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        kit::SmoothPainter painter(viewport());
        for (int mission = 2; mission <= count(); ++mission) {
            const QPointF from = stopOf(mission - 1).center();
            const QPointF to = stopOf(mission).center();
            QPainterPath road(from);
            road.quadTo({from.x(), to.y()}, to);
            painter.strokePath(road, progress_.open(mission)
                                         ? QPen(theme.accent, 4)
                                         : QPen(theme.border, 4, Qt::DotLine, Qt::RoundCap));
        }
        for (int mission = 1; mission <= count(); ++mission)
            paintStop(painter, mission);
    }

private:
    QRectF stopOf(int mission) const
    {
        const QRectF strip = visualItemRect(item(mission - 1));
        QRectF stop(0, 0, strip.width() - 6, std::min(strip.width() - 6, 0.42 * strip.height()));
        stop.moveCenter({strip.center().x(), strip.height() * (mission % 2 == 0 ? 0.25 : 0.66)});
        return stop;
    }

    void paintStop(QPainter& painter, int mission) const
    {
        const kit::Theme& theme = kit::currentTheme();
        const QRectF stop = stopOf(mission);
        const bool chosen = mission == currentRow() + 1;
        const bool open = progress_.open(mission);
        const QColor fill = chosen && hasFocus() ? kit::blend(theme.panel, theme.accent, 0.2) : theme.panel;
        kit::drawBox(painter, stop, 8, fill, QPen(chosen ? theme.accent : theme.border, chosen ? 3 : 1));
        const QRectF map = board::grownBy(stop, -3);
        paintMapPicture(painter, map, maps_[mission - 1], art_);
        if (!open && !chosen)
            painter.fillRect(map, kit::withAlpha(theme.panel, 0.4));

        const qreal side = 0.42 * stop.height();
        QRectF badge(stop.left() + 2, stop.bottom() - 0.6 * side, side, side);
        const QRectF disc = board::grownBy(badge, -0.12 * side);
        kit::drawDisc(painter, disc.center(), disc.width() / 2, open ? theme.accent : theme.mutedText,
                      QPen(theme.panel, 1.5));
        QFont digits = kit::scaledFont(font(), 1, QFont::Bold);
        digits.setPixelSize(qCeil(0.42 * side));
        painter.setFont(digits);
        painter.setPen(theme.onAccent);
        painter.drawText(disc, Qt::AlignCenter, QString::number(mission));
        badge.moveRight(stop.right() - 2);
        art_.draw(painter, open ? medalArt(progress_.medal(mission)) : "medals/locked", badge);
    }

    kit::Art art_;
    storage::Progress progress_;
    std::vector<war::Observation> maps_;
};

/// The route of the missions, over the ground, briefing, goal, opponent and medals of the chosen one.
class CampaignPage : public history::ArchivePage {
    Q_DECLARE_TR_FUNCTIONS(CampaignPage)

public:
    explicit CampaignPage(shell::MainWindow& window)
        : ArchivePage(tr("Campaign"), window.controller().dataFolder()),
          open_(kit::makeLink(tr("Open a scenario…"))), play_(kit::makeMainButton(tr("Play", "start a game")))
    {
        const auto war =
            window.controller().autosave().displacedBy(control::newRecord(control::WarOptions()));
        if (const auto game = war ? storage::summarise(*war->record) : std::nullopt; game && game->scenario)
            unfinished_ = scenarioOf(*game)->mission;
        title_->setWordWrap(true);
        map_->setMinimumSize(120, 120);
        QBoxLayout* texts =
            kit::makeColumn({kit::Stretch{}, title_, briefing_, goal_, terms_, kit::Stretch{}});
        card_->setLayout(kit::makeRow({{map_, 1}, {texts, 1}}, {16, QMargins(12, 12, 14, 12)}));
        setBody(kit::makePane(
            kit::makeColumn({{route_, 2}, {kit::makeScrollArea(card_), 3}}, {.margins = QMargins()})));
        header().addWidget(count_);
        footer().addWidget(open_);
        footer().addWidget(play_);
        play_->setMinimumWidth(12 * fontMetrics().height());
        play_->setEnabled(false);
        setFocusProxy(&backButton());

        const auto play = [this, &window, war] {
            if (unfinished_ == chosenMission())
                window.launcher().resume(war->key);
            else if (play_->isEnabled())
                startMission(window, chosenMission());
        };
        connect(route_, &QListWidget::currentRowChanged, this, &CampaignPage::showChosen);
        connect(route_, &QListWidget::itemActivated, this, play);
        kit::onClick(play_, this, play);
        kit::onClick(open_, this, [&window] { window.files().askToOpen(); });
        load();
    }

private:
    void takeGames(std::vector<storage::GameSummary> games) override
    {
        progress_ = storage::Progress(games);
        route_->present(progress_);
        int won = 0;
        int gold = 0;
        for (int mission = 1; mission <= storage::kMissionCount; ++mission) {
            won += progress_.won(mission) ? 1 : 0;
            gold += progress_.medal(mission) == storage::Medal::Gold ? 1 : 0;
        }
        count_->setText(tr("Won: %1 of %2. Gold: %3.").arg(won).arg(storage::kMissionCount).arg(gold));
        route_->setCurrentRow(std::min(unfinished_.value_or(progress_.next()), storage::kMissionCount) - 1);
        showBody();
        kit::orderTabs(*this, {route_, play_, open_, &backButton()});
        if (focusWidget() == &backButton())
            route_->setFocus();
    }

    int chosenMission() const { return route_->currentRow() + 1; }

    void showChosen()
    {
        const storage::Record mission = storage::missionScenario(chosenMission());
        const auto& body = mission.body.as<storage::WarBody>();
        QStringList goals;
        for (const war::Goal& goal : body.setup.scenario->sides.first.goals)
            goals << describeGoal(goal);
        title_->setText(scenarioTitle(body.notes->title, body.notes->mission));
        map_->present(body.setup);
        briefing_->setText(localText(body.notes->briefing));
        goal_->setText(goals.join('\n'));
        terms_->setText(QStringList{
            tr("Opponent: %1").arg(opponents::profileOf(mission.seats.second, Seat::Second).name),
            describePar(*body.notes, storage::Medal::Silver), describePar(*body.notes, storage::Medal::Gold)}
                            .join('\n'));
        card_->setAccessibleDescription(
            QStringList{title_->text(), briefing_->text(), goal_->text(), terms_->text()}.join('\n'));

        const bool continuing = unfinished_ == chosenMission();
        play_->setEnabled(continuing || progress_.open(chosenMission()));
        play_->setText(continuing           ? tr("Continue")
                       : play_->isEnabled() ? tr("Play", "start a game")
                                            : tr("Win mission %1 first").arg(chosenMission() - 1));
        play_->setAccessibleDescription(card_->accessibleDescription());
    }

    std::optional<int> unfinished_; ///< The mission that waits to be continued.
    storage::Progress progress_;
    MissionRoute* route_ = new MissionRoute;
    kit::Card* card_ = new kit::Card;
    QLabel* title_ = kit::makeLabel({}, kit::TextRole::Title);
    MapPreview* map_ = new MapPreview;
    QLabel* briefing_ = kit::makeLabel({});
    QLabel* goal_ = kit::makeLabel({}, kit::TextRole::LongHeading);
    QLabel* terms_ = kit::makeLabel({}, kit::TextRole::Muted);
    QLabel* count_ = kit::makeLabel({}, kit::TextRole::Caption);
    QPushButton* open_;
    QPushButton* play_;
};

} // namespace

void showCampaign(shell::MainWindow& window)
{
    window.navigator().showPage([&window] { return new CampaignPage(window); });
}

void startMission(shell::MainWindow& window, int mission)
{
    window.launcher().askToStart(
        control::newScenarioRecord(storage::missionScenario(mission), window.launcher().givenSeed()));
}

} // namespace gridfire::ui::war_view
