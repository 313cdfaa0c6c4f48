#include "ui/kit/widgets/move_log.h"

#include "ui/kit/theme/art.h"

#include <QApplication>
#include <QResizeEvent>
#include <QScrollBar>
#include <QStaticText>
#include <QStyledItemDelegate>
#include <QtMath>

#include <memory>

namespace gridfire::ui::kit {
namespace {

constexpr int kSideRole = Qt::UserRole;
constexpr int kStressRole = Qt::UserRole + 1;
constexpr int kMarkerWidth = 14;

class LogLineDelegate : public QStyledItemDelegate {
public:
    explicit LogLineDelegate(MoveLog* log) : QStyledItemDelegate(log), log_(log) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const auto side = static_cast<MoveLog::Side>(index.data(kSideRole).toInt());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_HasFocus))
            drawBox(*painter, option.rect.adjusted(1, 1, -1, -1), 3, Qt::NoBrush, QPen(theme.accent, 2));
        const QColor sideColour = side == MoveLog::Side::Player ? theme.accent : theme.danger;
        const bool quiet = side == MoveLog::Side::Neither || stressOf(index) == MoveLog::Stress::Quiet;
        painter->setPen(quiet                                        ? theme.mutedText
                        : stressOf(index) == MoveLog::Stress::Strong ? sideColour
                                                                     : theme.text);
        painter->setFont(fontOf(option, index));
        painter->drawStaticText(option.rect.topLeft() + QPoint(kMarkerWidth, 1), shaped(option, index));

        painter->translate(option.rect.left() + 6, option.rect.top() + 1 + option.fontMetrics.height() / 2.0);
        if (side == MoveLog::Side::Player)
            drawDisc(*painter, {}, 3.5, sideColour);
        else if (side == MoveLog::Side::Enemy)
            drawPolygon(*painter, QPolygonF{{-4, -3.5}, {4, -3.5}, {0, 4}}, sideColour);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {log_->viewport()->width(), qCeil(shaped(option, index).size().height()) + 3};
    }

    void forget(const QString& words) { lines_.remove(words); }

private:
    static MoveLog::Stress stressOf(const QModelIndex& index)
    {
        return static_cast<MoveLog::Stress>(index.data(kStressRole).toInt());
    }

    static QFont fontOf(const QStyleOptionViewItem& option, const QModelIndex& index)
    {
        QFont font = option.font;
        font.setBold(stressOf(index) >= MoveLog::Stress::Bold);
        return font;
    }

    const QStaticText& shaped(const QStyleOptionViewItem& option, const QModelIndex& index) const
    {
        const int width = log_->viewport()->width();
        if (std::exchange(shapedFor_, {width, option.font}) != std::pair(width, option.font))
            lines_.clear();
        const QString words = index.data().toString();
        QStaticText& line = lines_[words];
        if (line.text().isEmpty()) {
            line.setText(words);
            line.setTextFormat(Qt::PlainText);
            QTextOption wrapping;
            wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            line.setTextOption(wrapping);
            line.setTextWidth(width - kMarkerWidth);
            line.prepare({}, fontOf(option, index));
        }
        return line;
    }

    const MoveLog* log_;
    // The view measures and paints every line again whenever one is added, and shaping text is slow.
    mutable std::pair<int, QFont> shapedFor_;
    mutable QHash<QString, QStaticText> lines_;
};

} // namespace

MoveLog::MoveLog(QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Log"));
    setItemDelegate(new LogLineDelegate(this));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    setResizeMode(Adjust);
    setWordWrap(true);
    // The focus is drawn on the current line, so that has to be one in view.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget*, const QWidget* now) {
        if (now == this && !viewport()->rect().intersects(visualRect(currentIndex())))
            selectionModel()->setCurrentIndex(indexAt({1, 1}), QItemSelectionModel::NoUpdate);
    });
    // Scrolling when the range grows, not on each line, lays a long log out once.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int bottom) { verticalScrollBar()->setValue(bottom); });
}

void MoveLog::append(const QString& line, Side side, Stress stress)
{
    auto* entry = new QListWidgetItem(line);
    entry->setData(kSideRole, static_cast<int>(side));
    entry->setData(kStressRole, static_cast<int>(stress));
    addItem(entry);
}

void MoveLog::removeOldest()
{
    const std::unique_ptr<QListWidgetItem> oldest(takeItem(0));
    static_cast<LogLineDelegate*>(itemDelegate())->forget(oldest->text());
}

// A list that wraps lays every line out again a moment after any resize, though only the width matters.
void MoveLog::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() == event->oldSize().width())
        updateGeometries();
    else
        QListWidget::resizeEvent(event);
}

QSize MoveLog::sizeHint() const
{
    return minimumSizeHint();
}

QSize MoveLog::minimumSizeHint() const
{
    return {10 * fontMetrics().averageCharWidth(), 2 * fontMetrics().lineSpacing()};
}

} // namespace gridfire::ui::kit
