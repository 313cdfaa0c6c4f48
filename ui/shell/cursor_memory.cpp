#include "ui/shell/cursor_memory.h"

#include "ui/board/board_view.h"
#include "ui/kit/widgets/page.h"

namespace gridfire::ui::shell {

void CursorMemory::follow(kit::Page& page)
{
    following_ = std::make_unique<QObject>();
    const QMetaObject* kind = page.metaObject();
    std::vector<Cell>& cursors = cursors_[kind];
    std::size_t index = 0;
    for (const board::BoardView* view : page.findChildren<board::BoardView*>()) {
        board::BoardScene& scene = view->boardScene();
        if (index == cursors.size())
            cursors.push_back(scene.cursorCell());
        else if (cursors[index] != scene.cursorCell())
            scene.placeCursor(cursors[index]);
        connect(&scene, &board::BoardScene::cursorMoved, following_.get(),
                [&cursors, index](Cell cell) { cursors[index] = cell; });
        ++index;
    }
    connect(&page, &kit::Page::outdated, following_.get(), [this, kind] {
        following_.reset();
        cursors_.erase(kind);
    });
}

void CursorMemory::forget()
{
    following_.reset();
    cursors_.clear();
}

} // namespace gridfire::ui::shell
