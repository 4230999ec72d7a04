#include "pipeline/library/folder_reader.h"

#include "pipeline/core/shutdown.h"
#include "pipeline/library/photo_index.h"
#include "pipeline/library/sidecar_store.h"

#include <QElapsedTimer>

namespace calotype {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostFolders = 50'000;
// The system has a limit for all of a user's programs together, which may be as low as 8192.
constexpr int mostWatches = 4000;

FolderListing listingOf(const FolderContents &contents)
{
    FolderListing listing{contents.path, FileIdentity::of(contents.path)};
    for (const PhotoInfo &info : contents.photos)
        if (const FileIdentity identity = FileIdentity::of(info.photo.path); identity.exists())
            listing.add(info.photo, identity);
    return listing;
}

QString firstNoticeOf(const QStringList &folders, const QStringList &roots)
{
    for (const QString &folder : folders) {
        if (roots.contains(folder) && !FileIdentity::of(folder).exists())
            return FolderReader::tr("%1: there is no such folder. Is its drive plugged in?").arg(folder);
        if (QString notice = noticeOfOmissions(folder); !notice.isEmpty())
            return notice;
    }
    return {};
}

} // namespace

FolderReader::FolderReader(JobQueue &jobs, SidecarStore &sidecars)
    : m_sidecars(sidecars), m_lane(jobs, JobQueue::Priority::Listing)
{
    for (QTimer *timer : {&m_touchTimer, &m_pollTimer, &m_recheckTimer, &m_saveTimer, &m_headStart})
        timer->setSingleShot(true);
    connect(&m_headStart, &QTimer::timeout, this, &FolderReader::readNext);
    connect(&m_touchTimer, &QTimer::timeout, this, [this] {
        for (const QString &folder : std::exchange(m_touched, {}))
            want(folder, true);
        scanNext();
    });
    connect(&m_pollTimer, &QTimer::timeout, this, [this] { poll(foldersInSight()); });
    connect(&m_recheckTimer, &QTimer::timeout, this, &FolderReader::recheck);
    connect(&m_saveTimer, &QTimer::timeout, this, [this] { m_lane.start([index = m_index] { index->save(); }); });
    connect(&sidecars, &SidecarStore::followed, this, &FolderReader::follow);
}

FolderReader::~FolderReader()
{
    m_lane.clear();
    m_lane.wait();
    if (const auto saving = delayForcedExit(); m_index)
        m_index->save();
}

void FolderReader::run(const auto &work, const auto &take)
{
    m_lane.start([this, index = m_index, work, take] {
        QMetaObject::invokeMethod(this, [this, owner = std::weak_ptr(index), take, result = work(*index)]() mutable {
            if (owner.lock() == m_index)
                take(std::move(result));
        });
    });
}

void FolderReader::open(const FolderSet &scope, const Options &options)
{
    m_lane.clear();
    if (m_index)
        m_lane.start([index = m_index] { index->save(); });
    m_sidecars.untrackIdleFolders();
    m_scope = scope;
    m_options = options;
    m_index = std::make_shared<PhotoIndex>();
    m_folders.clear();
    m_unscanned = m_watched = 0;
    m_isRecalling = m_hasTold = false;
    for (std::set<QString> *folders : {&m_urgent, &m_toScan, &m_touched})
        folders->clear();
    m_scanning.clear();
    m_heldScan.reset();
    m_unread.clear();
    m_reading.clear();
    m_preferred.clear();
    m_pollTimer.stop();
    m_recheckTimer.stop();
    m_nextRecheck.setRemainingTime(10s);
    m_watcher = std::make_unique<QFileSystemWatcher>();
    connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, this, [this](const QString &folder) {
        m_touched.insert(folder);
        if (!m_touchTimer.isActive())
            m_touchTimer.start(std::max(200ms, 5 * m_scanTime));
    });
    if (scope.isEmpty())
        return;
    m_pollTimer.start(2s);
    // One folder is listed so soon that it need never be shown as it once was.
    if (scope.trees.isEmpty() && scope.folders.size() == 1) {
        want(scope.folders.front(), true);
        scanNext();
    } else {
        recall();
    }
}

void FolderReader::recall()
{
    m_isRecalling = true;
    run([scope = m_scope](const PhotoIndex &) { return PhotoIndex::recall(scope); },
        [this](const std::vector<FolderContents> &folders) {
            m_isRecalling = false;
            for (const FolderContents &folder : folders)
                want(folder.path, false);
            emit listed(folders);
            scanNext();
        });
}

void FolderReader::want(const QString &folder, bool isUrgent)
{
    if (!m_scope.holds(folder))
        return;
    if (!m_folders.contains(folder)) {
        if (m_folders.size() >= mostFolders) {
            if (!std::exchange(m_hasTold, true))
                emit incomplete(tr("Only the first %L1 folders are shown").arg(mostFolders));
            return;
        }
        m_folders[folder] = {};
        ++m_unscanned;
    }
    (isUrgent ? m_urgent : m_toScan).insert(folder);
}

