#include "ui/kit/widgets/boxes.h"

#include <QWidget>

namespace gridfire::ui::kit {
namespace {

QBoxLayout* fillBox(QBoxLayout* box, std::initializer_list<BoxItem> items, const BoxRoom& room)
{
    if (room.spacing)
        box->setSpacing(*room.spacing);
    if (room.margins)
        box->setContentsMargins(*room.margins);
    for (const BoxItem& item : items)
        item.addTo(*box);
    return box;
}

} // namespace

BoxItem::BoxItem(QWidget* widget, int stretch, Qt::Alignment alignment)
    : addTo([=](QBoxLayout& box) {
          if (widget != nullptr)
              box.addWidget(widget, stretch, alignment);
      })
{
}

BoxItem::BoxItem(QLayout* layout, int stretch)
    : addTo([=](QBoxLayout& box) { box.addLayout(layout, stretch); })
{
}

BoxItem::BoxItem(Stretch stretch) : addTo([=](QBoxLayout& box) { box.addStretch(stretch.factor); }) {}

BoxItem::BoxItem(Gap gap) : addTo([=](QBoxLayout& box) { box.addSpacing(gap.pixels); }) {}

QBoxLayout* makeRow(std::initializer_list<BoxItem> items, const BoxRoom& room)
{
    return fillBox(new QHBoxLayout, items, room);
}

QBoxLayout* makeColumn(std::initializer_list<BoxItem> items, const BoxRoom& room)
{
    return fillBox(new QVBoxLayout, items, room);
}

QWidget* makePane(QLayout* layout)
{
    auto* pane = new QWidget;
    pane->setLayout(layout);
    return pane;
}

} // namespace gridfire::ui::kit
