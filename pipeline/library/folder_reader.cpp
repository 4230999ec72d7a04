#include "pipeline/library/folder_reader.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_version.h"
#include "pipeline/metadata/embedded_xmp.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace calotype {
namespace {

using namespace std::chrono_literals;

Hash versionOf(const Photo &photo)
{
    Hash version = 0;
    for (const QString &path : photo.sharedSidecars() + QStringList{photo.path, photo.sidecar()})
        version = hashOf(version, versionOfFile(path));
    return version;
}

std::vector<Photo> photosWith(const QString &folder, const QString &guest)
{
    std::vector<Photo> photos = photosIn(folder);
    if (QFileInfo(guest).isFile() && std::ranges::find(photos, Photo{guest}) == photos.end())
        photos.push_back({guest});
    return photos;
}

// Those that are new, or have changed since they were read.
std::vector<Photo> findNews(const std::vector<Photo> &photos, std::map<Photo, Hash> &versions)
{
    std::vector<Photo> news;
    std::map<Photo, Hash> kept;
    for (const Photo &photo : photos) {
        const auto known = versions.find(photo);
        const bool isNews = known == versions.end() || (known->second != 0 && known->second != versionOf(photo));
        kept[photo] = isNews ? 0 : known->second;
        if (isNews)
            news.push_back(photo);
    }
    versions = std::move(kept);
    return news;
}

Entry entryOf(const Photo &photo)
{
    Entry entry{.photo = photo, .bytes = QFileInfo(photo.path).size(), .fileVersion = versionOfFile(photo.path)};
    const OwnMetadata own = OwnMetadata::of(photo.path);
    entry.shooting = own.shooting;
    entry.sidecarFault = failureOf([&] {
        const Record record = readRecord(photo, own.xmp);
        entry.annotations = record.annotations;
        entry.editHash = editHashOf(record);
    });
    return entry;
}

} // namespace

FolderReader::FolderReader()
{
    m_worker.setMaxThreadCount(1);
    m_surveyTimer.setSingleShot(true);
    m_headStart.setSingleShot(true);
    connect(&m_headStart, &QTimer::timeout, this, &FolderReader::readNext);
    connect(&m_surveyTimer, &QTimer::timeout, this, &FolderReader::survey);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this,
            [this] { surveyWithin(std::max(200ms, 5 * m_surveyTime)); });
}

FolderReader::~FolderReader()
{
    m_worker.clear();
}

void FolderReader::open(const QString &folder, const QString &guest)
{
    if (!m_watcher.directories().isEmpty())
        m_watcher.removePaths(m_watcher.directories());
    m_worker.clear();
    m_folder = folder;
    m_guest = guest;
    m_versions = std::make_shared<Versions>();
    m_listed.reset();
    m_unread.clear();
    m_reading.clear();
    if (!folder.isEmpty())
        m_watcher.addPath(folder);
    survey();
    reportOmissions();
}

void FolderReader::reportOmissions()
{
    if (m_folder.isEmpty())
        return;
    m_worker.start([this, folder = m_folder, versions = m_versions] {
        const QString notice = QFileInfo(folder).isReadable()
                                   ? noticeOfMisnamedPhotos(folder)
                                   : tr("%1: there is no permission to read this folder").arg(folder);
        QMetaObject::invokeMethod(this, [this, versions, notice] {
            if (versions == m_versions && !notice.isEmpty())
                emit incomplete(notice);
        });
    });
}

void FolderReader::survey()
{
    m_surveyTimer.stop();
    if (m_folder.isEmpty())
        return;
    m_worker.start([this, folder = m_folder, guest = m_guest, versions = m_versions] {
        QElapsedTimer clock;
        clock.start();
        const std::vector<Photo> photos = photosWith(folder, guest);
        const std::vector<Photo> news = findNews(photos, *versions);
        QMetaObject::invokeMethod(this, [this, versions, photos, news, taken = clock.elapsed()] {
            if (versions != m_versions)
                return;
            m_surveyTime = std::chrono::milliseconds(taken);
            takeSurvey(photos, news);
        });
    });
}

void FolderReader::takeSurvey(const std::vector<Photo> &photos, const std::vector<Photo> &toRead)
{
    // A watch on a folder misses files that are rewritten in place, and all that other machines do to a share.
    surveyWithin(std::max(2000ms, 40 * m_surveyTime));
    m_unread.insert(toRead.begin(), toRead.end());
    if (!m_listed)
        m_headStart.start(std::min(800, int(photos.size())));
    if (m_listed != photos) {
        m_listed = photos;
        emit listed(photos);
    }
    readNext();
}

void FolderReader::surveyWithin(std::chrono::milliseconds delay)
{
    if (!m_surveyTimer.isActive() || m_surveyTimer.remainingTimeAsDuration() > delay)
        m_surveyTimer.start(delay);
}

void FolderReader::prefer(std::vector<Photo> photos)
{
    m_preferred = std::move(photos);
    readNext();
}

void FolderReader::distrust(const Photo &photo)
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
    m_worker.start([this, photos = m_reading, versions = m_versions] {
        std::vector<Entry> entries;
        for (const Photo &photo : photos) {
            (*versions)[photo] = versionOf(photo);
            entries.push_back(entryOf(photo));
        }
        QMetaObject::invokeMethod(this, [this, versions, entries] {
            if (versions == m_versions)
                takeEntries(entries);
        });
    });
}

void FolderReader::takeEntries(std::vector<Entry> entries)
{
    m_reading.clear();
    std::erase_if(entries, [this](const Entry &entry) { return m_unread.contains(entry.photo); });
    readNext();
    emit read(entries);
}

} // namespace calotype
