#include "pipeline/library/file_operations.h"

#include "pipeline/core/shutdown.h"
#include "pipeline/library/shoot.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/undo_stack.h"

#include <QFileInfo>
#include <QSet>

namespace calotype {
namespace {

// Each file is followed by its sidecars, which stay if it does. Returns what went wrong.
QStringList moveToTrash(const std::set<Photo> &photos, const QString &folder)
{
    QStringList failures;
    const auto move = [&](const QString &path) {
        QFile file(path);
        if (!file.exists() || file.moveToTrash())
            return true;
        failures += FileOperations::tr("%1: cannot move it to the trash: %2")
                        .arg(QFileInfo(path).fileName(), file.errorString());
        return false;
    };
    QSet<QString> shared;
    QString stuck;
    for (const Photo &photo : photos) {
        if (photo.copy == 1 && !move(photo.path))
            stuck = photo.path;
        if (photo.path == stuck)
            continue;
        move(photo.sidecar());
        for (const QString &path : photo.sharedSidecars())
            shared += path;
    }
    for (const Photo &staying : photosIn(folder))
        for (const QString &path : staying.sharedSidecars() + QStringList{staying.sidecar()})
            shared -= path;
    std::ranges::for_each(std::as_const(shared), move);
    return failures;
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
    m_sidecars.capture(original, [this, copy](const Record &model, const QString &error) {
        if (error.isEmpty())
            m_sidecars.change(copy, [model](Record &record) { record = model; });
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

void FileOperations::trash(const std::set<Photo> &photos)
{
    // Saved first, so that a photo that is taken back out of the trash has its latest edit.
    m_sidecars.whenSaved(photos, [this, photos, folder = m_shoot.folder()] {
        for (const Photo &photo : photos)
            m_sidecars.expectRemoval(photo, true);
        m_lane.start([this, photos, folder] {
            const auto moving = delayForcedExit();
            const QStringList failures = moveToTrash(photos, folder);
            std::set<Photo> gone = photos;
            std::erase_if(
                gone, [](const Photo &photo) { return QFile::exists(photo.copy == 1 ? photo.path : photo.sidecar()); });
            QMetaObject::invokeMethod(this, [this, photos, gone, failures] { finishTrash(photos, gone, failures); });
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
    m_undoStack.clear(); // Or Undo could write a sidecar for a photo that is gone.
    emit trashed(gone, failures);
}

} // namespace calotype
