#include "ui/battleship/waters/waters_panel.h"

#include "ui/battleship/waters/fleet_tally.h"
#include "ui/battleship/waters/sea_painter.h"
#include "ui/kit/widgets/widgets.h"

#include <QCoreApplication>

namespace gridfire::ui::battleship_view {

constexpr int kPanelGap = 4;

/// Whose waters these are, and a tag in the colour of the board's frame: "Fire here".
class WatersTitle : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WatersTitle)

public:
    using QWidget::QWidget;

    void setText(const QString& text)
    {
        if (std::exchange(text_, text) == text)
            return;
        setAccessibleDescription(text);
        update();
    }

    void setRole(WatersRole role)
    {
        if (std::exchange(role_, role) != role)
            update();
    }

    QSize sizeHint() const override { return {0, QFontMetrics(titleFont()).height() + 4}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        kit::SmoothPainter painter(this);
        int room = width();
        if (role_ != WatersRole::Idle) {
            painter.setFont(kit::scaledFont(font(), 1, QFont::Bold));
            const QString words = role_ == WatersRole::Target ? tr("Fire here") : tr("Under fire");
            const int length = painter.fontMetrics().horizontalAdvance(words) + height();
            if (length < 2 * width() / 3) {
                const QRectF tag(width() - length - 2, 0, length, height());
                kit::drawBox(painter, tag, tag.height() / 2, colourOf(role_));
                painter.setPen(kit::inkOn(colourOf(role_)));
                painter.drawText(tag, Qt::AlignCenter, words);
                room -= length + 8;
            }
        }
        painter.setFont(titleFont());
        painter.setPen(kit::currentTheme().text);
        painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text_, Qt::ElideRight, room));
    }

private:
    QFont titleFont() const { return kit::scaledFont(font(), 1.2, QFont::Bold); }

    QString text_;
    WatersRole role_ = WatersRole::Idle;
};

WatersPanel::WatersPanel(const battleship::Rules& rules, Side side)
    : title_(new WatersTitle(this)), scene_(new WatersScene(rules)),
      view_(new board::BoardView(scene_, {}, this)), tally_(new FleetTally(rules, this))
{
    // Tools find a board by its name, so the title must not answer to it too.
    title_->setAccessibleName(tr("Title"));
    setSide(side);
    connect(scene_, &WatersScene::seenChanged, this, [this] { tally_->showLosses(scene_->seen()); });
    connect(scene_, &WatersScene::cellsChanged, this, [this] { describeLosses(scene_->picture()); });
}

void WatersPanel::showLosses(const WatersPicture& picture)
{
    tally_->showLosses(picture);
    describeLosses(picture);
}

void WatersPanel::describeLosses(const WatersPicture& picture)
{
    tally_->setAccessibleDescription(FleetTally::describe(picture));
    view_->setAccessibleDescription(tally_->accessibleDescription());
}

void WatersPanel::setSide(Side side, const QString& title)
{
    const QString name = side == Side::Own ? tr("Your fleet") : tr("Enemy waters");
    view_->setAccessibleName(name);
    tally_->setAccessibleName(side == Side::Own ? tr("Your ships afloat") : tr("Enemy ships afloat"));
    title_->setText(title.isEmpty() ? name : title);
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
