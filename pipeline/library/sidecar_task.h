#pragma once

#include "pipeline/core/hash.h"
#include "pipeline/library/save_problems.h"

// The part of SidecarStore's work that touches the disk. It holds values only, and runs in a job.
namespace calotype {

// One read or one write of a photo's record.
struct SidecarTask {
    struct Result {
        enum class File {
            Present,
            Displaced, // The path no longer leads to the tracked file. Nothing was done.
            Gone,
        };

        File file = File::Present;
        FolderListing listing{}; // Of the one file, if it is there.
        Record record{};
        std::optional<SaveProblem> problem{};
        Hash version = 0; // Of the sidecar, after a write.
    };

    Photo photo;
    std::optional<std::vector<Record::Change>> changes{}; // Nothing for a read. With none, kept changes are written.
    std::optional<FileTracker::File> tracked{};
    std::optional<Annotations> lastRead{};
    FileIdentity owner{};    // If the changes are in memory after a failed write: the file that they were made for.
    FileIdentity disputed{}; // A file that must not be written as the sidecar.

    // A write that fails keeps its changes in the UnsavedStore. It never throws.
    Result run() const;
};

// Looks whether missing photos are back: at their own paths, or at one of `paths`, to which their changes are then
// moved. Returns the changes that wait no longer, each with its photo, or with nothing if another Calotype has saved
// them.
std::map<UnsavedStore, std::optional<UnsavedStore>> findMissingPhotos(const std::set<UnsavedStore> &missing,
                                                                      const std::map<quint64, QString> &paths);

} // namespace calotype
