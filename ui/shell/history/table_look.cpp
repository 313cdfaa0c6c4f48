#include "ui/shell/history/table_look.h"

#include "ui/kit/theme/art.h"
#include "ui/shell/history/history_words.h"

#include <QHeaderView>
#include <QIconEngine>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace gridfire::ui::history {
namespace {

class RoomyCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(12, 12);
    }
};

/// Draws when asked, so that the icon follows the theme and the screen's scale.
class ArtIcon : public QIconEngine {
public:
    explicit ArtIcon(QString name) : name_(std::move(name)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        art_.draw(*painter, name_, rect);
    }

    QIconEngine* clone() const override { return new ArtIcon(name_); }

private:
    QString name_;
    kit::Art art_;
};

} // namespace

void giveTableLook(QTreeView& table)
{
    table.setItemDelegate(new RoomyCellDelegate(&table));
    table.setFrameShape(QFrame::NoFrame);
    table.setRootIsDecorated(false);
    table.setUniformRowHeights(true);
    table.setAlternatingRowColors(true);
    table.setAllColumnsShowFocus(true);
    table.header()->setStretchLastSection(false);
}

QIcon insigniaOf(const storage::Opponent& opponent)
{
    return QIcon(new ArtIcon(HistoryWords::profile(opponent).insignia));
}

QString plainToolTip(const QString& text)
{
    return "<nobr>" + text.toHtmlEscaped() + "</nobr>";
}

} // namespace gridfire::ui::history
