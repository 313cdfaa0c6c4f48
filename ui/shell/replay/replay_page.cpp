#include "ui/shell/replay/replay_page.h"

#include "ui/kit/accessibility/focus.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/profile.h"
#include "ui/shell/replay/transport.h"

#include <QComboBox>
#include <QKeyEvent>

#include <numeric>

namespace gridfire::ui::replay {
namespace {

/// Nobody can play it on, so it has nothing left to hide.
bool hidesNothing(const storage::Record& record)
{
    return storage::isClosed(record) && record.kind()->holdsBothSides(record);
}

} // namespace

ReplayPage::ReplayPage(storage::Record record, const kit::Preferences& preferences)
    : record_(std::move(record)), people_(storage::namesOfPeople(record_.seats)),
      sealed_((people_ || (record_.network && !hidesNothing(record_))) && !storage::isOver(record_)),
      back_(new kit::BackButton(this)), status_(new kit::StatusLine), viewpoints_(new QComboBox),
      playOn_(kit::makeButton(tr("Play on from here"))), stage_(kit::makeRow({}, {.spacing = 12})),
      transport_(new Transport(preferences))
{
    viewpoints_->setAccessibleName(tr("Point of view"));
    if (people_) {
        //: %1 is a person's name.
        viewpoints_->addItems({tr("%1's view").arg(people_->first), tr("%1's view").arg(people_->second)});
        viewpoints_->setMaximumWidth(32 * fontMetrics().averageCharWidth());
    } else {
        viewpoints_->addItems({tr("Your view"), tr("Opponent's view")});
    }
    viewpoints_->addItem(tr("Show everything"));

    playOn_->setMinimumWidth(playOn_->sizeHint().width());
    if (sealed_ || record_.kind()->solitary())
        viewpoints_->hide();
    QBoxLayout* top = kit::makeRow({{status_, 1}, kit::makeColumn({viewpoints_, playOn_}, {.spacing = 2})});
    QBoxLayout* bottom = kit::makeRow({back_, kit::Gap{12}, {transport_, 1}});
    setLayout(kit::makeColumn({top, {stage_, 1}, bottom}, {.margins = QMargins(10, 8, 10, 6)}));

    connect(viewpoints_, &QComboBox::currentIndexChanged, this,
            [this](int index) { chooseViewpoint(static_cast<Viewpoint>(index)); });
    kit::onClick(playOn_, this, [this] {
        transport_->seek(position());
        // A copy of an unfinished game could be given up, to see its secrets.
        const bool copying = !resumable() && !sealed_;
        if (copying && !revealed_)
            emit secretsShown();
        emit playOnRequested(copying ? playOnFrom(record_, position()) : record_);
    });
    connect(transport_, &Transport::moved, this, [this, &preferences](bool stepped) {
        refresh();
        if (stepped && preferences.get(kit::kMotionSetting))
            animate();
    });
}

void ReplayPage::open(bool finished)
{
    finished_ = finished;
    revealed_ = finished || hidesNothing(record_);
    playOn_->setDefault(!finished);
    transport_->setStops(stops());
    transport_->seek(finished ? 0 : record_.moveCount());
    refresh();

    std::vector<QWidget*> parts{transport_->focusProxy(), viewpoints_, playOn_};
    for (int index = 0; index < stage_->count(); ++index)
        parts.push_back(stage_->itemAt(index)->widget());
    parts.insert(parts.end(), {back_, transport_});
    kit::orderTabs(*this, parts);
}

int ReplayPage::position() const
{
    return transport_->position();
}

bool ReplayPage::resumable() const
{
    return !revealed_ && position() == record_.moveCount() &&
           isPerson(record_.seats[viewingSeat(record_.seats)]);
}

void ReplayPage::refresh()
{
    playOn_->setText(resumable() || sealed_ ? tr("Continue") : tr("Play on from here"));
    playOn_->setToolTip(resumable() || sealed_
                            ? QString()
                            : tr("Starts a new game from this position. It counts as assisted."));
    const bool possible = sealed_ ? storage::canResume(record_) : storage::mayPlayOnFrom(record_);
    playOn_->setEnabled(possible && (!finished_ || position() < record_.moveCount()));
    present();
}

void ReplayPage::openAt(int position, Seat seat)
{
    viewpoints_->setCurrentIndex(
        static_cast<int>(seat == viewingSeat(record_.seats) ? Viewpoint::Own : Viewpoint::Opponent));
    transport_->seek(position);
}

void ReplayPage::chooseViewpoint(Viewpoint viewpoint)
{
    if (sealed_)
        return;
    if (viewpoint != Viewpoint::Own && !revealed_) {
        viewpoints_->setCurrentIndex(static_cast<int>(Viewpoint::Own));
        kit::confirm(this, tr("This game is not finished. Show what was hidden from you?"), tr("Show it"),
                     [this, viewpoint] {
                         revealed_ = true;
                         record_.header.assisted = true;
                         emit secretsShown();
                         viewpoints_->setCurrentIndex(static_cast<int>(viewpoint));
                     });
        return;
    }
    viewpoint_ = viewpoint;
    transport_->setStops(stops());
    refresh();
}

std::vector<int> ReplayPage::stops() const
{
    std::vector<int> every(record_.moveCount() + 1);
    std::iota(every.begin(), every.end(), 0);
    return every;
}

QString ReplayPage::nameOf(Seat seat) const
{
    return opponents::profileOf(record_.seats[seat], seat).name;
}

void ReplayPage::introduce(const QString& game)
{
    const Seat own = viewingSeat(record_.seats);
    const QString other = nameOf(opponentOf(own));
    QStringList sentences;
    if (people_)
        //: %1 and %2 are two people's names.
        sentences << tr("%1 against %2").arg(people_->first, people_->second) + '.';
    else if (!isPerson(record_.seats[own]))
        //: %1 and %2 are levels of the computer, such as Admiral.
        sentences << tr("%1 against %2. The first of them is called “you” here.").arg(nameOf(own), other);
    else if (!record_.kind()->solitary())
        sentences << tr("Opponent: %1.").arg(other);
    if (record_.header.assisted)
        sentences << tr("This game was assisted.");
    sentences << tr("Step with the arrow keys, or press Space to watch.");
    const QString date =
        QLocale().toString(record_.header.lastMove.toLocalTime().date(), QLocale::ShortFormat);
    // A puzzle may have a date in its name.
    status_->say(record_.kind()->solitary() ? game : game + " · " + date, sentences.join(' '));
}

void ReplayPage::keyPressEvent(QKeyEvent* event)
{
    if (!transport_->handleKey(event->key()))
        kit::Page::keyPressEvent(event);
}

} // namespace gridfire::ui::replay
