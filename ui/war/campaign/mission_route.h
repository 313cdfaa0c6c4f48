#pragma once

#include "ui/kit/theme/art.h"
#include "war/campaign/progress.h"

#include <QListWidget>

namespace gridfire::ui::campaign {

/// The missions as stops on a winding road, each with its map and medal. To the keys and to a screen reader
/// it is a list.
class MissionRoute : public QListWidget {
    Q_OBJECT

public:
    MissionRoute();

    void present(const storage::Progress& progress);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    QRectF stopOf(int mission) const;
    void paintStop(QPainter& painter, int mission) const;

    kit::Art art_;
    storage::Progress progress_;
    std::vector<war::Observation> maps_;
};

} // namespace gridfire::ui::campaign
