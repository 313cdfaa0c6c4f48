#pragma once

#include <QBoxLayout>

#include <functional>
#include <optional>

namespace gridfire::ui::kit {

/// Empty room that takes its share of whatever is left over.
struct Stretch {
    int factor = 0;
};
/// Empty room of a fixed size.
struct Gap {
    int pixels = 0;
};

/// One thing in a row or a column. A null widget is left out.
struct BoxItem {
    // NOLINTBEGIN(*-explicit-*): a row is written as a plain list of its things.
    BoxItem(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {});
    BoxItem(QLayout* layout, int stretch = 0);
    BoxItem(Stretch stretch);
    BoxItem(Gap gap);
    // NOLINTEND(*-explicit-*)

    std::function<void(QBoxLayout&)> addTo;
};

/// What is not given is left to the style.
struct BoxRoom {
    std::optional<int> spacing;
    std::optional<QMargins> margins;
};

QBoxLayout* makeRow(std::initializer_list<BoxItem> items, const BoxRoom& room = {});
QBoxLayout* makeColumn(std::initializer_list<BoxItem> items, const BoxRoom& room = {});

/// A bare widget that holds the layout.
QWidget* makePane(QLayout* layout);

} // namespace gridfire::ui::kit
