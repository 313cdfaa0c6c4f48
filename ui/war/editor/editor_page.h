#pragma once

#include "ui/kit/widgets/page.h"
#include "ui/war/editor/fault_words.h"
#include "ui/war/editor/map_document.h"
#include "war/maps/drawing.h"

#include <memory>

class QBoxLayout;
class QPushButton;
class QStackedLayout;

namespace gridfire::ui::board {
class BoardView;
} // namespace gridfire::ui::board

namespace gridfire::ui::kit {
class StatusLine;
} // namespace gridfire::ui::kit

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::editor {

class EditorScene;
class FairnessBar;
class MapBar;
class Palette;
class SideForm;

/// Draws a map, says what is wrong with it, and tries it out.
class EditorPage : public kit::Page {
    Q_OBJECT

public:
    EditorPage(std::shared_ptr<MapDocument> document, shell::MainWindow& window);
    ~EditorPage() override;

protected:
    /// Keeps Undo and Redo from the panel's fields, and ends a step where the focus moves on.
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    QWidget* makePanel();
    void makeBoard();
    void showMap();
    void showBrush();
    void showStatus();
    void showFairness();
    void tell(const QString& news);

    /// As the palette has it: see brushes.h.
    war::Brush chosenBrush() const;
    void beginStroke(Cell cell, bool erasing);
    void continueStroke(Cell cell);
    void tryIt();
    void endTrial(const QString& outcome);

    std::shared_ptr<MapDocument> document_;
    shell::MainWindow& window_;
    std::vector<Complaint> complaints_;
    QString news_;                     ///< Until the next change.
    std::optional<war::Brush> stroke_; ///< Any other change, such as an undo, ends it.
    war::Setup beforeStroke_;

    QStackedLayout* stack_;
    QWidget* desk_;
    MapBar* bar_;
    kit::StatusLine* status_;
    QBoxLayout* field_;
    EditorScene* scene_ = nullptr;
    board::BoardView* board_ = nullptr;
    Palette* palette_;
    PerSeat<SideForm*> sides_; ///< The player's first.
    FairnessBar* fairness_;
    QPushButton* judge_;
    QPushButton* try_;
    QWidget* panel_;
};

} // namespace gridfire::ui::editor
