#pragma once

#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/sound.h"
#include "ui/war/field/field_painter.h"

#include <QVariantAnimation>

#include <chrono>

class QTimer;

namespace gridfire::ui::war_view {

/// Plain letters in place of the drawings.
inline constexpr kit::SwitchSetting kSymbolsSetting{"war/symbols", false};

/// Draws any observation of State of War, and whatever marks it is given. On its own it is read-only.
class BattlefieldScene : public board::BoardScene {
    Q_OBJECT

public:
    BattlefieldScene(BoardSize map, const kit::Preferences& preferences);

    const war::Observation& observation() const { return view_; }
    void setObservation(const war::Observation& view);
    const Marks& marks() const { return marks_; }
    void setMarks(Marks marks);

    /// Slides the unit that now stands on `to` in from `from`. The next observation cuts that short.
    void glide(Cell from, Cell to, std::chrono::milliseconds duration);

    bool gliding() const { return glideAnimation_.state() == QAbstractAnimation::Running; }

    /// The step towards the edge of the pointed cell that the mouse is at. None in its middle, and for the
    /// keys.
    Cell pointedSide() const { return pointedCell() == sideOf_ ? side_ : Cell(); }

    QString describe(Cell cell) const override;

signals:
    void pointedSideChanged();
    /// The mouse has left the unit on which its button went down.
    void dragBegan();
    void dropped(gridfire::Cell cell);
    /// A drag that began on no unit of the player's, or with Shift.
    void boxDrawn(gridfire::CellSet cells);
    void shiftClicked(gridfire::Cell cell);
    void controlClicked(gridfire::Cell cell);
    void unitDoubleClicked(gridfire::Cell cell);

protected:
    void drawGround(QPainter& painter) override;
    QColor gridColour() const override { return fieldColours().grid; }
    bool marksCursorCell() const override { return true; } // Under the pieces.

    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    /// What the left button is doing. A unit is activated at once, and any other cell only if no box follows.
    enum class Gesture { None, OnUnit, Dragging, OnGround, Boxing };

    void repaintCells(const CellSet& cells);
    void setGlide(std::optional<Glide> glide);
    void prepareArtAt(qreal zoom);
    void followMouse(QPointF point);
    void setBox(const QRectF& box);
    FieldPicture picture(const QRectF& exposed) const;

    war::Observation view_;
    Marks marks_;
    Lettering lettering_ = Lettering::Pictures;
    std::optional<Glide> glide_;
    QVariantAnimation glideAnimation_;
    Gesture gesture_ = Gesture::None;
    bool pressedOnUnit_ = false; ///< The last time, which a double click may follow.
    QRectF box_;
    QTimer* preparing_ = nullptr;
    Cell side_;
    std::optional<Cell> sideOf_;
};

/// Plays the animation that goes with an event, if it has one. The scene already shows its result.
/// A step or a shot takes `duration`; damage lingers while play goes on.
void playEffect(BattlefieldScene& scene, const war::SeenEvent& event, std::chrono::milliseconds duration);

/// Of events that are shown at once, only the last sound is heard. `celebrated` is for the end of the game.
std::optional<kit::Sound> lastSoundOf(const war::SeenEvents& events, bool celebrated);

} // namespace gridfire::ui::war_view
