#pragma once

#include "ui/board/board_view.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/shell/main_window.h"
#include "ui/war/editor/editor_scene.h"
#include "ui/war/editor/fairness_bar.h"
#include "ui/war/editor/palette.h"
#include "ui/war/editor/side_form.h"

class QStackedLayout;

namespace gridfire::ui::editor {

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
    QWidget* makeBar();
    QMenu* makeMenu(QWidget* bar);
    QWidget* makePanel();
    void makeBoard();
    void showMap();
    void showBrush();
    void showStatus();
    void showFairness();
    void tell(const QString& news);

    /// As the palette has it: see palette.h.
    war::Brush chosenBrush() const;
    void beginStroke(Cell cell, bool erasing);
    void continueStroke(Cell cell);
    void save();
    void tryIt();
    void endTrial(const QString& outcome);

    std::shared_ptr<MapDocument> document_;
    shell::MainWindow& window_;
    std::vector<Complaint> complaints_;
    QString news_;                     ///< Until the next change.
    std::optional<war::Brush> stroke_; ///< Any other change, such as an undo, ends it.
    war::Setup beforeStroke_;

    QStackedLayout* stack_;
    QLabel* title_;
    QLabel* unsaved_;
    QAction* copy_ = nullptr;
    QAction* play_ = nullptr;
    QWidget* bar_;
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
