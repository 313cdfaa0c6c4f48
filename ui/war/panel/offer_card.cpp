#include "ui/war/panel/offer_card.h"

#include "ui/kit/widgets/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace gridfire::ui::war_view {

OfferCard::OfferCard(QWidget* parent) : kit::Card(parent)
{
    QLabel* terms = kit::makeLabel(tr("The enemy offers to surrender. Accepting is a full win."));
    QPushButton* accept = kit::makeMainButton(tr("&Accept"));
    auto* decline = new QPushButton(tr("&Play on"));
    for (QPushButton* button : {accept, decline})
        button->setAccessibleDescription(terms->text());
    connect(accept, &QPushButton::clicked, this, &OfferCard::accepted);
    connect(decline, &QPushButton::clicked, this, &OfferCard::declined);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 5, 10, 7);
    grid->setSpacing(5);
    grid->addWidget(terms, 0, 0, 1, 2);
    grid->addWidget(accept, 1, 0);
    grid->addWidget(decline, 1, 1);
}

} // namespace gridfire::ui::war_view
