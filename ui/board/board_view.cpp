#include "ui/board/board_view.h"

#include "ui/board/keys.h"
#include "ui/kit/accessibility/focus.h"

#include <QKeyEvent>
#include <QTimer>
#include <QtMath>

#include <algorithm>
#include <span>

namespace gridfire::ui::board {
namespace {

constexpr QMargins kViewMargins{1, 1, 1, 1};
constexpr qreal kRoundingError = 0.01;
/// On a big screen a change to the whole ground, as of the weather, sweeps over it in several frames.
constexpr qreal kGroundPixelsPerFrame = 130'000;

} // namespace

BoardView::BoardView(BoardScene* scene, const QString& name, QWidget* parent)
    : QGraphicsView(scene, parent), scene_(scene), typer_(scene->board())
{
    installAccessibleBoard();
    scene->setParent(this);
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(false); // Files dropped on a board are the window's business.
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    connect(scene, &QGraphicsScene::sceneRectChanged, this, &BoardView::fit);
    connect(scene, &BoardScene::groundChanged, this, &BoardView::dropGround);
    connect(scene, &BoardScene::groundChangedAt, this, [this](Cell cell) {
        if (std::ranges::find(staleCells_, cell) != staleCells_.end())
            return;
        staleCells_.push_back(cell);
        if (staleCells_.size() <= cellsPerFrame())
            scene_->update(cellRect(cell));
    });
    connect(scene, &BoardScene::cursorMoved, this, &BoardView::reportCursor);
}

QRect BoardView::viewportRect(Cell cell) const
{
    return viewportTransform().mapRect(cellRect(cell)).toRect();
}

QSize BoardView::sizeHint() const
{
    return minimumSizeHint();
}

QSize BoardView::minimumSizeHint() const
{
    return {200, 200};
}

// A cell is a whole number of the screen's pixels, so that one picture of a mark fits every cell.
qreal BoardView::zoomWithin(QSize room) const
{
    const qreal most = std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height());
    const qreal cellAtZoomOne = kCellSide * devicePixelRatio();
    return std::max(1, qFloor(most * cellAtZoomOne)) / cellAtZoomOne;
}

QSize BoardView::sizeWithin(QSize room) const
{
    const QSizeF drawn = sceneRect().size() * zoomWithin(room.shrunkBy(kViewMargins));
    return QSize(qCeil(drawn.width()), qCeil(drawn.height())).grownBy(kViewMargins);
}

void BoardView::fit()
{
    const qreal zoom = zoomWithin(viewport()->size().shrunkBy(kViewMargins));
    setTransform(QTransform::fromScale(zoom, zoom));
    dropGround();
}

void BoardView::dropGround()
{
    ground_ = {};
    viewport()->update();
}

std::size_t BoardView::cellsPerFrame() const
{
    const qreal side = kCellSide * transform().m11() * devicePixelRatio();
    return static_cast<std::size_t>(qCeil(kGroundPixelsPerFrame / (side * side)));
}

// Not CacheBackground, which cannot take blit()'s fast path.
void BoardView::drawBackground(QPainter* painter, const QRectF& /*exposed*/)
{
    const QTransform toDevice = viewportTransform().inverted() * painter->deviceTransform();
    const QRect covered =
        grownBy(toDevice.mapRect(QRectF(viewport()->rect())), -kRoundingError).toAlignedRect();
    const QTransform toGround =
        painter->deviceTransform() * QTransform::fromTranslate(-covered.x(), -covered.y());
    if (ground_.size() != covered.size()) {
        ground_ = QPixmap(covered.size());
        ground_.fill(palette().color(viewport()->backgroundRole()));
        paintGround(ground_.rect(), toGround);
        staleCells_.clear();
    }
    renewStaleCells(toGround);
    kit::blit(*painter, covered.topLeft(), ground_);
}

void BoardView::paintGround(const QRect& pixels, const QTransform& toGround)
{
    QPainter canvas(&ground_);
    canvas.setFont(font());
    canvas.setClipRect(pixels);
    canvas.setTransform(toGround);
    scene_->drawBoard(canvas);
}

