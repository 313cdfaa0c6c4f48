#include "ui/kit/widgets/move_log.h"

#include "ui/kit/theme/theme.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridfire::ui::kit {
namespace {

constexpr int kSideRole = Qt::UserRole;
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
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(theme.accent, 2));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 3, 3);
        }
        painter->setPen(side == MoveLog::Side::Neither ? theme.mutedText : theme.text);
        painter->drawText(option.rect.adjusted(kMarkerWidth, 1, 0, 0), Qt::TextWordWrap,
                          index.data().toString());

        painter->translate(option.rect.left() + 6, option.rect.top() + 1 + option.fontMetrics.height() / 2.0);
        painter->setPen(Qt::NoPen);
        painter->setBrush(side == MoveLog::Side::Player ? theme.accent : theme.danger);
        if (side == MoveLog::Side::Player)
            painter->drawEllipse(QPointF(), 3.5, 3.5);
        else if (side == MoveLog::Side::Enemy)
            painter->drawPolygon(QPolygonF{{-4, -3.5}, {4, -3.5}, {0, 4}});
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = log_->viewport()->width();
        if (std::exchange(measuredFor_, {width, option.font}) != std::pair(width, option.font))
            heights_.clear();
        const QString line = index.data().toString();
        int& height = heights_[line];
        if (height == 0)
            height = option.fontMetrics.boundingRect({0, 0, width - kMarkerWidth, 0}, Qt::TextWordWrap, line)
                         .height() +
                     3;
        return {width, height};
    }

private:
    const MoveLog* log_;
    // The view asks for every line's size whenever one is added, and shaping text is slow.
    mutable std::pair<int, QFont> measuredFor_;
    mutable QHash<QString, int> heights_;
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

void MoveLog::append(const QString& line, Side side)
{
    auto* entry = new QListWidgetItem(line);
    entry->setData(kSideRole, static_cast<int>(side));
    addItem(entry);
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
