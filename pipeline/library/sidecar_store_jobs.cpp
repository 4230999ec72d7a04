// How SidecarStore chooses its next job, and takes in the result.

#include "pipeline/library/sidecar_store.h"

namespace calotype {

using namespace std::chrono_literals;
using Kind = SaveProblem::Kind;
using Result = SidecarTask::Result;

void SidecarStore::requestWrite(const Photo &photo, bool isUrgent)
{
    m_pending[photo].wantsWrite = true;
    if (isUrgent)
        m_urgent.push_back(photo);
    else
        m_background.push_front(photo);
}

void SidecarStore::requestRetry(const Photo &photo)
{
    // A write that is running is the retry. If one were always waiting behind it, the photo would never count as tried.
    if (Pending &pending = m_pending[photo]; !pending.isWriting && !std::exchange(pending.wantsWrite, true))
        (photo == m_watched ? m_urgent : m_background).push_back(photo);
}

void SidecarStore::dispatch()
{
    if (m_isRunning)
        return;
    if (!m_toFollow.empty()) {
        startFollowing();
        return;
    }
    // Background tasks go in batches, so that a busy event loop does not set their pace.
    constexpr std::size_t batch = 64;
    std::vector<SidecarTask> tasks;
    for (int queues = 0; queues < 2 && tasks.empty(); ++queues) {
        m_wasUrgent = !m_wasUrgent;
        tasks = m_wasUrgent ? takeTasks(m_urgent, 1) : takeTasks(m_background, batch);
    }
    if (tasks.empty()) {
        m_wasUrgent = false;
        if (!m_moves.empty())
            startMoving();
        return;
    }
    m_isRunning = true;
    m_lane.start([this, tasks = std::move(tasks)] {
        const QDeadlineTimer deadline(50ms);
        std::vector<Result> results;
        while (results.size() < tasks.size() && (results.empty() || !deadline.hasExpired()))
            results.push_back(tasks[results.size()].run());
        QMetaObject::invokeMethod(this, [this, tasks, results = std::move(results)] { finishTasks(tasks, results); });
    });
}

// A photo's readers go before its write, so that a capture never sees a later change.
std::vector<SidecarTask> SidecarStore::takeTasks(std::deque<Photo> &queue, std::size_t most)
{
    std::vector<SidecarTask> tasks;
    for (; !queue.empty() && tasks.size() < most; queue.pop_front()) {
        const auto found = m_pending.find(queue.front());
        if (found == m_pending.end())
            continue;
        auto &[photo, pending] = *found;
        if (pending.running || (pending.readers.empty() && !pending.wantsWrite))
            continue;
        SidecarTask &task = tasks.emplace_back(SidecarTask{photo});
        if (const SaveProblem *problem = m_problems.find(photo); problem && problem->file.exists()) {
            m_tracker.await(photo.path, problem->file);
            if (problem->kind == Kind::InMemory)
                task.owner = problem->file;
        }
        if (const FileTracker::File *file = m_tracker.find(photo.path))
            task.tracked = *file;
        task.disputed = m_tracker.disputedSidecar(photo);
        if (const auto lastRead = m_lastRead.find(photo); lastRead != m_lastRead.end())
            task.lastRead = lastRead->second;
        pending.running = pending.readers.size();
        pending.isWriting = pending.readers.empty();
        if (pending.isWriting) {
            task.changes = pending.changes;
            pending.running = pending.changes.size();
            pending.wantsWrite = false;
            pending.ends.reset();
        }
    }
    return tasks;
}

void SidecarStore::finishTasks(const std::vector<SidecarTask> &tasks, const std::vector<Result> &results)
{
    Calls calls;
    std::set<QString> recovered;
    // Backward, as requeue() puts each in front of the last.
    for (std::size_t index = tasks.size(); index-- > 0;) {
        const Photo &photo = tasks[index].photo;
        Pending &pending = m_pending.at(photo);
        const std::size_t count = std::exchange(pending.running, std::nullopt).value();
        pending.isWriting = false;
        const Result *result = index < results.size() ? &results[index] : nullptr;
        if (!result || result->file == Result::File::Displaced) {
            pending.wantsWrite |= tasks[index].changes.has_value();
            if (result && !isFollowing(folderOf(photo.path)))
                m_toFollow.insert(folderOf(photo.path));
        } else if (!tasks[index].changes) {
            finishRead(photo, count, *result, calls);
        } else {
            if (m_problems.isUnsaved(photo) && !result->problem)
                recovered.insert(folderOf(photo.path));
            finishWrite(photo, count, *result, calls);
        }
        if (result && !result->listing.files.empty())
            m_tracker.add(result->listing);
        requeue(photo);
        if (photo == m_watched)
            calls.emplace_back([this] { checkWatched(); });
    }
    // Where one photo could be saved again, the others probably can.
    if (!recovered.empty())
        for (const auto &[photo, problem] : m_problems.all())
            if (problem.isUnsaved() && recovered.contains(folderOf(photo.path)))
                requestRetry(photo);
    finishJob(calls);
}

void SidecarStore::finishRead(const Photo &photo, std::size_t readers, const Result &result, Calls &calls)
{
    Pending &pending = m_pending.at(photo);
    const bool isKept = result.problem && result.problem->kind == Kind::Kept;
    const QString error = result.problem ? result.problem->cause : QString();
    bool isLoaded = false;
    for (const Reader &reader : std::span(pending.readers).first(readers)) {
        if (!reader.changes) {
            isLoaded = true;
            calls.emplace_back(
                [this, photo, reader, read = result.record] { reader.receive(withPending(photo, read), {}); });
            continue;
        }
        Record record = result.record;
        for (const Record::Change &change :
             std::span(pending.changes).first(std::min(*reader.changes, pending.changes.size())))
            change(record);
        calls.emplace_back(
            [reader, record, error = isKept || record.history ? QString() : error] { reader.receive(record, error); });
    }
    pending.readers.erase(pending.readers.begin(), pending.readers.begin() + std::ptrdiff_t(readers));
    if (isKept) {
        resume(photo, result.problem->file);
        if (photo == m_watched)
            requestRetry(photo);
    } else if (isLoaded && pending.changes.empty() && !m_problems.isUnsaved(photo)) {
        m_problems.set(photo, result.problem);
    }
}

void SidecarStore::finishWrite(const Photo &photo, std::size_t changes, const Result &result, Calls &calls)
{
    Pending &pending = m_pending.at(photo);
    changes = std::min(changes, pending.changes.size()); // They may have been forgotten.
    if (changes == pending.changes.size() && !pending.wantsWrite && m_untried.erase(photo) > 0)
        ++m_done;
    const bool isSafe = !result.problem || result.problem->kind != Kind::InMemory;
    if (isSafe) {
        pending.changes.erase(pending.changes.begin(), pending.changes.begin() + std::ptrdiff_t(changes));
        for (Reader &reader : pending.readers)
            if (reader.changes)
                *reader.changes -= std::min(*reader.changes, changes);
    }
    if (photo == m_watched)
        m_watchedVersion = result.version;

    // Changes that were kept for a file that has since been replaced go on waiting for it.
    if (const SaveProblem *old = m_problems.find(photo);
        old && old->kind == Kind::Kept && !result.listing.files.empty())
        if (const UnsavedStore kept(photo, old->file);
            kept != UnsavedStore(photo, result.listing.files.begin()->second))
            m_problems.setMissing(kept, true);
    if (isSafe && result.file == Result::File::Gone) {
        if (result.problem)
            m_problems.setMissing({photo, result.problem->file}, true);
        m_problems.set(photo, std::nullopt);
        return;
    }
    m_problems.set(photo, result.problem);
    if (isSafe && (changes > 0 || !result.problem)) {
        m_lastRead[photo] = result.record.annotations;
        calls.emplace_back([this, photo, written = result.record] { announce(photo, withPending(photo, written)); });
    }
}

void SidecarStore::startFollowing()
{
    const QString folder = *m_toFollow.begin();
    std::vector<UnsavedStore> kept;
    FileTracker::State known = m_tracker.state(folder);
    for (const auto &[photo, problem] : m_problems.all()) {
        if (!problem.isUnsaved() || folderOf(photo.path) != folder)
            continue;
        kept.emplace_back(photo, problem.file);
        if (problem.kind != Kind::InMemory || !problem.file.exists())
            continue;
        // Where a photo's copies differ in this, the one that is out of date counts.
        if (!known.awaited.contains(photo.path) || !haveSameSizeAndDate(problem.file, identityOf(photo.path)))
            known.awaited[photo.path] = problem.file;
    }
    m_isRunning = true;
    m_lane.start([this, known = std::move(known), kept] {
        QMetaObject::invokeMethod(this,
                                  [this, changes = FileTracker::follow(known, kept)] { finishFollowing(changes); });
    });
}

void SidecarStore::finishFollowing(FileChanges changes)
{
    emit aboutToFollow(changes);
    m_toFollow.erase(m_toFollow.find(changes.folder));
    Calls calls;
    follow(std::move(changes), calls);
    finishJob(calls);
}

void SidecarStore::startMoving()
{
    m_isRunning = true;
    m_lane.start([this, move = std::move(m_moves.front())] {
        std::optional<Error> error;
        std::vector<FolderListing> listings;
        try {
            move.work();
            listings = listingsAfter(move.paths);
        } catch (const Error &thrown) {
            error = thrown;
        } catch (const std::exception &thrown) {
            error = Error(QString::fromUtf8(thrown.what()));
        }
        QMetaObject::invokeMethod(this, [this, move, listings, error] { finishMoving(move, listings, error); });
    });
    m_moves.pop_front();
}

void SidecarStore::finishMoving(const Move &move, const std::vector<FolderListing> &listings,
                                const std::optional<Error> &error)
{
    const std::vector<FileChanges> all =
        error ? std::vector<FileChanges>() : m_tracker.changesFor(move.paths, listings);
    for (const FileChanges &changes : all)
        emit aboutToFollow(changes);
    Calls calls;
    for (const FileChanges &changes : all)
        follow(changes, calls);
    for (const FolderListing &listing : listings)
        m_tracker.add(listing);
    // On another drive a photo is another file.
    for (auto [photo, problem] : std::map(m_problems.all())) {
        for (const FolderListing &listing : listings)
            if (problem.isUnsaved() && listing.files.contains(photo.path))
                problem.file = listing.files.at(photo.path);
        m_problems.set(photo, problem);
    }
    calls.emplace_back([then = move.then, error] { then(error); });
    finishJob(calls);
}

void SidecarStore::follow(FileChanges changes, Calls &calls)
{
    m_tracker.apply(changes);
    m_problems.follow(changes);
    calls.emplace_back([this, changes] { emit followed(changes); });
    for (const auto &[photo, pending] : m_pending)
        if (const auto lost = changes.lost.find(photo.path); lost != changes.lost.end())
            strand(photo, lost->second, calls);
    if (!changes.lost.empty())
        m_problems.saveStranded();

    // All are taken out first, as one photo may have been given another's name.
    struct Moving {
        Photo photo;
        Pending pending;
        bool isUntried;
    };
    std::vector<Moving> moving;
    for (auto next = m_pending.begin(); next != m_pending.end();) {
        if (changes.moved.contains(next->first.path)) {
            moving.push_back({changes.after(next->first), std::move(next->second), m_untried.erase(next->first) > 0});
            next = m_pending.erase(next);
        } else {
            ++next;
        }
    }
    for (auto &[photo, pending, isUntried] : moving) {
        Pending &target = m_pending[photo];
        std::ranges::move(target.readers, std::back_inserter(pending.readers));
        target = std::move(pending);
        target.wantsWrite |= isUntried || m_untried.contains(photo);
        if (isUntried)
            m_untried.insert(photo);
        requeue(photo);
    }

    std::map<Photo, Annotations> lastRead;
    for (const auto &[from, to] : changes.moved)
        for (auto next = m_lastRead.lower_bound({from}); next != m_lastRead.end() && next->first.path == from;
             next = m_lastRead.erase(next))
            lastRead[{to, next->first.copy}] = next->second;
    for (const auto &[photo, annotations] : lastRead)
        m_lastRead[photo] = annotations;
}

// Leaves nothing pending that was meant for `file`, which has lost its path to another photo. Loads go on to that one.
void SidecarStore::strand(const Photo &photo, const FileIdentity &file, Calls &calls)
{
    Pending &pending = m_pending.at(photo);
    const auto lastRead = m_lastRead.extract(photo);
    if (!pending.changes.empty())
        m_problems.strand({{photo, file}, pending.changes, lastRead ? lastRead.mapped() : Annotations()});
    m_untried.erase(photo);
    for (const Reader &reader : std::exchange(pending, {}).readers) {
        if (reader.changes)
            calls.emplace_back([reader, photo] { reader.receive({}, noSuchFile(photo)); });
        else
            pending.readers.push_back(reader);
    }
}

void SidecarStore::requeue(const Photo &photo)
{
    const Pending &pending = m_pending.at(photo);
    const bool isLoading = std::ranges::any_of(pending.readers, [](const Reader &reader) { return !reader.changes; });
    if (isLoading || (pending.wantsWrite && photo == m_watched))
        m_urgent.push_back(photo);
    else if (pending.wantsWrite || !pending.readers.empty())
        m_background.push_front(photo);
    else if (pending.changes.empty())
        m_pending.erase(photo);
}

// Others are called only now that the state is whole, and while the next job runs.
void SidecarStore::finishJob(const Calls &calls)
{
    m_isRunning = false;
    if (m_untried.empty())
        m_done = 0;
    if (m_isClosing && m_untried.empty())
        return;
    dispatch();
    if (m_isClosing)
        return;
    announceProblems();
    for (const std::function<void()> &call : calls)
        call();
    for (auto &[photos, then] : std::exchange(m_whenSaved, {}))
        whenSaved(std::move(photos), std::move(then));
    emit progressChanged();
}

} // namespace calotype
