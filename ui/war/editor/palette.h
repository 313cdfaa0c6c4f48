#pragma once

#include "ui/board/board_scene.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/stepper.h"
#include "ui/war/editor/map_document.h"
#include "war/maps/drawing.h"

#include <QCheckBox>

class QButtonGroup;
class QGridLayout;
class QSpinBox;

namespace gridfire::ui::editor {

class FairnessBar;

// A brush of the palette belongs to the first seat if it is the player's, whichever seat that is.

QString brushName(const war::Brush& brush);
/// A cell as the brush would leave it.
void paintBrush(QPainter& painter, const QRectF& square, const war::Brush& brush, const kit::Art& art);

/// The brushes, the symmetry and the map's size.
class Palette : public QWidget {
    Q_OBJECT

public:
    explicit Palette(MapDocument& document);

    war::Brush brush() const;
    bool mirrored() const { return mirrored_->isChecked(); }
    /// A terrain's letter, or the number that a unit has in the shop.
    void chooseByKey(Qt::Key key);
    void takeBackKey();
    /// While there is one, it is the brush.
    void chooseGoal(std::optional<war::GoalBrush> goal);

signals:
    void changed();

private:
    QAbstractButton* addBrush(const war::Brush& brush, QChar key = {});
    QGridLayout* makeGround();
    QGridLayout* makeArmies();
    QLayout* makeShape();
    void refresh();

    MapDocument& document_;
    std::vector<std::pair<war::Brush, QChar>> brushes_; ///< By their ids in `buttons_`, with their keys.
    QButtonGroup* buttons_;
    std::optional<war::GoalBrush> goal_;
    int beforeKey_ = 0;
    QCheckBox* dugIn_;
    QSpinBox* health_;
    QCheckBox* mirrored_;
    kit::Stepper* width_;
    kit::Stepper* height_;
};

/// What the brushes paint on: the battlefield with the fog lifted, and over it the brush, the faults and
/// where the fighting was. It follows the map for as long as that keeps its size.
board::BoardScene* makeEditorScene(MapDocument& document, Palette& brushes, const FairnessBar& fairness,
                                   const kit::Preferences& preferences);

} // namespace gridfire::ui::editor
