#include "ui/friends/nearby_list.h"

#include "ui/friends/plans.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace gridfire::ui::friends {

NearbyList::NearbyList(FriendGames games)
    : games_(std::move(games)), browser_(linkSchemes(games_)), list_(new QListWidget)
{
    list_->setAccessibleName(tr("Nearby games"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setMinimumHeight(5 * fontMetrics().lineSpacing());
    list_->setSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(kit::makeLabel(list_->accessibleName(), kit::TextRole::Muted));
    column->addWidget(list_);
    connect(&browser_, &net::nearby::Browser::changed, this, &NearbyList::refresh);
    connect(list_, &QListWidget::activated, this, [this](const QModelIndex& index) {
        list_->item(index.row())->setSelected(true);
        emit activated();
    });
    hide();
}

std::optional<net::nearby::Game> NearbyList::chosen() const
{
    const QList<QListWidgetItem*> items = list_->selectedItems();
    return items.isEmpty() ? std::nullopt : std::optional(listed_.at(list_->row(items.first())));
}

QLabel* NearbyList::makeExplanation()
{
    QLabel* label = kit::makeLabel({}, kit::TextRole::Muted);
    const auto explain = [this, label] {
        label->setText(browser_.unavailable()
                           ? tr("Nearby games cannot be listed, because Avahi is not running here. An "
                                "invitation works all the same.")
                           : tr("A game that is hosted on your local network appears here by itself."));
    };
    explain();
    connect(&browser_, &net::nearby::Browser::changed, label, explain);
    return label;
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
    list_->clear();
    listed_ = browser_.games();
    for (const net::nearby::Game& game : listed_) {
        list_->addItem(describe(game));
        if (game == before)
            list_->setCurrentRow(list_->count() - 1);
    }
    // A game that goes must not take the keyboard with it.
    setVisible(!listed_.empty() || list_->hasFocus());
}

} // namespace gridfire::ui::friends
