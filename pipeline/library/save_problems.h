#pragma once

#include "pipeline/library/file_tracker.h"

namespace calotype {

struct SaveProblem {
    enum class Kind {
        Unreadable, // The sidecar cannot be read. There are no changes.
        Kept,       // Changes are in the UnsavedStore.
        InMemory,   // Changes could not be written there either.
    };

    Kind kind;
    QString cause{};     // Empty for kept changes that have not been tried yet.
    FileIdentity file{}; // That of the photo when its changes were kept.

    bool isUnsaved() const { return kind != Kind::Unreadable; }
    bool operator==(const SaveProblem &) const = default;
};

// Changes to a photo whose path has been taken by another before they were written anywhere.
struct StrandedChanges {
    UnsavedStore store;
    std::vector<Record::Change> changes;
    Annotations lastRead;

    // Into the store, or failing that into the sidecar if the photo is back. Returns whether they are on a disk.
    bool save() const;
};

QString noSuchFile(const Photo &photo);

// The photos whose sidecars cannot be read or written, and the kept changes of photos that are missing.
class SaveProblems {
public:
    const SaveProblem *find(const Photo &photo) const; // Null if it has none.
    bool isUnsaved(const Photo &photo) const;
    const std::map<Photo, SaveProblem> &all() const { return m_problems; }
    std::vector<Photo> photosWith(SaveProblem::Kind kind) const;
    const std::set<UnsavedStore> &missing() const { return m_missing; }
    // Of photos with changes that are not in their sidecars, missing ones too.
    int unsavedCount() const;
    // Whether quitting would lose changes that have been tried.
    bool hasChangesInMemory() const;
    // A line for each kind of problem, which names `first` if it has that kind. Missing photos are not mentioned.
    QString message(const Photo &first) const;

    void set(const Photo &photo, const std::optional<SaveProblem> &problem);
    void setMissing(const UnsavedStore &kept, bool missing);
    void follow(const FileChanges &changes);
    void strand(StrandedChanges changes);
    // Those that it can save count as missing from then on.
    void saveStranded();
    // A few unsaved photos of each folder, in rotation, as a read-only card may hold thousands.
    std::vector<Photo> nextToRetry();
    // The photos whose problems have changed since the last call; nothing if nothing has changed at all.
    std::optional<std::vector<Photo>> takeChanged();

private:
    std::map<Photo, SaveProblem> m_problems;
    std::set<UnsavedStore> m_missing;
    std::vector<StrandedChanges> m_stranded;
    std::optional<std::vector<Photo>> m_changed;
    std::size_t m_retries = 0;
};

} // namespace calotype
