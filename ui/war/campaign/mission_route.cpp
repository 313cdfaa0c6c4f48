#include "ui/war/campaign/mission_route.h"

#include "ui/kit/widgets/widgets.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/map_preview.h"
#include "ui/war/words/goal_words.h"
#include "war/campaign/missions.h"
#include "war/record/body.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace gridfire::ui::campaign {

MissionRoute::MissionRoute()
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

void MissionRoute::present(const storage::Progress& progress)
{
    progress_ = progress;
    for (int mission = 1; mission <= storage::kMissionCount; ++mission) {
        const storage::Record scenario = storage::missionScenario(mission);
        const QString title = war_view::scenarioTitle(scenarioNotesOf(scenario)->title, mission);
        const QString state =
            progress.open(mission) ? war_view::medalName(progress.medal(mission)) : tr("locked");
        maps_.push_back(war_view::previewOf(scenario.body.as<storage::WarBody>().setup));
        auto* stop = new QListWidgetItem(title, this);
        stop->setData(Qt::AccessibleTextRole, title + ", " + state);
        stop->setToolTip(title);
    }
}

// Each mission is an upright strip of the list, and its stop lies high or low in that by turns.
void MissionRoute::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    for (int row = 0; row < count(); ++row)
        item(row)->setSizeHint({viewport()->width() / count(), viewport()->height()});
}

QModelIndex MissionRoute::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    return QListWidget::moveCursor(action == MoveDown ? MoveRight
                                   : action == MoveUp ? MoveLeft
                                                      : action,
                                   modifiers);
}

QRectF MissionRoute::stopOf(int mission) const
{
    const QRectF strip = visualItemRect(item(mission - 1));
    QRectF stop(0, 0, strip.width() - 6, std::min(strip.width() - 6, 0.42 * strip.height()));
    stop.moveCenter({strip.center().x(), strip.height() * (mission % 2 == 0 ? 0.25 : 0.66)});
    return stop;
}

void MissionRoute::paintEvent(QPaintEvent* /*event*/)
{
    const kit::Theme& theme = kit::currentTheme();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int mission = 2; mission <= count(); ++mission) {
        const QPointF from = stopOf(mission - 1).center();
        const QPointF to = stopOf(mission).center();
        QPainterPath road(from);
        road.quadTo({from.x(), to.y()}, to);
        painter.strokePath(road, progress_.open(mission) ? QPen(theme.accent, 4)
                                                         : QPen(theme.border, 4, Qt::DotLine, Qt::RoundCap));
    }
    for (int mission = 1; mission <= count(); ++mission)
        paintStop(painter, mission);
}

void MissionRoute::paintStop(QPainter& painter, int mission) const
{
    const kit::Theme& theme = kit::currentTheme();
    const QRectF stop = stopOf(mission);
    const bool chosen = mission == currentRow() + 1;
    const bool open = progress_.open(mission);
    painter.setPen(QPen(chosen ? theme.accent : theme.border, chosen ? 3 : 1));
    painter.setBrush(chosen && hasFocus() ? kit::blend(theme.panel, theme.accent, 0.2) : theme.panel);
    painter.drawRoundedRect(stop, 8, 8);
    const QRectF map = board::grownBy(stop, -3);
    war_view::paintMapPicture(painter, map, maps_[mission - 1], art_);
    if (!open && !chosen)
        painter.fillRect(map, kit::withAlpha(theme.panel, 0.4));

    const qreal side = 0.42 * stop.height();
    QRectF badge(stop.left() + 2, stop.bottom() - 0.6 * side, side, side);
    const QRectF disc = board::grownBy(badge, -0.12 * side);
    painter.setPen(QPen(theme.panel, 1.5));
    painter.setBrush(open ? theme.accent : theme.mutedText);
    painter.drawEllipse(disc);
    QFont digits = kit::scaledFont(font(), 1, QFont::Bold);
    digits.setPixelSize(qCeil(0.42 * side));
    painter.setFont(digits);
    painter.setPen(theme.onAccent);
    painter.drawText(disc, Qt::AlignCenter, QString::number(mission));
    badge.moveRight(stop.right() - 2);
    art_.draw(painter, open ? war_view::medalArt(progress_.medal(mission)) : "medals/locked", badge);
}

} // namespace gridfire::ui::campaign
