#include "ui/war/editor/palette.h"

#include "common/overloaded.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/maps/maps.h"

#include <QButtonGroup>
#include <QSpinBox>
#include <QToolButton>

namespace gridfire::ui::editor {
namespace {

war_view::Army armyIn(Seat seat)
{
    return war_view::armyOf(seat, Seat::First);
}

/// A road or a stream runs through the cell, and a bridge has both.
void paintSampleGround(QPainter& painter, const QRectF& square, const war::Brush& brush, const kit::Art& art)
{
    constexpr Cell kSample{4, 4};
    storage::MapFile sample = storage::blankMap();
    if (const auto* terrain = std::get_if<war::Terrain>(&brush)) {
        for (const int step : {-1, 1}) {
            if (war::kTerrainTable[*terrain].fast)
                sample.setup.map.set(kSample + Cell{step, 0}, war::Terrain::Road);
            if (*terrain == war::Terrain::Water || *terrain == war::Terrain::Bridge)
                sample.setup.map.set(kSample + Cell{0, step}, war::Terrain::Water);
        }
    }
    paint(sample.setup, kSample, brush, false);
    const QRectF cell = board::cellRect(kSample);
    painter.save();
    painter.setClipRect(square, Qt::IntersectClip);
    painter.translate(square.topLeft());
    painter.scale(square.width() / cell.width(), square.height() / cell.height());
    painter.translate(-cell.topLeft());
    war_view::paintGround(
        painter, {maps::overviewOf(sample, Seat::First), {}, art, war_view::Lettering::Pictures, {}, cell});
    painter.restore();
}

/// The brush's picture, with its name under it unless it is a piece.
class BrushButton : public QToolButton {
public:
    explicit BrushButton(const war::Brush& brush) : brush_(brush)
    {
        setText(brushName(brush));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFont(kit::scaledFont(font(), 0.88));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        return {kSide + 8, kSide + 8 + (named() ? fontMetrics().height() : 0)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        kit::SmoothPainter painter(this);
        kit::drawBox(painter, board::grownBy(rect(), -1.5), 6,
                     kit::withAlpha(theme.accent, isChecked()    ? 0.2
                                                  : underMouse() ? 0.1
                                                                 : 0),
                     isChecked() || hasFocus() ? QPen(theme.accent, hasFocus() ? 3 : 1.5) : Qt::NoPen);
        painter.setOpacity(isEnabled() ? 1 : 0.25);
        paintBrush(painter, QRect((width() - kSide) / 2, 5, kSide, kSide), brush_, art_);
        painter.setPen(theme.text);
        if (named())
            painter.drawText(rect().adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, text());
    }

private:
    static constexpr int kSide = 38;

    bool named() const
    {
        return !std::holds_alternative<war::UnitBrush>(brush_) &&
               !std::holds_alternative<war::BaseBrush>(brush_);
    }

    war::Brush brush_;
    kit::Art art_;
};

} // namespace

QString brushName(const war::Brush& brush)
{
    const QString name = std::visit(
        Overloaded{[](war::Terrain terrain) { return war_view::terrainName(terrain); },
                   [](war::VillageBrush) { return Palette::tr("Village"); },
                   [](war::Eraser) { return Palette::tr("Eraser"); },
                   [](war::BaseBrush base) { return baseName(armyIn(base.seat)); },
                   [](const war::UnitBrush& post) { return unitName(post.unit.type, armyIn(post.seat)); },
                   [](war::GoalBrush) { return Palette::tr("The goal’s cells"); }},
        brush);
    return name.left(1).toUpper() + name.mid(1);
}

void paintBrush(QPainter& painter, const QRectF& square, const war::Brush& brush, const kit::Art& art)
{
    std::visit(Overloaded{[&](war::Eraser) { art.draw(painter, "war/eraser", square); },
                          [&](war::BaseBrush base) { art.draw(painter, baseArt(armyIn(base.seat)), square); },
                          [&](const war::UnitBrush& post) {
                              art.draw(painter, unitArt(post.unit.type, armyIn(post.seat)), square);
                          },
                          [&](war::GoalBrush mark) { paintGoalFrame(painter, square, armyIn(mark.seat)); },
                          [&](const auto& /*ground*/) { paintSampleGround(painter, square, brush, art); }},
               brush);
}

Palette::Palette(MapDocument& document)
    : document_(document), buttons_(new QButtonGroup(this)), dugIn_(new QCheckBox(tr("Dug in"))),
      health_(new QSpinBox), mirrored_(new QCheckBox(tr("Symmetry"))),
      width_(new kit::Stepper(tr("Width"), war::kShortestMapSide, war::kLargestMap.width)),
      height_(new kit::Stepper(tr("Height"), war::kShortestMapSide, war::kLargestMap.height))
{
    setLayout(kit::makeColumn({makeGround(), makeArmies(), makeShape(), kit::Stretch{}}, {8}));

    buttons_->button(static_cast<int>(war::Terrain::Forest))->setChecked(true);
    mirrored_->setChecked(unevenCells(document.map().setup.map).empty());
    connect(buttons_, &QButtonGroup::idToggled, this, &Palette::refresh);
    connect(buttons_, &QButtonGroup::idToggled, this, &Palette::changed);
    connect(mirrored_, &QCheckBox::toggled, this, &Palette::changed);
    connect(&document, &MapDocument::changed, this, &Palette::refresh);
    refresh();
}

QAbstractButton* Palette::addBrush(const war::Brush& brush, QChar key)
{
    auto* button = new BrushButton(brush);
    button->setToolTip(key.isNull() ? button->text() : QString("%1 (%2)").arg(button->text(), key));
    buttons_->addButton(button, static_cast<int>(brushes_.size()));
    brushes_.emplace_back(brush, key);
    return button;
}

QGridLayout* Palette::makeGround()
{
    constexpr int kColumns = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    const auto add = [&](const war::Brush& brush, char key) {
        grid->addWidget(addBrush(brush, QChar(key)), grid->count() / kColumns, grid->count() % kColumns);
    };
    for (const war::Terrain terrain : war::kTerrains)
        add(terrain, terrain == war::Terrain::Plains ? 'P' : war::kTerrainTable[terrain].letter);
    add(war::VillageBrush{}, 'V');
    add(war::Eraser{}, 'X');
    return grid;
}

QGridLayout* Palette::makeArmies()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (const Seat seat : kSeats) {
        const int row = static_cast<int>(seat);
        grid->addWidget(addBrush(war::BaseBrush{seat}), row, 0);
        for (const war::UnitType type : war::kUnitTypes) {
            const int number = static_cast<int>(type) + 1;
            const QChar key = seat == Seat::First ? QChar('0' + number) : QChar();
            grid->addWidget(addBrush(war::UnitBrush{seat, {type}}, key), row, number);
        }
    }
    dugIn_->setToolTip(tr("A unit that is dug in never moves."));
    health_->setRange(1, 100);
    health_->setValue(100);
    health_->setSingleStep(10);
    health_->setSuffix(tr("% HP"));
    health_->setAccessibleName(tr("Health of new units"));
    grid->addWidget(dugIn_, 2, 0, 1, 3);
    grid->addWidget(health_, 2, 3, 1, -1);
    return grid;
}

QLayout* Palette::makeShape()
{
    mirrored_->setToolTip(tr("Each stroke is repeated for the other side, half a turn away."));
    QBoxLayout* size = kit::makeRow({{new QLabel(tr("Size:")), 1}, width_, new QLabel(" × "), height_});
    size->addStrut(width_->sizeHint().height() + 6);
    for (const kit::Stepper* side : {width_, height_}) {
        connect(side, &kit::Stepper::changed, this, [this] {
            const BoardSize chosen{width_->value(), height_->value()};
            document_.edit([chosen](storage::MapFile& map) { war::resize(map.setup, chosen); });
        });
    }
    return kit::makeColumn({mirrored_, size}, {2});
}

war::Brush Palette::brush() const
{
    if (goal_)
        return *goal_;
    war::Brush chosen = brushes_[buttons_->checkedId()].first;
    if (auto* post = std::get_if<war::UnitBrush>(&chosen)) {
        const int fullHp = document_.map().setup.rules.units[post->unit.type].hp;
        post->unit.dugIn = dugIn_->isChecked();
        if (health_->value() < health_->maximum())
            post->unit.hp = std::max(1, fullHp * health_->value() / health_->maximum());
    }
    return chosen;
}

void Palette::chooseByKey(Qt::Key key)
{
    beforeKey_ = buttons_->checkedId();
    for (QAbstractButton* button : buttons_->buttons()) {
        if (brushes_[buttons_->id(button)].second.unicode() == key && button->isEnabled())
            button->setChecked(true);
    }
}

void Palette::takeBackKey()
{
    buttons_->button(beforeKey_)->setChecked(true);
}

void Palette::chooseGoal(std::optional<war::GoalBrush> goal)
{
    goal_ = goal;
    emit changed();
}

void Palette::refresh()
{
    const war::Setup& setup = document_.map().setup;
    width_->setValue(setup.map.layout.size.width);
    height_->setValue(setup.map.layout.size.height);
    for (QAbstractButton* button : buttons_->buttons()) {
        const auto* post = std::get_if<war::UnitBrush>(&brushes_[buttons_->id(button)].first);
        button->setEnabled(post == nullptr || setup.rules.has(post->unit.type));
    }
    if (!buttons_->checkedButton()->isEnabled())
        buttons_->button(0)->setChecked(true);
    for (QWidget* option : QWidgetList{dugIn_, health_})
        option->setEnabled(std::holds_alternative<war::UnitBrush>(brushes_[buttons_->checkedId()].first));
}

} // namespace gridfire::ui::editor
