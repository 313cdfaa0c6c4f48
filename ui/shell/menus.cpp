#include "ui/friends/relay_choice.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/main_window.h"
#include "ui/shell/storage_words.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QTextBrowser>

namespace gridfire::ui::shell {
namespace {

// Qt's Ctrl is a Mac's Cmd, and there Cmd+H hides the program and Cmd+M minimises its window.
#ifdef Q_OS_MACOS
constexpr QKeyCombination kHistoryKeys = Qt::CTRL | Qt::Key_Y;
constexpr QKeyCombination kMuteKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_M;
#else
constexpr QKeyCombination kHistoryKeys = Qt::CTRL | Qt::Key_H;
constexpr QKeyCombination kMuteKeys = Qt::CTRL | Qt::Key_M;
#endif

/// The language's name for itself: "Deutsch".
QString nativeLanguageName(const QString& code)
{
    // Qt names these two after a country as well.
    if (code == "en" || code == "es")
        return code == "en" ? "English" : "Español";
    const QString name = QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

/// A submenu of which one entry is ticked; `choose` gets the index of the one clicked.
void addOneOf(QMenu& parent, const QString& title, const QStringList& entries, qsizetype current,
              const std::function<void(int)>& choose)
{
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < entries.size(); ++index) {
        QAction* action = group->addAction(menu->addAction(entries[index], menu, [=] { choose(index); }));
        action->setCheckable(true);
        action->setChecked(index == current);
    }
}

class MainMenu : public QMenuBar {
    Q_DECLARE_TR_FUNCTIONS(MainMenu)

public:
    explicit MainMenu(MainWindow& window) : window_(window)
    {
        addGameMenu();
        QMenu* view = addMenu(tr("&View"));
        view->addAction(tr("&History"), kHistoryKeys, &window.navigator(), &Navigator::showHistory);
        view->addAction(tr("&Statistics"), Qt::CTRL | Qt::Key_T, &window.navigator(),
                        &Navigator::showStatistics);
        view->addSeparator();
        view->addAction(tr("&Full screen"), Qt::Key_F11, this,
                        [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
        addSettingsMenu(window.preferences());
        QMenu* help = addMenu(tr("&Help"));
        help->addAction(tr("&Rules"), Qt::Key_F1, this, &MainMenu::showRules);
        help->addAction(tr("&About Gridfire"), this, &MainMenu::showAbout)->setMenuRole(QAction::AboutRole);
    }

private:
    storage::GameKind kind() const
    {
        return window_.navigator().shownKind().value_or(storage::allGames().front());
    }

    void addGameMenu()
    {
        Launcher* launcher = &window_.launcher();
        QMenu* menu = addMenu(tr("&Game"));
        menu->addAction(tr("&New game…"), QKeySequence::New, this,
                        [this, launcher] { launcher->askForNewGame(kind()); });
        for (const GameModule* game : allModules())
            game->addToGameMenu(*menu, window_);
        menu->addAction(tr("Join a &friend…"), launcher, &Launcher::goToFriends);
        menu->addAction(tr("Paste an &invitation or code"), Qt::CTRL | Qt::Key_V, this,
                        [this] { openText(window_, QGuiApplication::clipboard()->text()); });
        menu->addAction(tr("Start &page"), Qt::CTRL | Qt::Key_W, launcher, &Launcher::goHome);
        menu->addSeparator();
        menu->addAction(tr("&Open…"), QKeySequence::Open, &window_.files(), &RecordFiles::askToOpen);
        QMenu* recent = menu->addMenu(tr("Open &recent"));
        QAction* saveAs = menu->addAction(tr("Save &as…"), this, [this] {
            if (const auto record = window_.navigator().shownRecord())
                window_.files().askToSave(*record);
        });
        saveAs->setShortcuts({Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
        menu->addSeparator();
        QAction* surrender = menu->addAction(tr("&Surrender…"), &window_, &MainWindow::askToSurrender);
        QAction* abandon = menu->addAction(tr("A&bandon…"), launcher, &Launcher::askToAbandonOpenGame);
        menu->addSeparator();
        menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window_, &QWidget::close)
            ->setMenuRole(QAction::QuitRole);

        const auto enableWhatApplies = [=, this] {
            saveAs->setEnabled(window_.navigator().shownKind().has_value());
            surrender->setEnabled(window_.canSurrender());
            abandon->setVisible(window_.linkPresenter().canAbandon());
        };
        enableWhatApplies();
        connect(&window_.navigator(), &Navigator::pageChanged, this, enableWhatApplies);
        connect(menu, &QMenu::aboutToShow, this, enableWhatApplies);
        connect(menu, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    }

    /// Every setting that is not part of a new game. Each takes effect at once.
    void addSettingsMenu(kit::Preferences& preferences)
    {
        QMenu& menu = *addMenu(tr("&Settings"));
        const auto addChoice = [&](const QString& title, const auto& setting, const QStringList& entries) {
            using Choice = decltype(preferences.get(setting));
            addOneOf(
                menu, title, entries, static_cast<int>(preferences.get(setting)),
                [&preferences, setting](int index) { preferences.set(setting, static_cast<Choice>(index)); });
        };
        addChoice(tr("&Computer's speed"), kit::kSpeedSetting,
                  {tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")});
        addSwitch(menu, tr("&Animations"), preferences, kit::kMotionSetting);
        menu.addSeparator();
        addChoice(tr("&Volume"), sound::kVolumeSetting,
                  {tr("Very quiet"), tr("Quiet"), tr("Medium"), tr("Loud")});
        addSwitch(menu, tr("&Mute"), preferences, sound::kMuteSetting)->setShortcut(kMuteKeys);
        menu.addSeparator();
        addChoice(tr("&Theme"), kit::kThemeSetting,
                  {tr("As the system"), tr("Light"), tr("Dark"), tr("Squared paper")});
        for (const GameModule* game : allModules())
            game->addToSettingsMenu(menu, preferences);

        const QStringList codes = QStringList{QString()} + availableLanguages();
        QStringList names;
        for (const QString& code : codes)
            names << (code.isEmpty() ? tr("As the system") : nativeLanguageName(code));
        addOneOf(menu, tr("&Language"), names,
                 std::max<qsizetype>(0, codes.indexOf(preferences.get(kLanguageSetting))),
                 [&preferences, codes](int index) { preferences.set(kLanguageSetting, codes[index]); });
        menu.addAction(tr("&Relays…"), this,
                       [this] { friends::editRelays(&window_, window_.preferences()); });
    }

    void listRecentFiles(QMenu& menu)
    {
        menu.clear();
        for (const QString& path : window_.files().recent()) {
            // A menu would take an ampersand for a mnemonic.
            const QString shown = StorageWords::fileName(path).replace('&', "&&");
            menu.addAction(fontMetrics().elidedText(shown, Qt::ElideMiddle, window_.width() / 2), this,
                           [this, path] { window_.files().open(path); });
        }
        menu.setEnabled(!menu.isEmpty());
    }

    /// Of every game, open at the one on show.
    void showRules()
    {
        const QString onScreen = qobject_cast<kit::Page*>(window_.centralWidget())->rulesHtml();
        auto* tabs = new QTabWidget;
        for (const storage::GameKind each : storage::allGames()) {
            auto* text = new QTextBrowser;
            text->setAccessibleName(moduleOf(each).words().title);
            text->setFrameShape(QFrame::NoFrame);
            text->document()->setDocumentMargin(14);
            text->setHtml(each == kind() && !onScreen.isEmpty() ? onScreen : moduleOf(each).rulesHtml());
            tabs->addTab(text, text->accessibleName());
        }
        tabs->setCurrentIndex(indexOf(kind()));

        auto* dialog = new QDialog(&window_);
        QDialogButtonBox* buttons = kit::setUpDialog(*dialog, tr("Rules"), QDialogButtonBox::Close);
        dialog->setLayout(kit::makeColumn({tabs, buttons}));
        tabs->currentWidget()->setFocus();
        const QFontMetrics metrics = dialog->fontMetrics();
        dialog->resize(
            QSize(96 * metrics.averageCharWidth(), 42 * metrics.height()).boundedTo(window_.size() * 0.95));
        dialog->open();
    }

    void showAbout()
    {
        auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Gridfire"), "Gridfire " GRIDFIRE_VERSION,
                                    QMessageBox::Close, &window_);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setIconPixmap(window_.windowIcon().pixmap(64));
        box->setInformativeText(tr("Battleship and State of War, against a friend or the "
                                   "computer.\nFree software under the MIT licence."));
        box->open();
    }

    MainWindow& window_;
};

} // namespace

QMenuBar* makeMenuBar(MainWindow& window)
{
    return new MainMenu(window);
}

QAction* addSwitch(QMenu& menu, const QString& text, kit::Preferences& preferences,
                   kit::SwitchSetting setting)
{
    QAction* action =
        menu.addAction(text, &menu, [&preferences, setting](bool on) { preferences.set(setting, on); });
    action->setCheckable(true);
    const auto follow = [&preferences, action, setting] { action->setChecked(preferences.get(setting)); };
    QObject::connect(&preferences, &kit::Preferences::changed, action, follow);
    follow();
    return action;
}

} // namespace gridfire::ui::shell
