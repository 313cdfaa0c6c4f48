#include "ui/friends/nearby_list.h"

#include "ui/friends/plans.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace gridfire::ui::friends {

NearbyList::NearbyList(FriendGames games)
    : games_(std::move(games)), browser_(linkSchemes(games_)), list_(new QListWidget),
      notice_(kit::makeLabel({}, kit::TextRole::Muted))
{
    list_->setAccessibleName(tr("Nearby games"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    list_->setSpacing(2);
    notice_->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(list_);
    column->addWidget(notice_);
    connect(&browser_, &net::nearby::Browser::changed, this, &NearbyList::refresh);
    connect(list_, &QListWidget::itemSelectionChanged, this, &NearbyList::choiceChanged);
    connect(list_, &QListWidget::activated, this, [this](const QModelIndex& index) {
        list_->item(index.row())->setSelected(true);
        emit activated();
    });
    refresh();
}

std::optional<net::nearby::Game> NearbyList::chosen() const
{
    const QList<QListWidgetItem*> items = list_->selectedItems();
    return items.isEmpty() ? std::nullopt : std::optional(listed_.at(list_->row(items.first())));
}

void NearbyList::chooseNone()
{
    list_->clearSelection();
}

QString NearbyList::describe(const net::nearby::Game& listing) const
{
    QStringList words{listing.name};
    for (const FriendGame* game : games_) {
        const OtherProgram* program = game->otherProgram();
        if (program != nullptr && program->scheme() == listing.service)
            words << program->name();
        else if (listing.service == net::kScheme && listing.kind == game->keyword())
            words << game->title();
    }
    return (words << listing.address).join(" · ");
}

void NearbyList::refresh()
{
    const auto before = chosen();
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        listed_ = browser_.games();
        for (const net::nearby::Game& game : listed_) {
            list_->addItem(describe(game));
            if (game == before)
                list_->setCurrentRow(list_->count() - 1);
        }
    }
    // A game that goes must not take the keyboard with it.
    list_->setVisible(!listed_.empty() || list_->hasFocus());
    notice_->setVisible(listed_.empty());
    notice_->setText(browser_.unavailable()
                         ? tr("Nearby games cannot be listed, because Avahi is not running here. An "
                              "invitation works all the same.")
                         : tr("None yet. A game that is hosted on your local network will appear here."));
    if (chosen() != before)
        emit choiceChanged();
}

} // namespace gridfire::ui::friends
