#include "pipeline/library/sidecar_store.h"

#include "pipeline/core/file_identity.h"
#include "pipeline/library/move_journal.h"
#include "pipeline/sidecar/merge.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace calotype {

using namespace std::chrono_literals;
using Kind = SaveProblem::Kind;

SidecarStore::SidecarStore(JobQueue &jobs)
    : m_unsettledMoves(settleInterruptedMoves()), m_missingLane(jobs, JobQueue::Priority::Listing),
      m_lane(jobs, JobQueue::Priority::Saving)
{
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(300ms);
    m_retryTimer.setInterval(2s);
    connect(&m_saveTimer, &QTimer::timeout, this, &SidecarStore::saveNow);
    connect(&m_retryTimer, &QTimer::timeout, this, &SidecarStore::retry);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &SidecarStore::checkWatched);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &SidecarStore::checkWatched);

    // What earlier runs have kept counts as missing until its photo has been found.
    m_missingLane.start([this] {
        QMetaObject::invokeMethod(this, [this, all = UnsavedStore::list()] {
            for (const UnsavedStore &kept : all)
                m_problems.setMissing(kept, true);
            findMissing();
        });
    });
}

SidecarStore::~SidecarStore()
{
    // Whoever listens may be gone.
    blockSignals(true);
    m_isClosing = true;
    m_moves.clear();
    flush();
}

void SidecarStore::load(const Photo &photo, const Receiver &receiver)
{
    const Photo present = resolve(photo);
    m_pending[present].readers.push_back({[receiver](const Record &record, const QString &) { receiver(record); }});
    m_urgent.push_back(present);
    dispatch();
}

void SidecarStore::capture(const Photo &photo, const CaptureReceiver &receiver)
{
    if (const auto expected = m_expected.find(handleOf(photo)); expected != m_expected.end()) {
        expected->second.emplace_back([this, handle = expected->first, receiver] {
            if (handle.isLost())
                receiver({}, noSuchFile(handle.photo()));
            else
                capture(handle.photo(), receiver);
        });
        return;
    }
    const Photo present = resolve(photo);
    Pending &pending = m_pending[present];
    pending.readers.push_back({receiver, pending.changes.size()});
    pending.ends.reset();
    m_background.push_front(present);
    dispatch();
}

void SidecarStore::stopExpecting(const PhotoHandle &photo)
{
    if (const auto expected = m_expected.extract(photo))
        for (const std::function<void()> &waiting : expected.mapped())
            waiting();
}

void SidecarStore::change(const Photo &photo, const Record::Change &change)
{
    const Photo present = resolve(photo);
    m_pending[present].ends.reset();
    addChange(present, change);
    requestWrite(present, present == m_watched);
    dispatch();
}

void SidecarStore::change(const PhotoHandle &photo, const Record::Change &change)
{
    if (!photo.isLost())
        this->change(photo.photo(), change);
}

void SidecarStore::changeHistory(const Photo &photo, const History &before, const History &after)
{
    const Photo present = resolve(photo);
    Pending &pending = m_pending[present];
    if (pending.ends && pending.ends->second == before) {
        pending.changes.pop_back();
        pending.ends = std::make_shared<Ends>(pending.ends->first, after);
    } else {
        pending.ends = std::make_shared<Ends>(before, after);
    }
    addChange(present, [ends = pending.ends](Record &record) {
        record.history = record.history ? merged(ends->first, ends->second, *record.history) : ends->second;
    });
    m_delayed.insert(present);
    // A change never puts off a save that is due, so a long drag is saved as it goes.
    if (!m_saveTimer.isActive())
        m_saveTimer.start();
}

void SidecarStore::addChange(const Photo &photo, const Record::Change &change)
{
    m_pending[photo].changes.push_back(change);
    if (m_untried.insert(photo).second && m_untried.size() == 1)
        emit progressChanged();
}

Record SidecarStore::withPending(const Photo &photo, Record record) const
{
    if (const auto found = m_pending.find(photo); found != m_pending.end())
        for (const Record::Change &change : found->second.changes)
            change(record);
    return record;
}

