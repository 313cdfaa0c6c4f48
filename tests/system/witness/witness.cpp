// A plugin that Qt loads into the unmodified game, through QT_QPA_GENERIC_PLUGINS=witness. It plays by
// keyboard, and prints a line of JSON for the game as it is in memory: at launch, and at each change.

#include "record/codec.h"
#include "ui/player/keyboard_player.h"

#include <QApplication>
#include <QGenericPlugin>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>

#include <iostream>

namespace gridfire::test {

class Witness : public QObject {
    Q_OBJECT

public:
    Witness() { QTimer::singleShot(0, this, &Witness::attach); }

private slots:
    void testify() const
    {
        const QJsonObject line{
            {"record", QJsonDocument::fromJson(storage::encode(match_->record())).object()},
            {"computer_to_move", match_->computerToMove()},
            {"over", match_->over()}};
        std::cout << QJsonDocument(line).toJson(QJsonDocument::Compact).toStdString() << std::endl;
    }

private:
    // This plugin has its own copy of the game's meta-objects, so classes and signals are matched by name.
    void attach()
    {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (widget->inherits("gridfire::ui::shell::MainWindow"))
                window_ = static_cast<ui::shell::MainWindow*>(widget);
        }
        if (!window_->isEnabled()) // The unfinished games are still being read.
            return QTimer::singleShot(0, this, &Witness::attach);
        match_ = window_->controller().match();
        if (match_ == nullptr)
            qFatal("No game was started or resumed");
        testify();
        connect(match_, SIGNAL(changed()), this, SLOT(testify()));
        player_.emplace(*window_, storage::newSeed());
        QApplication::setDoubleClickInterval(0);
        startTimer(1);
    }

    void timerEvent(QTimerEvent* /*event*/) override
    {
        // No person is quicker than the disk.
        if (!window_->controller().autosave().busy())
            player_->play();
    }

    ui::shell::MainWindow* window_ = nullptr;
    control::Match* match_ = nullptr;
    std::optional<KeyboardPlayer> player_;
};

class WitnessPlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "witness.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*specification*/) override
    {
        return new Witness;
    }
};

} // namespace gridfire::test

#include "witness.moc"
