#pragma once

#include "ui/war/editor/map_document.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;

namespace gridfire::ui::kit {
class Page;
} // namespace gridfire::ui::kit

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::editor {

/// The top of the editor: the map's name, undoing, saving and sharing.
class MapBar : public QWidget {
    Q_OBJECT

public:
    MapBar(MapDocument& document, kit::Page& page, shell::MainWindow& window);

signals:
    void told(const QString& news);

private:
    QMenu* makeMenu();
    void refresh();
    void save();

    MapDocument& document_;
    shell::MainWindow& window_;
    QLabel* title_;
    QLabel* unsaved_;
    QPushButton* save_;
    QAction* copy_ = nullptr;
    QAction* play_ = nullptr;
};

} // namespace gridfire::ui::editor