Annotations SidecarStore::noteRead(const Photo &photo, const Annotations &annotations,
                                   const std::optional<FileIdentity> &kept)
{
    if (annotations == Annotations())
        m_lastRead.erase(photo);
    else
        m_lastRead[photo] = annotations;
    if (kept) {
        resume(photo, *kept);
        dispatch(); // The end of its job announces the problem.
    }
    return withPending(photo, {.annotations = annotations}).annotations;
}

void SidecarStore::saveNow()
{
    m_saveTimer.stop();
    for (const Photo &photo : std::exchange(m_delayed, {}))
        if (m_untried.contains(photo))
            requestWrite(photo, true);
    dispatch();
}

void SidecarStore::saveAll()
{
    m_problems.saveStranded();
    for (const Photo &photo : m_problems.photosWith(Kind::Kept))
        requestRetry(photo);
    for (const Photo &photo : m_problems.photosWith(Kind::InMemory)) {
        m_untried.insert(photo);
        requestWrite(photo, false);
    }
    saveNow();
}

void SidecarStore::whenSaved(std::set<Photo> photos, std::function<void()> then)
{
    if (std::ranges::none_of(photos, [this](const Photo &photo) { return m_untried.contains(photo); })) {
        then();
        return;
    }
    m_whenSaved.emplace_back(std::move(photos), std::move(then));
    saveNow();
}

bool SidecarStore::flush(QDeadlineTimer deadline)
{
    saveAll();
    while (!m_untried.empty() && m_lane.wait(deadline)) {
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
        saveNow();
        if (deadline.hasExpired())
            break;
    }
    return m_untried.empty() && !m_problems.hasChangesInMemory();
}

bool SidecarStore::hasChangesIn(const QString &folder) const
{
    const Photo start{folder + '/'};
    const auto untried = m_untried.lower_bound(start);
    const auto troubled = m_problems.all().lower_bound(start);
    return (untried != m_untried.end() && untried->path.startsWith(start.path)) ||
           (troubled != m_problems.all().end() && troubled->first.path.startsWith(start.path));
}

void SidecarStore::resume(const Photo &photo, const FileIdentity &file)
{
    m_problems.setMissing({photo, file}, false);
    if (m_problems.isUnsaved(photo))
        return;
    m_problems.set(photo, SaveProblem{.kind = Kind::Kept, .file = file});
    requestRetry(photo);
}

void SidecarStore::retry()
{
    if (m_problems.isUnsaved(m_watched))
        requestRetry(m_watched);
    for (const Photo &photo : m_problems.nextToRetry())
        requestRetry(photo);
    dispatch();
    m_problems.saveStranded();
    announceProblems();
    findMissing();
}

void SidecarStore::findMissing()
{
    if (m_problems.missing().empty() || std::exchange(m_isFindingMissing, true))
        return;
    std::set<quint64> inodes;
    for (const UnsavedStore &kept : m_problems.missing())
        inodes.insert(kept.file().inode);
    m_missingLane.start([this, missing = m_problems.missing(), paths = m_tracker.pathsOf(inodes)] {
        QMetaObject::invokeMethod(this, [this, found = findMissingPhotos(missing, paths)] {
            m_isFindingMissing = false;
            for (const auto &[kept, present] : found) {
                m_problems.setMissing(kept, false);
                if (present)
                    resume(present->photo(), present->file());
            }
            dispatch();
            announceProblems();
        });
    });
}

void SidecarStore::forgetMissing()
{
    for (const UnsavedStore &kept : std::set(m_problems.missing())) {
        kept.setListed(false);
        m_problems.setMissing(kept, false);
    }
    announceProblems();
}

void SidecarStore::announceProblems()
{
    const std::optional<std::vector<Photo>> photos = m_problems.takeChanged();
    if (!photos)
        return;
    if (m_problems.unsavedCount() == 0)
        m_retryTimer.stop();
    else if (!m_retryTimer.isActive())
        m_retryTimer.start();
    emit problemsChanged(*photos);
}

