#pragma once

#include "common/cell.h"

#include <QObject>

#include <map>
#include <memory>
#include <vector>

namespace gridfire::ui::kit {
class Page;
}

namespace gridfire::ui::shell {

/// Keeps the boards' cursors while a page is away or is being rebuilt.
class CursorMemory : public QObject {
public:
    /// Puts the cursors where the last page of this class had them, and follows them from here on. They are
    /// forgotten when the page is outdated, since its next showing may be for the other player.
    void follow(kit::Page& page);
    void forget();

private:
    std::map<const QMetaObject*, std::vector<Cell>> cursors_;
    std::unique_ptr<QObject> following_; ///< Holds the connections to the page on show.
};

} // namespace gridfire::ui::shell
