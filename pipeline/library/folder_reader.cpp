#include "pipeline/library/folder_reader.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/embedded_xmp.h"
#include "pipeline/sidecar/shared_marks.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace calotype {
namespace {

using namespace std::chrono_literals;

Hash versionOf(const Photo &photo)
{
    Hash version = 0;
    for (const QString &path : sidecarsOf(photo) + QStringList(photo.path))
        version = hashOf(version, versionOfFile(path));
    return version;
}

std::vector<Photo> photosWith(const QString &folder, const QString &extraFile)
{
    std::vector<Photo> photos = photosIn(folder);
    if (QFileInfo(extraFile).isFile() && std::ranges::find(photos, Photo{extraFile}) == photos.end())
        photos.push_back({extraFile});
    return photos;
}

// Those that are new, or have changed since they were read.
std::vector<Photo> findChanged(const std::vector<Photo> &photos, std::map<Photo, Hash> &versions)
{
    std::vector<Photo> changed;
    std::map<Photo, Hash> kept;
    for (const Photo &photo : photos) {
        const auto known = versions.find(photo);
        const bool hasChanged = known == versions.end() || (known->second != 0 && known->second != versionOf(photo));
        kept[photo] = hasChanged ? 0 : known->second;
        if (hasChanged)
            changed.push_back(photo);
    }
    versions = std::move(kept);
    return changed;
}

FolderListing listingOf(const QString &folder, const std::vector<Photo> &photos)
{
    FolderListing listing{folder, FileIdentity::of(folder)};
    for (const Photo &photo : photos)
        if (const FileIdentity identity = FileIdentity::of(photo.path); identity.exists())
            listing.add(photo, identity);
    return listing;
}

} // namespace

struct FolderReader::Reading {
    PhotoInfo info;
    std::optional<FileIdentity> kept{}; // The photo's, if it has changes in the UnsavedStore.
};

FolderReader::Reading FolderReader::readPhoto(const Photo &photo)
{
    const UnsavedStore unsaved(photo);
    const OwnMetadata own = OwnMetadata::of(photo.path);
    Reading reading{{.photo = photo,
                     .shooting = own.shooting,
                     .bytes = QFileInfo(photo.path).size(),
                     .fileVersion = versionOfFile(photo.path)}};
    reading.info.shooting.taken = timeTaken(sidecarsOf(photo), own.shooting.taken);
    Record record;
    reading.info.sidecarError = failureOf([&] { record = readRecord(photo, own.xmp); });
    if (unsaved.exists()) {
        reading.kept = unsaved.file();
        if (!reading.info.sidecarError.isEmpty())
            failureOf([&] { record = unsaved.wanted(); });
    }
    reading.info.annotations = record.annotations;
    reading.info.editHash = editHashOf(record);
    return reading;
}

FolderReader::FolderReader(JobQueue &jobs, SidecarStore &sidecars)
    : m_sidecars(sidecars), m_lane(jobs, JobQueue::Priority::Listing)
{
    m_scanTimer.setSingleShot(true);
    m_headStart.setSingleShot(true);
    connect(&m_headStart, &QTimer::timeout, this, &FolderReader::readNext);
    connect(&m_scanTimer, &QTimer::timeout, this, &FolderReader::rescan);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this,
            [this] { rescanWithin(std::max(200ms, 5 * m_scanTime)); });
    connect(&sidecars, &SidecarStore::followed, this, &FolderReader::follow);
}

void FolderReader::open(const QString &folder, const QString &extraFile)
{
    m_lane.clear();
    m_sidecars.untrackIdleFolders();
    m_folder = folder;
    m_extraFile = extraFile;
    m_versions = std::make_shared<Versions>();
    m_heldScan.reset();
    m_listed.reset();
    m_changed.clear();
    m_unread.clear();
    m_reading.clear();
    watchFolder();
    rescan();
    reportOmissions();
}

void FolderReader::watchFolder()
{
    if (!m_watcher.directories().isEmpty())
        m_watcher.removePaths(m_watcher.directories());
    if (QFileInfo(m_folder).isDir())
        m_watcher.addPath(m_folder);
}