bool SidecarStore::check(const FolderListing &listing)
{
    if (!isFollowing(listing.folder) && m_tracker.agreesWith(listing))
        return true;
    // One more, if the search that is running began before this listing.
    if (m_toFollow.count(listing.folder) < 2)
        m_toFollow.insert(listing.folder);
    dispatch();
    return false;
}

void SidecarStore::track(const FolderListing &listing)
{
    m_tracker.add(listing);
    findMissing();
}

void SidecarStore::untrackIdleFolders()
{
    std::set<QString> busy{folderOf(m_watched.path)};
    for (const auto &[photo, pending] : m_pending)
        busy.insert(folderOf(photo.path));
    for (const auto &[photo, problem] : m_problems.all())
        busy.insert(folderOf(photo.path));
    m_tracker.keepOnly(busy);
    std::erase_if(m_lastRead, [&](const auto &pair) { return !busy.contains(folderOf(pair.first.path)); });
}

FileIdentity SidecarStore::identityOf(const QString &path) const
{
    const FileTracker::File *file = m_tracker.find(path);
    return file ? file->identity : FileIdentity::of(path);
}

void SidecarStore::expectRemoval(const Photo &photo, bool expected)
{
    if (photo.copy == 1)
        m_tracker.expectRemoval(photo.path, expected);
}

void SidecarStore::forget(const std::set<Photo> &photos)
{
    for (const UnsavedStore &kept : std::set(m_problems.missing())) {
        if (photos.contains(kept.photo())) {
            kept.setListed(false);
            m_problems.setMissing(kept, false);
        }
    }
    for (const Photo &photo : photos) {
        if (const SaveProblem *problem = m_problems.find(photo); problem && problem->isUnsaved())
            UnsavedStore(photo, problem->file).setListed(false);
        m_problems.set(photo, std::nullopt);
        m_untried.erase(photo);
        if (const auto found = m_pending.find(photo); found != m_pending.end())
            found->second = {.readers = std::move(found->second.readers), .running = found->second.running};
    }
    announceProblems();
}

void SidecarStore::move(Move move)
{
    m_moves.push_back(std::move(move));
    saveNow();
}

void SidecarStore::watch(const Photo &photo)
{
    // That a sidecar cannot be read matters only while its photo is in front of the user.
    for (const Photo &other : m_problems.photosWith(Kind::Unreadable))
        if (other != photo)
            m_problems.set(other, std::nullopt);
    m_watched = photo;
    m_watchedVersion = 0;
    announceProblems();
    checkWatched();
}

// The window may hold the only copy of a history that the sidecar has lost, so it can hand that back first.
void SidecarStore::announce(const Photo &photo, const Record &record)
{
    if (!record.history && photo == m_watched) {
        // The photo is probably about to be renamed too, and a new sidecar would be left for the next of its name.
        if (!m_tracker.isSidecarRenamed(photo))
            emit historyMissing(photo);
        // Nothing is handed back for a photo that has just gone, and its edit must stay on the screen.
        if (!QFileInfo::exists(photo.path))
            return;
        emit changed(photo, withPending(photo, record));
    } else {
        emit changed(photo, record);
    }
}

// A watch ends with its file, and programs save by renaming a new one over it. So the folder is watched too.
void SidecarStore::checkWatched()
{
    const QString sidecar = m_watched.sidecar();
    QStringList wanted;
    if (!m_watched.path.isEmpty())
        wanted = {QFileInfo(sidecar).path(), sidecar};
    for (const QString &path : m_watcher.files() + m_watcher.directories())
        if (!wanted.removeOne(path))
            m_watcher.removePath(path);
    for (const QString &path : std::as_const(wanted))
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);

    // The end of a task comes here again.
    const auto found = m_pending.find(m_watched);
    if (m_watched.path.isEmpty() || (found != m_pending.end() && found->second.running))
        return;
    if (const Hash version = versionOfFile(sidecar); std::exchange(m_watchedVersion, version) != version)
        load(m_watched, [this, photo = m_watched](const Record &record) {
            // Half a file, as another program writes it in place, must not take the edit off the screen.
            if (photo == m_watched && !m_problems.find(photo))
                announce(photo, record);
        });
}

} // namespace calotype
