#include "ui/battleship/waters/waters_panel.h"

#include "ui/battleship/waters/fleet_tally.h"
#include "ui/battleship/waters/waters_title.h"

namespace gridfire::ui::battleship_view {
namespace {

constexpr int kPanelGap = 4;

} // namespace

WatersPanel::WatersPanel(const battleship::Rules& rules, Side side, QWidget* parent)
    : QWidget(parent), title_(new WatersTitle(this)), scene_(new WatersScene(rules)),
      view_(new board::BoardView(scene_, {}, this)), tally_(new FleetTally(rules, this))
{
    // Tools find a board by its name, so the title must not answer to it too.
    title_->setAccessibleName(tr("Title"));
    setSide(side);
    connect(scene_, &WatersScene::seenChanged, this, [this] { tally_->showLosses(scene_->seen()); });
    connect(scene_, &WatersScene::cellsChanged, this, [this] {
        tally_->setAccessibleDescription(FleetTally::describe(scene_->picture()));
        view_->setAccessibleDescription(tally_->accessibleDescription());
    });
}

void WatersPanel::setSide(Side side)
{
    const QString name = side == Side::Own ? tr("Your fleet") : tr("Enemy waters");
    if (view_->accessibleName() == name)
        return;
    view_->setAccessibleName(name);
    tally_->setAccessibleName(side == Side::Own ? tr("Your ships afloat") : tr("Enemy ships afloat"));
    setTitle(givenTitle_);
}

void WatersPanel::setTitle(const QString& title)
{
    givenTitle_ = title;
    title_->setText(title.isEmpty() ? view_->accessibleName() : title);
}

void WatersPanel::setRole(WatersRole role)
{
    title_->setRole(role);
    scene_->setRole(role);
    view_->viewport()->setCursor(role == WatersRole::Target ? Qt::CrossCursor : Qt::ArrowCursor);
}

// The title and the tally line up with the grid, not with its row numbers.
int WatersPanel::gridLeft(QSize board) const
{
    return qRound(-scene_->sceneRect().left() * board.width() / scene_->sceneRect().width());
}

int WatersPanel::trimHeight(QSize board) const
{
    const int width = std::max(board.width(), view_->minimumSizeHint().width()) - gridLeft(board);
    return title_->sizeHint().height() + kPanelGap + tally_->heightForWidth(width);
}

// A narrower board may wrap its tally, which takes more of the height.
QSize WatersPanel::boardWithin(QSize room) const
{
    const auto fitted = [&](int trim) {
        const QSize left = (room - QSize(0, trim)).expandedTo(view_->minimumSizeHint() / 4);
        return view_->sizeWithin(left);
    };
    int trim = trimHeight(fitted(0));
    while (trimHeight(fitted(trim)) > trim)
        trim = trimHeight(fitted(trim));
    return fitted(trim);
}

QSize WatersPanel::sizeWithin(QSize room) const
{
    const QSize board = boardWithin(room);
    return {std::max(board.width(), view_->minimumSizeHint().width()), board.height() + trimHeight(board)};
}

QSize WatersPanel::minimumSizeHint() const
{
    const QSize board =
        scene_->sceneRect().size().scaled(view_->minimumSizeHint(), Qt::KeepAspectRatio).toSize();
    return {view_->minimumSizeHint().width(), board.height() + trimHeight(board)};
}

void WatersPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const QSize board = boardWithin(size());
    QRect used({}, sizeWithin(size()).boundedTo(size()));
    used.moveTo((width() - used.width()) / 2, (height() - used.height()) / 2);
    const int left = used.left() + gridLeft(board);
    const int across = used.width() - gridLeft(board);

    title_->setGeometry(left, used.top(), across, title_->sizeHint().height());
    view_->setGeometry({QPoint(used.left(), used.top() + title_->height()), board});
    tally_->setGeometry(left, view_->y() + board.height() + kPanelGap, across,
                        tally_->heightForWidth(across));
}

} // namespace gridfire::ui::battleship_view
