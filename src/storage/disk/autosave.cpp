#include "storage/disk/autosave.h"

#include "storage/disk/recency.h"
#include "storage/disk/slot.h"

#include <algorithm>

namespace gridfire::storage {

Autosave::Autosave(const QString& root, QObject* parent) : QObject(parent)
{
    writer_.setMaxThreadCount(1);
    const Slot::Listener listener{
        .setAside =
            [this](const QString& path, const ReadError& error) {
                post([this, path, error] { emit setAside(path, error); });
            },
        .cannotMoveOut = [this](const WriteError& error) { post([this, error] { emit failed(error); }); },
        .foundAssisted = [this](const QUuid& game) { post([this, game] { emit foundAssisted(game); }); }};
    for (const GameKind kind : allGames())
        slots_.push_back(std::make_unique<Slot>(root, kind, listener));
}

Autosave::~Autosave()
{
    flush();
}

void Autosave::readAhead(std::function<void()> then)
{
    writer_.start([this, then = std::move(then)] {
        const std::lock_guard lock(mutex_);
        for (const auto& slot : slots_)
            slot->readAhead();
        post(then);
    });
}

std::optional<Record> Autosave::peek(GameKind kind)
{
    flush();
    if (auto record = unwritten(kind))
        return canResume(*record) ? record : std::nullopt;
    return slotFor(kind).peek();
}

std::optional<Record> Autosave::resume(GameKind kind)
{
    flush();
    return unwritten(kind) ? peek(kind) : slotFor(kind).resume();
}

std::optional<Record> Autosave::resumeLatest()
{
    const Recency recency;
    std::optional<Record> latest;
    for (const GameKind kind : allGames()) {
        auto record = resume(kind);
        if (record && (!latest || recency(record->header.lastMove) > recency(latest->header.lastMove)))
            std::swap(record, latest);
        if (record)
            release(record->kind());
    }
    return latest;
}

void Autosave::release(GameKind kind)
{
    flush();
    if (!unwritten(kind))
        slotFor(kind).release();
}

void Autosave::begin(Record record)
{
    enqueue({.record = std::move(record), .newGame = true});
}

void Autosave::save(Record record)
{
    enqueue({.record = std::move(record), .newGame = false});
}

bool Autosave::busy() const
{
    const std::lock_guard lock(mutex_);
    return writesDue_ > 0;
}

void Autosave::flush()
{
    std::unique_lock lock(mutex_);
    if (std::ranges::any_of(queues_, [](const Queue& queue) { return !queue.jobs.empty(); }))
        wakeWriter();
    lock.unlock();
    writer_.waitForDone();
}

std::optional<Record> Autosave::unwritten(GameKind kind) const
{
    const std::lock_guard lock(mutex_);
    const auto& jobs = queues_.at(indexOf(kind)).jobs;
    return jobs.empty() ? std::nullopt : std::optional(jobs.back().record);
}

void Autosave::enqueue(Job job)
{
    const std::lock_guard lock(mutex_);
    auto& jobs = queues_.at(indexOf(job.record.kind())).jobs;
    if (!job.newGame && !jobs.empty() && jobs.back().record.header.id == job.record.header.id)
        jobs.back().record = std::move(job.record);
    else
        jobs.push_back(std::move(job));
    wakeWriter();
}

void Autosave::wakeWriter()
{
    ++writesDue_;
    writer_.start([this] { runWriter(); });
}

void Autosave::runWriter()
{
    std::unique_lock lock(mutex_);
    for (Queue& queue : queues_)
        drain(queue, lock);
    if (--writesDue_ == 0)
        post([this] { emit settled(); });
}

/// Stops at a job that fails. The mutex is let go during each write.
void Autosave::drain(Queue& queue, std::unique_lock<std::mutex>& lock)
{
    while (!queue.jobs.empty()) {
        Job job = std::move(queue.jobs.front());
        queue.jobs.pop_front();
        lock.unlock();
        const bool done = write(job, queue);
        lock.lock();
        if (!done) {
            keepForRetry(std::move(job), queue.jobs);
            return;
        }
    }
}

void Autosave::keepForRetry(Job job, std::deque<Job>& jobs)
{
    if (!jobs.empty() && !jobs.front().newGame && jobs.front().record.header.id == job.record.header.id)
        jobs.front().newGame = job.newGame;
    else
        jobs.push_front(std::move(job));
}

/// False when it is worth trying again.
bool Autosave::write(const Job& job, Queue& queue)
{
    Slot& slot = slotFor(job.record.kind());
    if (job.newGame)
        slot.expectNewGame();
    const auto error = slot.write(job.record);
    if (error && std::ranges::none_of(queues_, &Queue::failing))
        post([this, error] { emit failed(*error); });
    queue.failing = error.has_value();
    return !error || error->cause == WriteCause::TooLarge;
}

void Autosave::post(std::function<void()> emitter)
{
    QMetaObject::invokeMethod(this, std::move(emitter), Qt::QueuedConnection);
}

} // namespace gridfire::storage