void FolderReader::reportOmissions()
{
    if (m_folder.isEmpty())
        return;
    m_lane.start([this, folder = m_folder, versions = m_versions] {
        const QString notice = QFileInfo(folder).isReadable()
                                   ? noticeOfMisnamedPhotos(folder)
                                   : tr("%1: there is no permission to read this folder").arg(folder);
        QMetaObject::invokeMethod(this, [this, versions, notice] {
            if (versions == m_versions && !notice.isEmpty())
                emit incomplete(notice);
        });
    });
}

void FolderReader::rescan()
{
    m_scanTimer.stop();
    if (m_folder.isEmpty())
        return;
    m_lane.start([this, folder = m_folder, extraFile = m_extraFile, versions = m_versions, moves = m_moves] {
        QElapsedTimer clock;
        clock.start();
        const std::vector<Photo> photos = photosWith(folder, extraFile);
        const std::vector<Photo> changed = findChanged(photos, *versions);
        const Scan scan{photos, listingOf(folder, photos)};
        QMetaObject::invokeMethod(this, [this, versions, moves, scan, changed, taken = clock.elapsed()] {
            if (versions != m_versions)
                return;
            m_scanTime = std::chrono::milliseconds(taken);
            m_changed.insert(changed.begin(), changed.end());
            if (moves != m_moves)
                return;
            if (m_sidecars.check(scan.listing))
                takeScan(scan);
            else
                m_heldScan = scan;
        });
    });
}

void FolderReader::follow(const FileChanges &changes)
{
    if (changes.folder != m_folder)
        return;
    if (changes.hasMoves()) {
        ++m_moves;
        m_heldScan.reset();
        m_folder = changes.now.folder;
        m_extraFile = changes.after({m_extraFile}).path;
        if (m_listed)
            m_listed = {Photo()}; // Unlike any scan: photos may only have swapped their names.
        watchFolder();
        rescan();
    } else if (m_heldScan && !m_sidecars.isFollowing(m_folder)) {
        takeScan(*std::exchange(m_heldScan, std::nullopt));
    }
}

void FolderReader::takeScan(const Scan &scan)
{
    // A watch on a folder misses files that are rewritten in place, and all that other machines do to a share.
    rescanWithin(std::max(2000ms, 40 * m_scanTime));
    if (m_watcher.directories().isEmpty())
        watchFolder(); // It may have come back.
    m_sidecars.track(scan.listing);
    m_unread.merge(std::exchange(m_changed, {}));
    if (!m_listed)
        m_headStart.start(std::min(800, int(scan.photos.size())));
    if (m_listed != scan.photos) {
        m_listed = scan.photos;
        emit listed(scan.photos);
    }
    readNext();
}

void FolderReader::rescanWithin(std::chrono::milliseconds delay)
{
    if (!m_scanTimer.isActive() || m_scanTimer.remainingTimeAsDuration() > delay)
        m_scanTimer.start(delay);
}

void FolderReader::prefer(std::vector<Photo> photos)
{
    m_preferred = std::move(photos);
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
    m_lane.start([this, photos = m_reading, versions = m_versions] {
        std::vector<Reading> readings;
        for (const Photo &photo : photos) {
            (*versions)[photo] = versionOf(photo);
            // A photo that has just been renamed would seem to have lost its marks.
            if (Reading reading = readPhoto(photo); QFileInfo::exists(photo.path))
                readings.push_back(std::move(reading));
            else
                versions->erase(photo);
        }
        QMetaObject::invokeMethod(this, [this, versions, readings] {
            if (versions == m_versions)
                takeReadings(readings);
        });
    });
}

void FolderReader::takeReadings(const std::vector<Reading> &readings)
{
    m_reading.clear();
    std::vector<PhotoInfo> infos;
    for (auto [info, kept] : readings) {
        if (m_unread.contains(info.photo))
            continue;
        info.annotations = m_sidecars.noteRead(info.photo, info.annotations, kept);
        infos.push_back(std::move(info));
    }
    readNext();
    emit read(infos);
}

} // namespace calotype
