#include "ui/war/presenter/war_presenter.h"

#include "ui/board/cell_names.h"
#include "ui/kit/settings/settings.h"
#include "ui/opponents/profile.h"

namespace gridfire::ui::war_view {
namespace {

QString joined(const std::vector<WarLogLine>& lines)
{
    QStringList sentences;
    for (const WarLogLine& line : lines)
        sentences << line.text;
    return sentences.join(' ');
}

/// A person who takes over the screen has yet to see the other's turn, unless they have given an order since.
bool hasTurnToWatch(const control::WarSeatView& seat)
{
    return seat.sharesScreen() && seat.personToMove() && !seat.reports().empty() &&
           war::holds<war::TurnBegan>(seat.reports().back());
}

QString promptFor(std::optional<war::Phase> phase, const war::Rules& rules)
{
    if (!phase)
        return WarPresenter::tr("Your turn: all done.");
    if (!rules.phases)
        return WarPresenter::tr("Your turn: give your orders.");
    const std::array prompts{WarPresenter::tr("Your turn: build."), WarPresenter::tr("Your turn: move."),
                             WarPresenter::tr("Your turn: attack.")};
    return prompts[static_cast<std::size_t>(*phase)];
}

} // namespace

WarPresenter::WarPresenter(control::WarSeatView& seat, kit::Preferences& preferences)
    : seat_(seat), preferences_(preferences), people_(storage::namesOfPeople(seat.seats())),
      settings_(people_ && seat.seat() == Seat::Second ? kGuestSettings : kHostSettings),
      playback_(hasTurnToWatch(seat) ? seat.lastTurn().view : seat.observation(), people_, preferences),
      selection_(seat), commander_(seat, selection_), keys_(seat.observation().layout().size),
      delegate_(seat), stage_(seat.watchedOnly() ? Stage::Spectating : Stage::Waiting),
      recap_(seat.seat(),
             seat.observation().starter == seat.seat() && !seat.observation().extras.needChance())
{
    connect(&seat, &control::WarSeatView::reported, this, &WarPresenter::takeReport);
    connect(&seat, &control::WarSeatView::undone, this, &WarPresenter::takeBack);
    connect(&seat.orders(), &control::OrderBook::changed, this, &WarPresenter::refresh);
    connect(&preferences, &kit::Preferences::changed, this, &WarPresenter::refresh);
    connect(&playback_, &Playback::advanced, this, &WarPresenter::takeMoment);
    connect(&delegate_, &control::WarDelegate::paused, this, &WarPresenter::followPlayback);
    connect(&delegate_, &control::WarDelegate::suggested, this, &WarPresenter::takeSuggestion);

    connect(&commander_, &Commander::said, this, &WarPresenter::tell);
    connect(&commander_, &Commander::refused, this, &WarPresenter::refuse);
    connect(&selection_, &Selection::changed, this, &WarPresenter::refresh);
    connect(&selection_, &Selection::said, this, &WarPresenter::tell);
    connect(&selection_, &Selection::refused, this, &WarPresenter::refuse);
    connect(&selection_, &Selection::dropped, this, [this] {
        if (stage_ == Stage::Commanding)
            tell({});
    });

    catchUp();
}

// What the player has already seen goes straight to the log. The rest is played, once they have had a moment
// to find their bearings.
void WarPresenter::catchUp()
{
    const std::vector<war::SeenEvents>& reports = seat_.reports();
    const std::size_t seen = hasTurnToWatch(seat_) ? seat_.lastTurn().reports : reports.size();
    war::SeenEvents unseen;
    for (std::size_t index = 0; index < reports.size(); ++index) {
        if (index >= seen) {
            std::ranges::copy(reports[index], std::back_inserter(unseen));
            continue;
        }
        std::ranges::move(narrate(reports[index], seat_.seat(), people_), std::back_inserter(log_));
        for (const war::SeenEvent& event : reports[index])
            recap_.add(event);
    }
    if (Playback::takeTime(unseen) && preferences_.get(kit::kSpeedSetting) != kit::Speed::Instant)
        playback_.holdForABeat(board());
    playback_.play(unseen, seat_.observation());
    followPlayback();
}

void WarPresenter::takeReport(const war::SeenEvents& events)
{
    if (stage_ == Stage::HandedOver || (people_ && !seat_.personToMove() && !seat_.over())) {
        stage_ = Stage::HandedOver;
        return;
    }
    if (takesOrders(stage_) && seat_.personToMove() && !war::holds<war::TurnBegan>(events)) {
        stage_ = Stage::Commanding;
        sinceWatched_.invalidate();
        if (!delegated())
            news_ = joined(narrate(events, seat_.seat(), people_));
    } else if (takesOrders(stage_) || stage_ == Stage::Concluding) {
        stage_ = seat_.over() ? Stage::Concluding : Stage::Waiting;
        news_.clear();
        suggestion_.clear();
    }
    playback_.play(events, seat_.observation());
    if (stage_ == Stage::Skipping)
        playback_.skip();
    followPlayback();
}

void WarPresenter::takeBack(const war::SeenEvents& events)
{
    stage_ = Stage::Commanding;
    playback_.skip();
    log_.resize(log_.size() - narrate(events, seat_.seat(), people_).size());
    playback_.play({}, seat_.observation());
}

void WarPresenter::takeMoment(const Moment& moment)
{
    const bool followed = !takesOrders(stage_) && stage_ != Stage::Skipping &&
                          preferences_.get(kit::kSpeedSetting) != kit::Speed::Instant;
    for (const WarLogLine& line : moment.lines) {
        log_.push_back(line);
        if ((followed && line.doer == kit::MoveLog::Side::Enemy) ||
            (delegated() && line.doer == kit::MoveLog::Side::Player))
            news_ = line.text;
    }
    for (const war::SeenEvent& event : moment.events)
        recap_.add(event);
    emit played(moment);
    followPlayback();
}

void WarPresenter::followPlayback()
{
    if (stage_ == Stage::HandedOver)
        return;
    if (playback_.busy()) {
        if (stage_ == Stage::Waiting)
            stage_ = Stage::Watching;
    } else if (seat_.over()) {
        finish();
    } else if (stage_ == Stage::Concluding) {
        commander_.endTurn();
    } else if (seat_.personToMove() && !takesOrders(stage_)) {
        beginTurn();
    } else if (stage_ == Stage::Watching) {
        stage_ = Stage::Waiting;
    }
    if (takesOrders(stage_) && !playback_.busy())
        delegate_.proceed();
    refresh();
}

void WarPresenter::takeSuggestion(const war::Orders& orders)
{
    suggestion_ = orders;
    QStringList parts;
    for (const war::Move& order : orders)
        parts << describeOrder(order);
    //: %1 is a list of orders.
    news_ = orders.empty() ? tr("The general would end the turn here.")
                           : tr("The general would: %1.").arg(parts.join("; "));
    refresh();
}

void WarPresenter::beginTurn()
{
    // Skip has just turned into End turn, perhaps under a finger that was already coming down.
    if (stage_ == Stage::Watching)
        sinceWatched_.start();
    stage_ = Stage::Commanding;
    news_ = surrenderOffered() ? tr("The enemy offers to surrender: accept, or play on.") : recap_.text();
    if (news_.isEmpty() && !board().layout().baseless[seat_.seat()])
        news_ = tr("You have %n resource(s).", nullptr, seat_.observation().resources);
    tellOfEndedOrders();
}

void WarPresenter::finish()
{
    if (std::exchange(stage_, Stage::Over) == Stage::Over)
        return;
    delegate_.stop();
    news_ = endingText(*seat_.observation().outcome, seat_.seat(), people_);
    if (const int outgrown = tipsOutgrown(seat_))
        preferences_.set(settings_.dismissedTips, preferences_.get(settings_.dismissedTips) | outgrown);
    emit finished();
}

void WarPresenter::tell(const QString& news)
{
    news_ = news;
    emit changed();
}

void WarPresenter::tellOfEndedOrders()
{
    if (!takesOrders(stage_))
        return;
    if (const war::EndedOrders ended = seat_.orders().takeEnded(); !ended.empty())
        tell((news_ + ' ' + describeEndedOrders(ended)).trimmed());
}

void WarPresenter::refresh()
{
    marks_ = currentMarks();
    emit changed();
}

bool WarPresenter::readyForOrder()
{
    const bool interrupted = delegated();
    const bool ready = commanding();
    delegate_.stop();
    if ((stage_ == Stage::Waiting || stage_ == Stage::Watching) && canSkip())
        stage_ = Stage::Skipping;
    playback_.skip();
    if (interrupted)
        tell(tr("You have the command again."));
    return ready;
}

void WarPresenter::pointAt(std::optional<Cell> cell, Cell side)
{
    selection_.pointAt(cell, side);
    marks_ = currentMarks();
    emit marksChanged();
}

void WarPresenter::selectNextUnit()
{
    if (const auto cell = readyForOrder() ? selection_.selectNext() : std::nullopt)
        emit cursorWanted(*cell);
}

bool WarPresenter::pressKey(Qt::Key key, QChar typed, Qt::KeyboardModifiers modifiers, Cell cursor)
{
    const KeyReader::Meaning meaning = keys_.read(key, typed, modifiers);
    const KeyReader spelt = keys_; // Unlike a click's, a key's command does not end the name of a cell.
    if (const auto* order = std::get_if<Qt::Key>(&meaning))
        obey(*order, cursor);
    else if (const auto* type = std::get_if<war::UnitType>(&meaning))
        command(&Commander::build, *type);
    else if (const auto* cell = std::get_if<NoSuchCell>(&meaning))
        refuse(tr("There is no cell %1.").arg(cell->name));
    keys_ = spelt;
    return !std::holds_alternative<std::monostate>(meaning) && !keys_.spelling();
}

void WarPresenter::obey(Qt::Key key, Cell cursor)
{
    switch (key) {
    case Qt::Key_N: return selectNextUnit();
    case Qt::Key_V:
        if (readyForOrder())
            emit cursorWanted(selection_.nextTarget(cursor));
        return;
    case Qt::Key_X: return toggleThreats();
    case Qt::Key_M: return command(&Commander::marchOn);
    case Qt::Key_R: return command(&Selection::offerNextStrike);
    case Qt::Key_Q: return command(&Selection::selectType, cursor);
    case Qt::Key_Plus:
    case Qt::Key_Insert: return command(&Selection::toggle, cursor);
    case Qt::Key_W: return command(&Commander::fireAtWill);
    case Qt::Key_Backspace:
    case Qt::Key_Delete: return command(&Commander::cancelStandingOrder, cursor);
    default: return;
    }
}

void WarPresenter::suggest()
{
    if (!readyForOrder())
        return;
    selection_.clear();
    if (suggestion_.empty())
        delegate_.suggest();
    else
        cancel();
}

void WarPresenter::takeOver(control::TakeOver extent)
{
    if (!readyForOrder())
        return;
    selection_.clear();
    suggestion_.clear();
    stage_ = Stage::Commanding;
    delegate_.takeOver(extent);
    news_ = tr("Any order, or Esc, gives you the command back.");
    followPlayback();
}

void WarPresenter::cancel()
{
    if (selection_.empty() && !std::exchange(suggestion_, {}).empty())
        news_.clear();
    command(&Selection::clear);
}

void WarPresenter::dismissTip()
{
    const int dismissed = preferences_.get(settings_.dismissedTips);
    if (const Tip shown = tipFor(seat_, panel(), marks_, dismissed); shown.bit != 0)
        preferences_.set(settings_.dismissedTips, dismissed | shown.bit);
    else
        dismissedAdvice_ = shown.text;
    emit changed();
}

void WarPresenter::acceptSurrender()
{
    if (readyForOrder())
        seat_.acceptSurrender();
}

void WarPresenter::declineSurrender()
{
    if (!surrenderOffered())
        return;
    seat_.declineSurrender();
    tell(tr("The fight goes on, to the end."));
}

void WarPresenter::refuse(const QString& reason)
{
    if (stage_ == Stage::Over)
        return;
    tell(reason);
    emit refused();
}

// The warning comes before the standing orders, which would close the Build phase, and again after them if
// they have brought more units into range. It is no dialog, so that heeding it costs no click.
void WarPresenter::endTurn(std::chrono::milliseconds reaction)
{
    keys_.reset();
    const bool lateSkip = sinceWatched_.isValid() && sinceWatched_.elapsed() < reaction.count();
    if (lateSkip || !readyForOrder())
        return;
    const auto armed = [this] { return selection_.unitsHoldingFire(); };
    const CellSet waived = stage_ == Stage::Warned ? warnedOf_ : CellSet();
    const bool marching = seat_.orders().canMarchOn();
    if ((armed() - waived).empty() && !commander_.marchOn())
        return tellOfEndedOrders();
    if (!(armed() - waived).empty()) {
        stage_ = Stage::Warned;
        warnedOf_ = armed();
        return refuse(tr("%n unit(s) can still attack. To end the turn anyway, press again.", nullptr,
                         warnedOf_.size()));
    }
    const bool fought = seat_.orders().fightOn();
    if (!seat_.personToMove())
        return;
    if (!people_ || !(marching || fought))
        return commander_.endTurn();
    // Between two people, the turn ends once its last marches have been seen.
    stage_ = Stage::Concluding;
    playback_.holdForABeat(seat_.observation());
    refresh();
}

war::Observation WarPresenter::panel() const
{
    if (takesOrders(stage_))
        return seat_.observation();
    war::Observation view = board();
    if (!view.outcome)
        view.toMove = opponentOf(view.seat);
    return view;
}

kit::StatusLine::Message WarPresenter::status() const
{
    using Tone = kit::StatusLine::Tone;
    const war::Observation& view = seat_.observation();
    const auto addressed = [this](Seat to, const QString& headline) {
        return people_ ? (*people_)[to] + " · " + headline : headline;
    };
    if (stage_ == Stage::Spectating)
        return {tr("The computer plays both sides."), news_};
    if (stage_ == Stage::Over && people_)
        //: %1 is a person's name.
        return {tr("Victory! %1 wins.").arg((*people_)[view.outcome->winner]), news_, Tone::Success};
    if (stage_ == Stage::Over) {
        const bool won = view.outcome->winner == view.seat;
        return {won ? tr("Victory!") : tr("Defeat."), news_, won ? Tone::Success : Tone::Enemy};
    }
    if (stage_ == Stage::Warned)
        return {addressed(view.seat, tr("Your turn: attacks unused!")), news_, Tone::Enemy};
    if (stage_ == Stage::Concluding)
        return {addressed(view.seat, promptFor(std::nullopt, view.rules)), news_};
    if (commanding() && seat_.surrenderOffered())
        return {tr("Your turn: the enemy gives up!"), news_, Tone::Success};
    if (stage_ == Stage::Commanding)
        return {addressed(view.seat, delegated() ? tr("Your turn: the general commands.")
                                                 : promptFor(openPhase(view), view.rules)),
                news_};
    if (stage_ == Stage::Waiting && isRemote(seat_.opponent()))
        //: %1 is a person's name.
        return {tr("The enemy's turn."),
                tr("Waiting for %1 to move.").arg(opponents::friendProfile(nameOf(seat_.opponent())).name),
                Tone::Enemy};
    return {addressed(opponentOf(view.seat), tr("The enemy's turn.")), news_, Tone::Enemy};
}

QString WarPresenter::caption() const
{
    const std::optional<Seed> seed = seat_.scenarioNotes() == nullptr ? seat_.mapSeed() : std::nullopt;
    return seed ? tr("Map seed: %1").arg(static_cast<quint64>(*seed)) : QString();
}

QString WarPresenter::inspection() const
{
    QStringList lines;
    if (const std::optional<Cell> pointed = selection_.pointed();
        pointed && !marks_.attack && marks_.volley.empty())
        lines << board::cellName(*pointed) + ": " + describeCell(board(), *pointed);
    if (takesOrders(stage_) && !playback_.busy())
        lines << selection_.hint();
    return lines.join('\n').trimmed();
}

QString WarPresenter::tip() const
{
    const QString text = tipFor(seat_, panel(), marks_, preferences_.get(settings_.dismissedTips)).text;
    return surrenderOffered() || text == dismissedAdvice_ ? QString() : text;
}

Marks WarPresenter::currentMarks() const
{
    const war::Observation& shown = board();
    Marks marks;
    if (shown.outcome)
        return marks;
    if (commanding() && !playback_.busy())
        marks = selection_.marks();
    else if (takesOrders(stage_) || stage_ == Stage::Concluding)
        marks.spent = marks_.spent;
    if (threatsShown())
        marks.threatened = war::threatenedCells(shown);
    marks.rallyFlag = seat_.orders().rallyFlag();
    marks.suggestion = suggestion_;
    const bool acted = std::ranges::any_of(seat_.observation().units, [](const war::Unit& unit) {
        return unit.stepsTaken > 0 || unit.hasAttacked;
    });
    const bool freshTurn = !acted && marks.selected.empty() && marks.volley.empty() && suggestion_.empty();
    if (takesOrders(stage_) ? freshTurn : shown.toMove != shown.seat)
        marks.recap = recap_;
    return marks;
}

} // namespace gridfire::ui::war_view
