#include "storage/disk/autosave.h"

#include "storage/disk/files.h"

#include <set>

namespace gridfire::storage {
namespace {

/// Of the files that hold one game, this window's counts, or else the latest.
UnfinishedGames eachOnceLatestFirst(UnfinishedGames games)
{
    const Recency recency;
    std::ranges::stable_sort(games, std::greater{}, [&](const UnfinishedGame& game) {
        return recency(game.record->header.lastMove);
    });
    std::set<GameKey> listed;
    for (const UnfinishedGame& game : games) {
        if (game.holder == Holder::ThisWindow)
            listed.insert(game.key);
    }
    std::erase_if(games, [&listed](const UnfinishedGame& game) {
        return game.holder != Holder::ThisWindow && !listed.insert(game.key).second;
    });
    return games;
}

std::optional<UnfinishedGame> displacedAmong(const UnfinishedGames& games, const Record& record,
                                             const std::optional<GameKey>& playedBefore)
{
    const auto first = [&games](const auto& fits) {
        const UnfinishedGame* found = firstWhere(
            games, [&](const auto& game) { return game.holder != Holder::OtherWindow && fits(game); });
        return found != nullptr ? std::optional(*found) : std::nullopt;
    };
    const auto earlierSave = first([&](const UnfinishedGame& game) { return game.key == keyOf(record); });
    if (earlierSave || !isAgainstComputer(record))
        return earlierSave && !continues(record, *earlierSave->record) ? earlierSave : std::nullopt;
    return first([&](const UnfinishedGame& game) {
        return game.record->kind() == record.kind() && isAgainstComputer(*game.record) &&
               game.key == playedBefore.value_or(game.key);
    });
}

} // namespace

Autosave::Autosave(const QString& root, QObject* parent) : QObject(parent), files_(root)
{
    writer_.setMaxThreadCount(1);
    connect(&files_, &UnfinishedFiles::setAside, this, &Autosave::setAside, Qt::QueuedConnection);
    connect(&files_, &UnfinishedFiles::cannotMoveOut, this, &Autosave::failed, Qt::QueuedConnection);
    connect(&files_, &UnfinishedFiles::foundAssisted, this, &Autosave::foundAssisted, Qt::QueuedConnection);
}

Autosave::~Autosave()
{
    flush();
}

UnfinishedGames Autosave::games() const
{
    const std::lock_guard lock(mutex_);
    UnfinishedGames games = onDisk_;
    for (const auto* jobs : {&running_, &waiting_}) {
        for (const Job& job : *jobs) {
            if (job.task != Task::Release)
                std::erase_if(games, [&job](const UnfinishedGame& game) { return game.key == job.key; });
            if (job.record && !isClosed(*job.record))
                games.push_back({job.key, job.record, Holder::ThisWindow});
        }
    }
    return eachOnceLatestFirst(std::move(games));
}

std::optional<UnfinishedGame> Autosave::find(const GameKey& key) const
{
    const UnfinishedGames all = games();
    const auto found = std::ranges::find(all, key, &UnfinishedGame::key);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

std::optional<UnfinishedGame> Autosave::displacedBy(const Record& record) const
{
    return displacedAmong(games(), record, playedLast_.value(record.kind()));
}

void Autosave::notePlayed(const Record& record)
{
    if (isAgainstComputer(record))
        playedLast_[record.kind()] = keyOf(record);
}

void Autosave::refresh(std::function<void()> then)
{
    read([this] { files_.scan(); }, std::move(then));
}

void Autosave::readLatest(std::function<void()> then)
{
    read([this] { files_.findLatest(); }, std::move(then));
}

void Autosave::resumeNetworkGames(std::function<void(const Record&)> each)
{
    refresh();
    const auto claimAll = [this, each = std::move(each)] {
        for (const UnfinishedGame& game : eachOnceLatestFirst(files_.games())) {
            if (!game.record->network || game.holder != Holder::Nobody)
                continue;
            if (const auto record = files_.claim(game.key))
                post([each, record] { each(*record); });
        }
    };
    read(claimAll, {});
}

void Autosave::read(std::function<void()> reading, std::function<void()> then)
{
    writer_.start([this, reading = std::move(reading), then = std::move(then)] {
        reading();
        publish();
        if (then)
            post(then);
    });
}

std::optional<Record> Autosave::resume(const GameKey& key)
{
    flush();
    std::optional<Record> record;
    if (const auto refused = unwritten(key)) {
        const std::lock_guard lock(mutex_);
        std::erase_if(waiting_, [&key](const Job& job) { return job.key == key && !job.record; });
        record = *refused;
    } else {
        record = files_.claim(key);
        publish();
    }
    if (!record || !canResume(*record))
        return std::nullopt;
    notePlayed(*record);
    return record;
}

std::optional<Record> Autosave::resumeLatest()
{
    flush();
    const auto latest = files_.findLatest();
    return latest ? resume(*latest) : std::nullopt;
}

void Autosave::begin(Record record)
{
    const auto begun = std::make_shared<const Record>(std::move(record));
    enqueue({Task::Begin, keyOf(*begun), begun, playedLast_.value(begun->kind())});
    notePlayed(*begun);
}

void Autosave::save(Record record)
{
    const auto saved = std::make_shared<const Record>(std::move(record));
    enqueue({Task::Save, keyOf(*saved), saved});
}

bool Autosave::busy() const
{
    const std::lock_guard lock(mutex_);
    return writesDue_ > 0;
}

void Autosave::flush()
{
    std::unique_lock lock(mutex_);
    if (!waiting_.empty())
        wakeWriter();
    lock.unlock();
    writer_.waitForDone();
}

std::shared_ptr<const Record> Autosave::unwritten(const GameKey& key) const
{
    const std::lock_guard lock(mutex_);
    const auto job = std::find_if(waiting_.rbegin(), waiting_.rend(),
                                  [&key](const Job& each) { return each.key == key && each.record; });
    return job != waiting_.rend() ? job->record : nullptr;
}

void Autosave::enqueue(Job job)
{
    const std::lock_guard lock(mutex_);
    const auto last = std::find_if(waiting_.rbegin(), waiting_.rend(),
                                   [&job](const Job& each) { return each.key == job.key; });
    if (job.task == Task::Save && last != waiting_.rend() && last->record)
        last->record = std::move(job.record);
    else
        waiting_.push_back(std::move(job));
    wakeWriter();
}

void Autosave::wakeWriter()
{
    ++writesDue_;
    writer_.start([this] { runWriter(); });
}

// A game that the disk refuses holds up only its own later jobs.
void Autosave::runWriter()
{
    std::unique_lock lock(mutex_);
    running_ = std::exchange(waiting_, {});
    lock.unlock();

    std::vector<Job> refused;
    bool anyFailed = false;
    for (const Job& job : running_) {
        if (std::ranges::count(refused, job.key, &Job::key) > 0) {
            refused.push_back(job);
        } else if (const auto error = perform(job)) {
            anyFailed = true;
            if (!std::exchange(failing_, true))
                post([this, error] { emit failed(*error); });
            if (error->cause != WriteCause::TooLarge)
                refused.push_back(job);
        }
    }
    if (!running_.empty()) {
        failing_ = anyFailed;
        publish(std::move(refused));
    }

    lock.lock();
    if (--writesDue_ == 0)
        post([this] { emit settled(); });
}

std::optional<WriteError> Autosave::perform(const Job& job)
{
    if (job.task == Task::Release) {
        files_.release(job.key);
    } else if (job.task == Task::Retire) {
        files_.retire(job.key);
    } else if (job.task == Task::Begin) {
        files_.expectOtherBranch(job.key);
        if (isAgainstComputer(*job.record)) {
            files_.scan();
            const auto displaced =
                displacedAmong(eachOnceLatestFirst(files_.games()), *job.record, job.playedBefore);
            if (displaced && displaced->key != job.key)
                files_.retire(displaced->key);
        }
    }
    return job.record ? files_.write(*job.record) : std::nullopt;
}

void Autosave::publish(std::vector<Job> refused)
{
    const std::lock_guard lock(mutex_);
    onDisk_ = files_.games();
    running_.clear();
    waiting_.insert(waiting_.begin(), refused.begin(), refused.end());
    post([this] { emit changed(); });
}

void Autosave::post(std::function<void()> emitter)
{
    QMetaObject::invokeMethod(this, std::move(emitter), Qt::QueuedConnection);
}

} // namespace gridfire::storage
