#pragma once

#include "common/random.h"
#include "ui/support/game_window.h"

class QFileDialog;

namespace gridfire::test {

/// Does random things to the real window. The only files that it opens or saves are in a folder of its own.
class Monkey {
public:
    Monkey(GameWindow& game, Seed seed);

    /// One click, drag, key, resize, menu action or sensible move, in whichever window is in front.
    void act();

    /// One of the saved games in its folder, which starts with the samples and one damaged file.
    QString anyFile();
    QString file(const QString& name) const { return folder_.filePath(name); }

private:
    void click();
    void doubleClick();
    void drag();
    void hover();
    void turnWheel();
    void pressKey();
    void pressShortcut();
    void typeCell();
    void resize();
    void useMenu();
    void playSensibly();
    void answer(QFileDialog& dialog);

    QWidget& front() const;
    QPoint anyPoint();
    Qt::MouseButton anyButton();
    void mouse(QTest::MouseAction action, QPoint point, Qt::MouseButton button = Qt::NoButton) const;
    void key(int key, Qt::KeyboardModifiers modifiers = {}) const;

    GameWindow& game_;
    Random random_;
    QTemporaryDir folder_;
    QTimer rescuer_;
    int filesSaved_ = 0;
};

} // namespace gridfire::test
