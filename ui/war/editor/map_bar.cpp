#include "ui/war/editor/map_bar.h"

#include "ui/kit/widgets/back_button.h"
#include "ui/kit/widgets/message_boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/main_window.h"
#include "ui/shell/storage_words.h"
#include "ui/war/editor/fault_words.h"
#include "ui/war/maps/maps.h"
#include "ui/war/words/goal_words.h"
#include "war/maps/drawing.h"
#include "war/maps/map_code.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QShortcut>

namespace gridfire::ui::editor {

MapBar::MapBar(MapDocument& document, kit::Page& page, shell::MainWindow& window)
    : document_(document), window_(window), title_(kit::makeLabel({}, kit::TextRole::Heading)),
      unsaved_(kit::makeLabel(tr("Not saved"), kit::TextRole::Muted)),
      save_(kit::makeButton(tr("Save"), QKeySequence::Save))
{
    QUndoStack* history = &document.history();
    QPushButton* undo = kit::makeButton(tr("Undo"), QKeySequence::Undo);
    QPushButton* redo = kit::makeButton(tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    new QShortcut(Qt::CTRL | Qt::Key_Y, redo, redo, &QPushButton::click);
    undo->setEnabled(history->canUndo());
    redo->setEnabled(history->canRedo());
    QPushButton* more = kit::makeButton(tr("More"));
    more->setMenu(makeMenu());
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    unsaved_->setWordWrap(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* part : QWidgetList{new kit::BackButton(&page), title_, unsaved_, undo, redo, save_, more})
        row->addWidget(part, part == title_ ? 1 : 0);

    connect(undo, &QPushButton::clicked, history, &QUndoStack::undo);
    connect(redo, &QPushButton::clicked, history, &QUndoStack::redo);
    connect(history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    connect(save_, &QPushButton::clicked, this, &MapBar::save);
    connect(&document, &MapDocument::changed, this, &MapBar::refresh);
    connect(&document, &MapDocument::saved, this, [this] {
        refresh();
        const bool listed =
            document_.file().startsWith(storage::mapsFolder(window_.controller().dataFolder()));
        emit told(listed ? tr("Saved among your maps.")
                         : tr("Saved as %1.").arg(shell::StorageWords::fileName(document_.file())));
    });
    connect(&document, &MapDocument::failed, this,
            [this](const storage::WriteError& error) { maps::warnNotSaved(&window_, error); });
    refresh();
}

QMenu* MapBar::makeMenu()
{
    auto* menu = new QMenu(this);
    menu->addAction(tr("Start from another map…"), this, [this] { maps::askToEdit(window_); });
    menu->addAction(tr("Mirror your half"), this, [this] {
        document_.edit([](storage::MapFile& map) { mirror(map.setup, map.ownSeat()); });
    });
    menu->addSeparator();
    play_ = menu->addAction(tr("Play it…"), this, [this] { maps::askToPlay(window_, document_.map()); });
    copy_ = menu->addAction(tr("Copy its code"), Qt::CTRL | Qt::Key_C, this, [this] {
        QGuiApplication::clipboard()->setText(codeOf(document_.map()));
        emit told(tr("The code is copied. A friend opens it with Ctrl+V."));
    });
    menu->addAction(tr("Save as a file…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] {
        window_.files().askWhereToSave(tr("Save the map as"), fileStemOf(document_.map()), this,
                                       [this](const QString& path) { document_.saveAs(path); });
    });
    addActions(menu->actions());
    return menu;
}

void MapBar::refresh()
{
    const bool playable = canBePlayed(complaintsAbout(document_.map()));
    title_->setText(war_view::scenarioTitle(document_.map().notes.title, std::nullopt));
    unsaved_->setVisible(document_.unsaved());
    play_->setEnabled(playable);
    copy_->setEnabled(playable && canBeShared(document_.map()));
}

void MapBar::save()
{
    if (!document_.wouldOverwrite())
        return document_.save();
    kit::confirm(this,
                 tr("%1 was written outside the editor, and any comments in it will be lost. Replace it?")
                     .arg(shell::StorageWords::fileName(document_.file())),
                 tr("Replace"), [this] { document_.save(); });
}

} // namespace gridfire::ui::editor
