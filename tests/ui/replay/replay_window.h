#pragma once

#include "storage/disk/files.h"
#include "ui/shell/replay/replay_page.h"
#include "ui/support/game_window.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>

namespace gridfire::test {

/// The main window, with one game opened from its history.
class ReplayWindow : public GameWindow {
public:
    explicit ReplayWindow(const storage::Record& record)
    {
        QDir().mkpath(dataFolder() + "/history");
        if (storage::writeRecord(dataFolder() + "/history/game.gridfire", record))
            qFatal("The record could not be written");
        key(Qt::Key_H, Qt::ControlModifier);
        if (!QTest::qWaitFor([] { return QApplication::focusWidget()->inherits("QTreeView"); }, 60'000))
            qFatal("The history never listed the game");
        key(Qt::Key_Return);
    }

    template <class Widget>
    Widget& part() const
    {
        return *window().findChild<Widget*>();
    }

    int position() const { return part<ui::replay::ReplayPage>().position(); }

    void lookFrom(ui::replay::Viewpoint viewpoint) const
    {
        part<QComboBox>().setCurrentIndex(static_cast<int>(viewpoint));
        settle();
    }
};

} // namespace gridfire::test
