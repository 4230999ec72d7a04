#include "pipeline/library/file_operations.h"

#include "pipeline/core/error.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/trash.h"
#include "pipeline/library/shoot.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/undo_stack.h"

#include <QFileInfo>
#include <QSet>

namespace calotype {
namespace {

struct Trashed {
    std::set<Photo> gone;
    QStringList failures;
};

// Each file is followed by its sidecars, which stay if it does.
Trashed trashPhotos(const std::set<Photo> &photos, const FileOperations::Files &files, const QString &folder)
{
    Trashed result;
    const auto move = [&](const QString &path) {
        const QString cause = QFileInfo::exists(path) ? failureOf([&] { moveToTrash(path); }) : QString();
        if (cause.isEmpty())
            return true;
        result.failures +=
            FileOperations::tr("%1: cannot move it to the trash: %2").arg(QFileInfo(path).fileName(), cause);
        return false;
    };
    const auto isAsSeen = [&](const QString &path) {
        if (FileIdentity::of(path) == files.at(path))
            return true;
        result.failures +=
            FileOperations::tr("%1: cannot move it to the trash: %2")
                .arg(QFileInfo(path).fileName(), FileOperations::tr("another program has just renamed or changed it"));
        return false;
    };
    QSet<QString> shared;
    QString last;
    bool isGoing = false;
    for (const Photo &photo : photos) {
        if (std::exchange(last, photo.path) != photo.path)
            isGoing = isAsSeen(photo.path) && (photo.copy > 1 || move(photo.path));
        if (!isGoing)
            continue;
        if (move(photo.sidecar()) || photo.copy == 1)
            result.gone.insert(photo);
        for (const QString &sidecar : photo.sharedSidecars())
            shared += sidecar;
    }
    for (const Photo &staying : photosIn(folder))
        for (const QString &path : staying.sharedSidecars() + QStringList{staying.sidecar()})
            shared -= path;
    std::ranges::for_each(std::as_const(shared), move);
    return result;
}

} // namespace

FileOperations::FileOperations(JobQueue &jobs, Shoot &shoot, SidecarStore &sidecars, UndoStack &undoStack)
    : m_shoot(shoot), m_sidecars(sidecars), m_undoStack(undoStack), m_lane(jobs, JobQueue::Priority::Files)
{
    connect(&shoot, &Shoot::changed, this, [this] {
        std::erase_if(m_unlistedCopies, [this](const Photo &copy) { return m_shoot.all().find(copy); });
    });
}

Photo FileOperations::makeCopy(const Photo &original)
{
    Photo copy{original.path, 2};
    while (m_shoot.all().find(copy) || m_unlistedCopies.contains(copy) || m_sidecars.problems().isUnsaved(copy) ||
           QFileInfo::exists(copy.sidecar()))
        ++copy.copy;
    m_unlistedCopies.insert(copy);
    m_sidecars.capture(original, [this, handle = m_sidecars.handleOf(copy)](const Record &model, const QString &error) {
        if (error.isEmpty())
            m_sidecars.change(handle, [model](Record &record) { record = model; });
        else
            emit copyFailed(error);
    });
    return copy;
}

std::set<Photo> FileOperations::withCopies(const std::vector<Photo> &photos) const
{
    std::set<Photo> all(photos.begin(), photos.end());
    for (const Photo &photo : photos)
        if (photo.copy == 1)
            std::ranges::copy(m_shoot.all().copiesOf(photo.path), std::inserter(all, all.end()));
    return all;
}

FileOperations::Files FileOperations::filesOf(const std::set<Photo> &photos) const
{
    Files files;
    for (const Photo &photo : photos)
        files[photo.path] = m_sidecars.identityOf(m_shoot.afterRenames(photo).path);
    return files;
}

void FileOperations::trash(const std::set<Photo> &photos, const Files &files)
{
    // Saved first, so that a photo that is taken back out of the trash has its latest edit.
    m_sidecars.whenSaved(photos, [this, photos, files, folder = m_shoot.folder()] {
        for (const Photo &photo : photos)
            m_sidecars.expectRemoval(photo, true);
        m_lane.start([this, photos, files, folder] {
            const auto moving = delayForcedExit();
            QMetaObject::invokeMethod(this, [this, photos, result = trashPhotos(photos, files, folder)] {
                finishTrash(photos, result.gone, result.failures);
            });
        });
    });
}

void FileOperations::finishTrash(const std::set<Photo> &wanted, const std::set<Photo> &gone,
                                 const QStringList &failures)
{
    for (const Photo &photo : wanted)
        if (!gone.contains(photo))
            m_sidecars.expectRemoval(photo, false);
    m_sidecars.forget(gone);
    m_shoot.rescan();
    if (!gone.empty())
        m_undoStack.clear(); // Or Undo could write a sidecar for a photo that is gone.
    emit trashed(gone, failures);
}

} // namespace calotype
