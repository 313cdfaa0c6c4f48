#include "storage/autosave.h"

#include "storage/slot.h"

namespace gridfire::storage {

Autosave::Autosave(const QString& root, QObject* parent) : QObject(parent)
{
    const Slot::Listener listener{
        .archived = [this](const QString& path) { post([this, path] { emit archived(path); }); },
        .setAside =
            [this](const QString& path, const ReadError& error) {
                post([this, path, error] { emit setAside(path, error); });
            }};
    for (const GameKind kind : kGameNames.values())
        slots_.push_back(std::make_unique<Slot>(root, kind, listener));
}

Autosave::~Autosave()
{
    flush();
}

std::optional<Record> Autosave::peek(GameKind kind)
{
    flush();
    if (auto record = unwritten(kind))
        return isOver(*record) ? std::nullopt : record;
    return slotFor(kind).peek();
}

std::optional<Record> Autosave::resume(GameKind kind)
{
    flush();
    return unwritten(kind) ? peek(kind) : slotFor(kind).resume();
}

std::optional<Record> Autosave::resumeLatest()
{
    std::optional<Record> latest;
    for (const GameKind kind : kGameNames.values()) {
        auto record = resume(kind);
        if (record && (!latest || record->header.lastMove > latest->header.lastMove))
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
    return writer_ == Writer::Running;
}

void Autosave::flush()
{
    std::unique_lock lock(mutex_);
    if (!jobs_.empty())
        wakeWriter();
    changed_.wait(lock, [this] { return writer_ == Writer::Idle; });
}

std::optional<Record> Autosave::unwritten(GameKind kind) const
{
    const std::lock_guard lock(mutex_);
    const auto job = std::find_if(jobs_.rbegin(), jobs_.rend(),
                                  [kind](const Job& each) { return each.record.kind() == kind; });
    return job == jobs_.rend() ? std::nullopt : std::optional(job->record);
}

void Autosave::enqueue(Job job)
{
    const std::lock_guard lock(mutex_);
    if (!job.newGame && !jobs_.empty() && jobs_.back().record.header.id == job.record.header.id)
        jobs_.back().record = std::move(job.record);
    else
        jobs_.push_back(std::move(job));
    wakeWriter();
}

void Autosave::wakeWriter()
{
    writer_ = Writer::Running;
    changed_.notify_all();
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& stop) { runWriter(stop); });
}

void Autosave::runWriter(const std::stop_token& stop)
{
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return writer_ == Writer::Running; })) {
        while (!jobs_.empty()) {
            Job job = std::move(jobs_.front());
            jobs_.pop_front();
            lock.unlock();
            const bool done = write(job);
            lock.lock();
            if (!done) {
                keepForRetry(std::move(job));
                break;
            }
        }
        writer_ = Writer::Idle;
        changed_.notify_all();
        post([this] { emit settled(); });
    }
}

void Autosave::keepForRetry(Job job)
{
    if (!jobs_.empty() && !jobs_.front().newGame && jobs_.front().record.header.id == job.record.header.id)
        jobs_.front().newGame = job.newGame;
    else
        jobs_.push_front(std::move(job));
}

/// False when it is worth trying again.
bool Autosave::write(const Job& job)
{
    Slot& slot = slotFor(job.record.kind());
    if (job.newGame)
        slot.expectNewGame();
    const auto error = slot.write(job.record);
    if (error && !failing_)
        post([this, error] { emit failed(*error); });
    failing_ = error.has_value();
    return !error || error->cause == WriteCause::TooLarge;
}

void Autosave::post(std::function<void()> emitter)
{
    QMetaObject::invokeMethod(this, std::move(emitter), Qt::QueuedConnection);
}

} // namespace gridfire::storage
