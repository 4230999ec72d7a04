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

struct FileOperations::Trashed {
    struct Move {
        QString from;
        QString to;
        FileIdentity file;
        QString photo; // That it belongs to.
    };

    std::set<Photo> gone;
    std::vector<Move> moves;
    QStringList failures;
};

// Each file is followed by its sidecars, which stay if it does.
FileOperations::Trashed FileOperations::moveAll(const std::set<Photo> &photos, const Files &files)
{
    Trashed result;
    const auto move = [&](const QString &path, const QString &photo) {
        const QString cause = failureOf([&] {
            if (!QFileInfo::exists(path))
                return;
            const QString trashed = moveToTrash(path);
            result.moves.push_back({path, trashed, FileIdentity::of(trashed), photo});
        });
        if (!cause.isEmpty())
            result.failures += tr("%1: cannot move it to the trash: %2").arg(QFileInfo(path).fileName(), cause);
        return cause.isEmpty();
    };
    const auto isAsSeen = [&](const QString &path) {
        if (FileIdentity::of(path) == files.at(path))
            return true;
        result.failures += tr("%1: cannot move it to the trash: %2")
                               .arg(QFileInfo(path).fileName(), tr("another program has just renamed or changed it"));
        return false;
    };
    std::map<QString, QString> shared; // With a photo of each.
    QString last;
    bool isGoing = false;
    for (const Photo &photo : photos) {
        if (std::exchange(last, photo.path) != photo.path)
            isGoing = isAsSeen(photo.path) && (photo.copy > 1 || move(photo.path, photo.path));
        if (!isGoing)
            continue;
        if (move(photo.sidecar(), photo.path) || photo.copy == 1)
            result.gone.insert(photo);
        for (const QString &sidecar : photo.sharedSidecars())
            shared[sidecar] = photo.path;
    }
    std::set<QString> folders;
    for (const auto &[path, photo] : shared)
        folders.insert(folderOf(path));
    for (const QString &folder : folders)
        for (const Photo &staying : photosIn(folder))
            for (const QString &path : staying.sharedSidecars() + QStringList{staying.sidecar()})
                shared.erase(path);
    for (const auto &[path, photo] : shared)
        move(path, photo);
    return result;
}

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
            emit failed(error);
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
    m_sidecars.whenSaved(photos, [this, photos, files] {
        for (const Photo &photo : photos)
            m_sidecars.expectRemoval(photo, true);
        m_lane.start([this, photos, files] {
            const auto moving = delayForcedExit();
            QMetaObject::invokeMethod(
                this, [this, photos, files, result = moveAll(photos, files)] { finishTrash(photos, files, result); });
        });
    });
}

void FileOperations::finishTrash(const std::set<Photo> &wanted, const Files &files, const Trashed &result)
{
    for (const Photo &photo : wanted)
        if (!result.gone.contains(photo))
            m_sidecars.expectRemoval(photo, false);
    m_sidecars.forget(result.gone);
    m_shoot.rescan();
    if (!result.gone.empty()) {
        m_undoStack.clear(); // Or Undo could write a sidecar for a photo that is gone.
        const auto redo = [this, files, photos = std::vector(result.gone.begin(), result.gone.end())] {
            emit trashWanted(withCopies(photos), files);
        };
        UndoStack::Transaction(m_undoStack, tr("Move to trash"))
            .commit({.undo = [this, result] { restore(result); }, .redo = redo});
    }
    emit trashed(result.gone, result.failures);
}

// A sidecar comes back only with its photo, or another that has taken the name would get its edit.
void FileOperations::restore(const Trashed &result)
{
    const auto moving = delayForcedExit();
    QSet<QString> staying;
    QStringList failures;
    for (const Trashed::Move &move : result.moves) {
        if (staying.contains(move.photo))
            continue;
        const QString cause = FileIdentity::of(move.to) == move.file
                                  ? failureOf([&] { restoreFromTrash(move.to, move.from); })
                                  : tr("it is no longer there");
        if (cause.isEmpty())
            continue;
        failures += tr("%1: cannot take it out of the trash: %2").arg(QFileInfo(move.from).fileName(), cause);
        if (move.from == move.photo)
            staying += move.photo;
    }
    for (const Photo &photo : result.gone)
        m_sidecars.expectRemoval(photo, false);
    m_shoot.rescan();
    m_shoot.select(*result.gone.begin());
    if (!failures.isEmpty())
        emit failed(failures.first());
}

} // namespace calotype
