#include "ui/shell/history/archive_page.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"

#include <QHeaderView>
#include <QStackedLayout>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace gridfire::ui::history {
namespace {

class RoomyCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        // Where text may wrap, a cell asks for the width of one line and the height of two.
        QStyleOptionViewItem oneLine = option;
        oneLine.features &= ~QStyleOptionViewItem::WrapText;
        const int lines = option.features.testFlag(QStyleOptionViewItem::WrapText) ? 2 : 1;
        return (QStyledItemDelegate::sizeHint(oneLine, index) + QSize(12, 12))
            .expandedTo({0, lines * option.fontMetrics.lineSpacing() + 6});
    }
};

} // namespace

ArchivePage::ArchivePage(const QString& title, const QString& dataFolder)
    : history_(dataFolder), header_(kit::makeRow({{kit::makeLabel(title, kit::TextRole::Title), 1}})),
      middle_(new QStackedLayout), back_(new kit::BackButton(this)),
      footer_(kit::makeRow({back_, kit::Stretch()})),
      headline_(kit::makeLabel({}, kit::TextRole::Heading, Qt::AlignCenter)),
      detail_(kit::makeLabel({}, kit::TextRole::Muted, Qt::AlignCenter))
{
    setAccessibleName(title);
    setLayout(kit::makeColumn({header_, {middle_, 1}, footer_}, {.margins = QMargins(10, 8, 10, 6)}));
    middle_->addWidget(new kit::Card(kit::makeColumn({kit::Stretch(), headline_, detail_, kit::Stretch()})));
}

void ArchivePage::load()
{
    showNotice({}, tr("Reading your games…"));
    job_.run([history = history_](const std::stop_token& stop) { return history.games(stop); },
             [this](std::vector<storage::GameSummary> games) { takeGames(std::move(games)); });
}

void ArchivePage::setBody(QWidget* body)
{
    middle_->addWidget(body);
}

void ArchivePage::showBody()
{
    middle_->setCurrentIndex(1);
    setAccessibleDescription({});
}

void ArchivePage::showNotice(const QString& headline, const QString& detail)
{
    headline_->setText(headline);
    detail_->setText(detail);
    middle_->setCurrentIndex(0);
    setAccessibleDescription((headline + ' ' + detail).trimmed());
}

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

QString plainToolTip(const QString& text)
{
    return "<nobr>" + text.toHtmlEscaped() + "</nobr>";
}

} // namespace gridfire::ui::history
