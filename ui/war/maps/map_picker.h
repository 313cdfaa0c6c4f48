#pragma once

#include "ui/war/editor/map_document.h"
#include "war/rules/variant.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::maps {

class MapCard;

/// Never the map that will be played, which the armies have to explore.
storage::MapFile exampleMap(const war::Variant& variant);

/// Every map, with its picture. It deletes itself when it closes.
class MapPicker : public QDialog {
    Q_OBJECT

public:
    /// The editor can also start from nothing, a draft or a mission.
    enum class Purpose { Play, Edit };

    MapPicker(Purpose purpose, QWidget* parent);

    /// Lists it first unless it is listed already, and points at it.
    void offer(const storage::MapFile& map, const QString& file = {});
    void accept() override;

signals:
    /// Nothing for a generated map.
    void chosen(const std::optional<gridfire::storage::MapFile>& map);
    /// The editor has opened behind it.
    void leftForEditor();

private:
    enum class Origin { Generated, Blank, Draft, Own, Foreign, BuiltIn };

    struct Choice {
        Origin origin = Origin::BuiltIn;
        editor::MapSource source;
        QString title;
    };

    void listMaps();
    void add(Origin origin, const editor::MapSource& source, const QString& title = {});
    QWidget* makeDetails();
    const Choice& current() const;
    void showCurrent();
    void edit(const Choice& choice);
    void askToOpen();
    void askToDelete();

    Purpose purpose_;
    shell::MainWindow& window_;
    std::vector<Choice> choices_; ///< One for each row of the list.
    QListWidget* list_;
    MapCard* card_;
    QLabel* briefing_;
    QLabel* facts_;
    QPushButton* keep_;
    QPushButton* edit_;
    QPushButton* copy_;
    QPushButton* delete_;
    QPushButton* choose_ = nullptr;
};

} // namespace gridfire::ui::maps
