#include "ui/shell/replay/transport_button.h"

#include "ui/kit/theme/theme.h"

#include <QPainter>

namespace gridfire::ui::replay {

TransportButton::TransportButton(Symbol symbol, QWidget* parent) : QPushButton(parent), symbol_(symbol)
{
    setFocusPolicy(Qt::TabFocus); // A click leaves the arrow keys with the slider.
    setAutoRepeat(symbol == Symbol::Previous || symbol == Symbol::Next);
    setSymbol(symbol);
}

void TransportButton::setSymbol(Symbol symbol)
{
    symbol_ = symbol;
    const auto label = [this](const QString& name, Qt::Key key) {
        setAccessibleName(name);
        setToolTip(QString("%1 (%2)").arg(name, QKeySequence(key).toString(QKeySequence::NativeText)));
    };
    switch (symbol) {
    case Symbol::Start: label(tr("To the start"), Qt::Key_Home); break;
    case Symbol::Previous: label(tr("Previous move"), Qt::Key_Left); break;
    //: Starts a replay running, as on a video player.
    case Symbol::Play: label(tr("Play"), Qt::Key_Space); break;
    case Symbol::Pause: label(tr("Pause"), Qt::Key_Space); break;
    case Symbol::Next: label(tr("Next move"), Qt::Key_Right); break;
    case Symbol::End: label(tr("To the end"), Qt::Key_End); break;
    }
    update();
}

QSize TransportButton::sizeHint() const
{
    const int side = QPushButton::sizeHint().height();
    return {side * 5 / 4, side};
}

void TransportButton::paintEvent(QPaintEvent* event)
{
    QPushButton::paintEvent(event);
    const QColor ink = isEnabled() ? kit::currentTheme().text : kit::currentTheme().border;
    const qreal unit = height() / 32.0;
    const bool backwards = symbol_ == Symbol::Start || symbol_ == Symbol::Previous;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(backwards ? -unit : unit, unit);
    painter.setPen(QPen(ink, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);

    const QPolygonF chevron{{-2.5, -5}, {2.5, 0}, {-2.5, 5}};
    switch (symbol_) {
    case Symbol::Previous:
    case Symbol::Next: painter.drawPolyline(chevron); break;
    case Symbol::Start:
    case Symbol::End:
        painter.drawPolyline(chevron.translated(-2.5, 0));
        painter.drawLine(5, -5, 5, 5);
        break;
    case Symbol::Play: painter.drawPolygon(QPolygonF{{-3.5, -5}, {5, 0}, {-3.5, 5}}); break;
    case Symbol::Pause:
        painter.drawRect(-4, -5, 1, 10);
        painter.drawRect(3, -5, 1, 10);
        break;
    }
}

} // namespace gridfire::ui::replay