// All that are urgent, or else a few of the others.
std::set<QString> FolderReader::takeNextToScan()
{
    constexpr int batch = 8;
    std::set<QString> folders = std::exchange(m_urgent, {});
    for (const QString &folder : folders)
        m_toScan.erase(folder);
    if (folders.empty())
        while (folders.size() < batch && !m_toScan.empty())
            folders.insert(m_toScan.extract(m_toScan.begin()));
    return folders;
}

void FolderReader::scanNext()
{
    if (m_isRecalling || !m_scanning.isEmpty())
        return;
    QStringList unseen;
    for (const QString &path : takeNextToScan()) {
        const auto folder = m_folders.find(path);
        if (folder == m_folders.end())
            continue;
        m_scanning += path;
        if (!folder->second.identity && !m_hasTold)
            unseen += path;
        // Before the scan, so that no change falls between the two.
        if (!folder->second.isWatched && m_watched < mostWatches && m_watcher->addPath(path)) {
            folder->second.isWatched = true;
            ++m_watched;
        }
    }
    if (m_scanning.isEmpty()) {
        if (!m_toScan.empty())
            scanNext();
        return;
    }
    m_isScanStale = false;
    const auto work = [paths = m_scanning, extraFile = m_options.extraFile, unseen,
                       roots = m_scope.roots()](PhotoIndex &index) {
        QElapsedTimer clock;
        clock.start();
        Scan scan{index.scan(paths, extraFile)};
        std::ranges::transform(scan.folders, std::back_inserter(scan.listings), listingOf);
        scan.notice = firstNoticeOf(unseen, roots);
        return std::pair(std::move(scan), std::chrono::milliseconds(clock.elapsed()));
    };
    run(work, [this](std::pair<Scan, std::chrono::milliseconds> result) {
        m_scanTime = result.second;
        bool isAsTracked = true;
        if (!m_isScanStale)
            for (const FolderListing &listing : result.first.listings)
                isAsTracked &=
                    (!listing.identity.exists() && !isWorthFinding(listing.folder)) || m_sidecars.check(listing);
        if (isAsTracked)
            takeScan(std::move(result.first));
        else
            m_heldScan = std::move(result.first);
    });
}

// The search for a folder that is gone may take a second, in which nothing is saved, and hundreds may go at once.
bool FolderReader::isWorthFinding(const QString &folder) const
{
    return foldersInSight().contains(folder) || m_sidecars.hasChangesIn(folder);
}

void FolderReader::follow(const FileChanges &changes)
{
    const auto endsInScope = [this](const auto &move) { return m_scope.holds(folderOf(move.second)); };
    if (changes.hasMoves() && (m_folders.contains(changes.folder) || std::ranges::any_of(changes.moved, endsInScope))) {
        // A folder that is renamed leaves its place in a tree, but a root is followed wherever it goes.
        want(changes.folder, true);
        for (QStringList *roots : {&m_scope.trees, &m_scope.folders})
            std::ranges::replace(*roots, changes.folder, changes.now.folder);
        m_options.extraFile = changes.after({m_options.extraFile}).path;
        want(changes.now.folder, true);
        for (const auto &[from, to] : changes.moved)
            want(folderOf(to), true);
        m_isScanStale = true;
        emit followed(changes);
    }
    const auto isFollowing = std::bind_front(&SidecarStore::isFollowing, &m_sidecars);
    if (m_heldScan && (m_isScanStale || std::ranges::none_of(m_scanning, isFollowing)))
        takeScan(*std::exchange(m_heldScan, std::nullopt));
    else
        scanNext();
}

void FolderReader::takeScan(Scan scan)
{
    const QStringList scanned = std::exchange(m_scanning, {});
    if (m_isScanStale) {
        m_urgent.insert(scanned.begin(), scanned.end());
        scanNext();
        return;
    }
    if (const FolderContents &first = scan.folders.front();
        std::exchange(m_options.widensIfEmpty, false) && first.photos.empty() && !first.subFolders.isEmpty()) {
        m_scope = {.trees = {first.path}};
        recall();
    }
    const bool isFirst = m_unscanned == int(m_folders.size());
    for (std::size_t index = 0; index < scan.folders.size(); ++index)
        takeFolder(scan.folders[index], scan.listings[index]);
    if (isFirst)
        m_headStart.start(std::min(800, photosLeft()));
    emit listed(scan.folders);
    if (!scan.notice.isEmpty() && !std::exchange(m_hasTold, true))
        emit incomplete(scan.notice);
    saveSoon();
    readNext();
    scanNext();
}

