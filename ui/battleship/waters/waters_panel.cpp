#include "ui/battleship/waters/waters_panel.h"

#include "ui/kit/widgets/widgets.h"

#include <QLabel>

namespace gridfire::ui::battleship_view {
namespace {

constexpr int kPanelGap = 6;

} // namespace

WatersPanel::WatersPanel(const battleship::Rules& rules, Side side, QWidget* parent)
    : QWidget(parent), title_(kit::makeLabel(side == Side::Own ? tr("Your fleet") : tr("Enemy waters"),
                                             kit::TextRole::Heading)),
      scene_(new WatersScene(rules)), view_(new board::BoardView(scene_, title_->text(), this)),
      roster_(new FleetRoster(rules, this))
{
    title_->setParent(this);
    // Tools find a board by its name, so the title must not answer to it too.
    title_->setAccessibleName(tr("Title"));
    roster_->setAccessibleName(side == Side::Own ? tr("Your ships afloat") : tr("Enemy ships afloat"));
}

void WatersPanel::showPicture(WatersPicture picture)
{
    roster_->showLosses(picture.shots);
    view_->setAccessibleDescription(roster_->accessibleDescription());
    scene_->show(std::move(picture));
}

QSize WatersPanel::minimumSizeHint() const
{
    const QSize board =
        scene_->sceneRect().size().scaled(view_->minimumSizeHint(), Qt::KeepAspectRatio).toSize();
    const int width =
        std::max({board.width(), title_->sizeHint().width(), roster_->minimumSizeHint().width()});
    return {width, title_->sizeHint().height() + board.height() + kPanelGap + roster_->heightForWidth(width)};
}

void WatersPanel::resizeEvent(QResizeEvent* /*event*/)
{
    const QRectF drawing = scene_->sceneRect();
    const int titleHeight = title_->sizeHint().height();
    const auto boardFor = [&](int rosterHeight) {
        const QSize room(width(), height() - titleHeight - kPanelGap - rosterHeight);
        return drawing.size()
            .scaled(room, Qt::KeepAspectRatio)
            .toSize()
            .expandedTo(view_->minimumSizeHint() / 4);
    };
    // The title and the roster line up with the grid, not with its row numbers, as far as they fit.
    const auto gridLeft = [&](QSize board) {
        return (width() - board.width()) / 2 + qRound(-drawing.left() * board.width() / drawing.width());
    };
    const int rosterWidth = std::max(width() - gridLeft(boardFor(roster_->heightForWidth(width()))),
                                     std::min(width(), roster_->columnWidth()));
    const int rosterHeight = roster_->heightForWidth(rosterWidth);
    const QSize board = boardFor(rosterHeight);
    const int left = std::min(gridLeft(board), width() - rosterWidth);
    const int top = std::max(0, (height() - titleHeight - board.height() - kPanelGap - rosterHeight) / 2);

    const int titleLeft = std::min(gridLeft(board), width() - title_->sizeHint().width());
    title_->setGeometry(titleLeft, top, width() - titleLeft, titleHeight);
    view_->setGeometry({QPoint((width() - board.width()) / 2, top + titleHeight), board});
    roster_->setGeometry(left, view_->geometry().bottom() + kPanelGap, rosterWidth, rosterHeight);
}

} // namespace gridfire::ui::battleship_view