void BoardView::renewStaleCells(const QTransform& toGround)
{
    const auto due = [this] {
        return std::span(staleCells_).first(std::min(staleCells_.size(), cellsPerFrame()));
    };
    for (const Cell cell : due()) {
        const QRectF square = toGround.mapRect(cellRect(cell));
        paintGround({square.topLeft().toPoint(), square.size().toSize()}, toGround);
    }
    staleCells_.erase(staleCells_.begin(), staleCells_.begin() + std::ssize(due()));
    for (const Cell cell : due())
        scene_->update(cellRect(cell));
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    fit();
}

void BoardView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    dropGround();
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const bool command =
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    event->setAccepted(!command && (navigate(*event) || act(*event) || type(*event)));
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    noteKeyboardInUse(false);
    QGraphicsView::mousePressEvent(event);
}

// Kept on the window, where Qt keeps it for Tab, so that the next page's board knows too.
void BoardView::noteKeyboardInUse(bool inUse)
{
    window()->setAttribute(Qt::WA_KeyboardFocusChange, inUse);
    scene_->setCursorShown(inUse);
}

bool BoardView::navigate(const QKeyEvent& event)
{
    Cell cell = scene_->cursorCell();
    switch (event.key()) {
    case Qt::Key_Left: --cell.x; break;
    case Qt::Key_Right: ++cell.x; break;
    case Qt::Key_Up: --cell.y; break;
    case Qt::Key_Down: ++cell.y; break;
    case Qt::Key_Home: cell.x = 0; break;
    case Qt::Key_End: cell.x = scene_->board().width - 1; break;
    default: return false;
    }
    typer_.reset();
    noteKeyboardInUse(true);
    scene_->moveCursor(cell);
    return true;
}

bool BoardView::act(const QKeyEvent& event)
{
    const int key = event.key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (!enter && key != Qt::Key_Menu && key != Qt::Key_Escape)
        return false;
    typer_.reset();
    if (event.isAutoRepeat())
        return true;
    if (key != Qt::Key_Escape)
        noteKeyboardInUse(true);
    if (key == Qt::Key_Escape)
        emit scene_->cancelled();
    else if (key == Qt::Key_Menu || event.modifiers().testFlag(Qt::ShiftModifier))
        emit scene_->cellActivatedSecondary(scene_->cursorCell());
    else
        emit scene_->cellActivated(scene_->cursorCell());
    return true;
}

// A letter can be both a command and a column: R on a wide board, or the same key as Cyrillic К. It acts at
// once, and is taken back if a row number follows.
bool BoardView::type(const QKeyEvent& event)
{
    const QString text = event.text();
    if (const auto cell = text.size() == 1 ? typer_.type(typedCharacter(event)) : std::nullopt) {
        if (std::exchange(letterTaken_, false))
            scene_->takeBackKey();
        noteKeyboardInUse(true);
        scene_->moveCursor(*cell);
        return true;
    }
    const bool taken = scene_->handleKey(latinKey(event));
    if (!text.isEmpty())
        letterTaken_ = taken;
    return taken;
}

void BoardView::focusInEvent(QFocusEvent* event)
{
    QGraphicsView::focusInEvent(event);
    scene_->setCursorShown(window()->testAttribute(Qt::WA_KeyboardFocusChange));
    if (scene_->cursorShown() &&
        (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        scene_->moveCursor(scene_->cursorCell());
    // Qt reports the focus on the whole board after this event; the cell has to have the last word.
    QTimer::singleShot(0, this, &BoardView::reportCursor);
}

void BoardView::reportCursor()
{
    if (hasFocus())
        kit::reportFocus();
}

void BoardView::focusOutEvent(QFocusEvent* event)
{
    QGraphicsView::focusOutEvent(event);
    if (!underMouse())
        scene_->pointAt(std::nullopt);
    scene_->setCursorShown(false);
}

void BoardView::leaveEvent(QEvent* event)
{
    QGraphicsView::leaveEvent(event);
    scene_->pointAt(std::nullopt);
}

void BoardView::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        dropGround();
}

} // namespace gridfire::ui::board
