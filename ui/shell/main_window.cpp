#include "ui/shell/main_window.h"

#include "ui/friends/relay_choice.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/storage_words.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace gridfire::ui::shell {
namespace {

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

constexpr kit::BytesSetting kGeometrySetting{"window/geometry"};
constexpr QSize kFirstWindowSize{1120, 680};
constexpr QSize kSmallWindowSize{800, 560};
constexpr qreal kUsualLineHeight = 17; // Above it, both sizes grow with the font.

} // namespace

MainWindow::MainWindow(kit::Preferences& preferences, const QString& dataFolder, const QString& language)
    : preferences_(preferences), languageChoice_(preferences.get(kLanguageSetting)),
      otherWindows_(dataFolder), controller_(dataFolder)
{
    useLanguage(language.isEmpty() ? languageChoice_ : language);
    setAcceptDrops(true);
    kit::guardPresses(*this);
    restoreSize(*this, preferences);
    applyPreferences();

    // The count shows in the taskbar, and on pages that have no list of games.
    const auto showTitle = [this] {
        const auto kind = navigator_.shownKind();
        const QString title = kind ? moduleOf(*kind).words().title : QString();
        const int waiting = news_.count();
        setWindowTitle(waiting == 0 ? title : QString("(%1) %2").arg(waiting).arg(kind ? title : "Gridfire"));
    };
    const auto alert = [this](kit::Sound sound) {
        sounds_.play(sound);
        QApplication::alert(this);
    };
    connect(&preferences, &kit::Preferences::changed, this, &MainWindow::applyPreferences);
    connect(&navigator_, &Navigator::pageChanged, this, showTitle);
    connect(&news_, &GameNews::changed, this, showTitle);
    auto* announcer = new kit::Announcer(this);
    connect(&news_, &GameNews::arrived, this, [this, announcer](const QString& sentence) {
        announcer->announce(sentence);
        QApplication::alert(this);
    });
    connect(&lobby_, &friends::Lobby::attentionWanted, this, [alert] { alert(kit::Sound::YourTurn); });
    connect(&linkPresenter_, &friends::LinkPresenter::alerted, this, alert);
    connect(&linkPresenter_, &friends::LinkPresenter::soundRequested, &sounds_, &sound::SoundPlayer::play);
    const auto warnOfFailure = [this](const storage::WriteError& error) {
        // With a friend there is no playing on, and the bar or the lobby says so.
        const control::Session* session = controller_.session();
        if (lobby_.waiting() || (session != nullptr && session->abilities().resume))
            return;
        const QString advice =
            tr("You can play on. The last good save is kept, and saving is tried again after every move.");
        kit::warn(this, StorageWords::cannotSave(error) + "\n\n" + advice);
    };
    const auto warnOfDamage = [this](const QString& path, const storage::ReadError& error) {
        const QString news = tr("Your unfinished game could not be read. Its file has been kept as %1.");
        kit::warn(this, news.arg(StorageWords::fileName(path)) + "\n\n" + StorageWords::explain(error));
    };
    connect(&controller_.autosave(), &storage::Autosave::failed, this, warnOfFailure);
    connect(&controller_.autosave(), &storage::Autosave::setAside, this, warnOfDamage);
}

// Pages and dialogs refer to the members, which Qt would destroy before them.
MainWindow::~MainWindow()
{
    while (const auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::askToSurrender()
{
    if (!canSurrender())
        return;
    // The turn can pass while the question is open.
    const QPointer<control::SeatView> asked = controller_.view();
    const auto names = storage::namesOfPeople(asked->seats());
    //: %1 is a person's name.
    const QString question =
        names ? tr("%1, surrender this game? It counts as a loss.").arg((*names)[asked->seat()])
              : tr("Surrender this game? It counts as a loss.");
    kit::confirm(this, question, tr("Surrender"), [this, asked] {
        if (canSurrender() && controller_.view() == asked)
            asked->surrender();
    });
}

bool MainWindow::canSurrender() const
{
    return navigator_.showsMatch() && controller_.match()->underWay() &&
           !controller_.match()->record().kind()->solitary();
}

void MainWindow::applyPreferences()
{
    controller_.setBeat(kit::beatOf(preferences_.get(kit::kSpeedSetting)));
    controller_.setLearning(preferences_.get(opponents::kLearningSetting));
    controller_.sessions().relays().allowOnly(friends::agreedRelays(preferences_));
    const QString choice = preferences_.get(kLanguageSetting);
    if (std::exchange(languageChoice_, choice) == choice)
        return;
    useLanguage(choice);
    linkPresenter_.rebuildBar();
    navigator_.rebuildPage();
}

void MainWindow::useLanguage(const QString& language)
{
    language_.use(language);
    setLocale(QLocale());
    setMenuBar(makeMenuBar(*this));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!launcher_.mayQuit())
        return event->ignore();
    preferences_.set(kGeometrySetting, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    files_.open(droppedFile(*event));
}

void restoreSize(QWidget& window, const kit::Preferences& preferences)
{
    const QByteArray geometry = preferences.get(kGeometrySetting);
    // Release 1.0.0 stored it as Base64.
    const bool read =
        window.restoreGeometry(geometry) || window.restoreGeometry(QByteArray::fromBase64(geometry));
    const bool restored = read && window.size().boundedTo(window.screen()->size()) == window.size();
    const qreal growth = std::max(1.0, window.fontMetrics().height() / kUsualLineHeight);
    if (restored && growth == 1)
        return;
    // A remembered size may date from a smaller font.
    const QSize wanted =
        restored ? window.size().expandedTo(kSmallWindowSize * growth) : kFirstWindowSize * growth;
    const QSize room = window.screen()->availableSize();
    window.resize(wanted.boundedTo(room));
    // A window as tall as the screen would leave no room for its title bar.
    if (wanted.height() > room.height())
        window.setWindowState(window.windowState() | Qt::WindowMaximized);
}

} // namespace gridfire::ui::shell