void FolderReader::takeFolder(FolderContents &contents, const FolderListing &listing)
{
    const QString &path = contents.path;
    Folder &folder = m_folders.at(path);
    const std::optional<FileIdentity> before = std::exchange(folder.identity, listing.identity);
    m_unscanned -= int(!before);
    const bool isGone = !m_scope.holds(path) || !listing.identity.exists();
    // A watch stays with the folder that it began on. The next scan starts a new one.
    if (folder.isWatched && (isGone || (before && before != listing.identity))) {
        m_watcher->removePath(path);
        folder.isWatched = false;
        --m_watched;
        if (!isGone)
            want(path, false);
    }

    // Those that seem to be gone are scanned too, as they may have been renamed.
    std::set<QString> children;
    if (m_scope.isInTree(path))
        for (const QString &name : std::as_const(contents.subFolders))
            children.insert(childPath(path, name));
    const QString start = childPath(path, {});
    for (auto next = m_folders.upper_bound(start); next != m_folders.end() && next->first.startsWith(start); ++next)
        if (next->first.indexOf('/', start.size()) < 0 && children.erase(next->first) == 0)
            m_toScan.insert(next->first);
    for (const QString &child : children)
        want(child, false);

    if (isGone) {
        contents.photos.clear();
        if (!m_scope.roots().contains(path))
            m_folders.erase(path);
        return;
    }
    m_sidecars.track(listing);
    // A reading also adds the changes that are only in memory.
    for (const PhotoInfo &info : contents.photos)
        if (!info.isRead() ||
            (!before && m_sidecars.noteRead(info.photo, info.annotations, info.kept) != info.annotations))
            m_unread.insert(info.photo);
}

QStringList FolderReader::foldersInSight() const
{
    QStringList folders = m_scope.roots();
    for (const Photo &photo : m_preferred)
        folders += folderOf(photo.path);
    folders.removeDuplicates();
    return folders;
}

// A watch on a folder misses files that are rewritten in place, and all that other machines do to a share.
void FolderReader::poll(const QStringList &folders)
{
    run([folders, photos = m_preferred](PhotoIndex &index) { return index.findChanged(folders, photos); },
        [this](const std::set<QString> &changed) {
            for (const QString &folder : changed)
                want(folder, true);
            scanNext();
            m_pollTimer.start(2s);
        });
}

void FolderReader::rescan()
{
    if (m_scope.isEmpty())
        return;
    // A folder's date may be too coarse to show the last change.
    for (const QString &folder : foldersInSight())
        want(folder, true);
    scanNext();
    QStringList all;
    for (const auto &[path, folder] : m_folders)
        all += path;
    if (all.size() > 1)
        poll(all);
}

void FolderReader::recheck()
{
    if (!m_nextRecheck.hasExpired()) {
        m_recheckTimer.start(int(m_nextRecheck.remainingTime()));
        return;
    }
    m_nextRecheck.setRemainingTime(2s + 50ms * m_folders.size());
    for (const auto &[path, folder] : m_folders)
        m_toScan.insert(path);
    scanNext();
}

void FolderReader::prefer(std::vector<Photo> photos)
{
    m_preferred = std::move(photos);
    if (m_unscanned > 0)
        for (const QString &path : foldersInSight())
            if (const auto folder = m_folders.find(path);
                folder != m_folders.end() && !folder->second.identity && m_toScan.contains(path))
                m_urgent.insert(path);
    readNext();
}

void FolderReader::invalidate(const Photo &photo)
{
    if (m_reading.contains(photo))
        m_unread.insert(photo);
}

void FolderReader::reread(const Photo &photo)
{
    m_unread.insert(photo);
    readNext();
}

void FolderReader::readNext()
{
    constexpr std::size_t batch = 6;
    if (!m_reading.empty())
        return;
    for (const Photo &photo : m_preferred)
        if (m_reading.size() < batch && m_unread.erase(photo) > 0)
            m_reading.insert(photo);
    while (m_reading.size() < batch && !m_unread.empty() && !m_headStart.isActive())
        m_reading.insert(m_unread.extract(m_unread.begin()));
    if (m_reading.empty())
        return;
    const auto work = [photos = m_reading](PhotoIndex &index) {
        std::vector<PhotoInfo> infos;
        for (const Photo &photo : photos)
            if (std::optional<PhotoInfo> info = index.read(photo))
                infos.push_back(std::move(*info));
        return infos;
    };
    run(work, std::bind_front(&FolderReader::takeReadings, this));
}

void FolderReader::takeReadings(std::vector<PhotoInfo> infos)
{
    m_reading.clear();
    std::erase_if(infos, [this](const PhotoInfo &info) { return m_unread.contains(info.photo); });
    for (PhotoInfo &info : infos)
        info.annotations = m_sidecars.noteRead(info.photo, info.annotations, info.kept);
    saveSoon();
    readNext();
    emit read(infos);
}

void FolderReader::saveSoon()
{
    if (!m_saveTimer.isActive())
        m_saveTimer.start(3s);
}

} // namespace calotype
