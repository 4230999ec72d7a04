#pragma once

#include "pipeline/core/file_identity.h"
#include "pipeline/library/job_queue.h"
#include "pipeline/sidecar/photo.h"

#include <map>
#include <set>

namespace calotype {

class Shoot;
class SidecarStore;
class UndoStack;

// Adds virtual copies to a shoot's photos, and moves photos to the trash.
class FileOperations : public QObject {
    Q_OBJECT

public:
    using Files = std::map<QString, FileIdentity>; // By path.

    FileOperations(JobQueue &jobs, Shoot &shoot, SidecarStore &sidecars, UndoStack &undoStack);

    // Returns the copy, which is written and listed a little later.
    Photo makeCopy(const Photo &original);
    // The photos, and the virtual copies of those that are files.
    std::set<Photo> withCopies(const std::vector<Photo> &photos) const;
    // The files that the user sees as these photos. Take them before asking.
    Files filesOf(const std::set<Photo> &photos) const;
    // With their sidecars, until Undo. None of them may be open in a document, which would write its sidecar again. A
    // photo stays if its path no longer leads to the file in `files`.
    void trash(const std::set<Photo> &photos, const Files &files);

signals:
    void failed(const QString &error);
    // For Redo: whoever has the photos open is to close them, and call trash().
    void trashWanted(const std::set<calotype::Photo> &photos, const calotype::FileOperations::Files &files);
    void trashed(const std::set<calotype::Photo> &photos, const QStringList &failures);

private:
    struct Trashed;

    static Trashed moveAll(const std::set<Photo> &photos, const Files &files);
    void finishTrash(const std::set<Photo> &wanted, const Files &files, const Trashed &result);
    void restore(const Trashed &result);

    Shoot &m_shoot;
    SidecarStore &m_sidecars;
    UndoStack &m_undoStack;
    std::set<Photo> m_unlistedCopies;
    JobQueue::Lane m_lane;
};

} // namespace calotype
