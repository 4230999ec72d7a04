#pragma once

#include "pipeline/library/photo_handle.h"
#include "pipeline/sidecar/unsaved_store.h"

#include <map>
#include <set>

namespace calotype {

// Which file each path in a folder was at one moment.
struct FolderListing {
    QString folder;
    FileIdentity identity{};
    std::map<QString, FileIdentity> files{};
    std::map<Photo, FileIdentity> sidecars{};

    // With its sidecar, if it has one.
    void add(const Photo &photo, const FileIdentity &file);
};

// What has been done to a folder and to its tracked files. Only Calotype's own moves lead to other folders.
struct FileChanges {
    QString folder;
    FolderListing now{};                // Where the folder is, with the files that have moved or been replaced.
    std::map<QString, QString> moved{}; // From the old path to the new.
    QStringList removed{};              // Or moved to where they were not found.
    // The files that are gone and whose paths now lead to other photos.
    std::map<QString, FileIdentity> lost{};
    // The sidecars that may not belong to the photos that they are now named after.
    std::map<Photo, FileIdentity> disputed{};
    bool isFolderRemoved = false;
    QStringList errors{}; // Why edits have not moved with their photos.

    bool hasMoves() const { return !moved.empty() || !lost.empty() || now.folder != folder; }
    // Whether the path no longer means the photo that it did.
    bool affects(const QString &path) const { return moved.contains(path) || lost.contains(path); }
    // Photo() if it is lost.
    Photo after(const Photo &photo) const;
    // For the user: what has been followed, and what has not. Either may be empty.
    QString news() const;
    QString warning() const;
};

// Remembers the identities of photos' files and folders, to find them again when they are renamed outside.
class FileTracker {
public:
    struct File {
        FileIdentity identity;
        bool isGone = false;
        bool isRemovalExpected = false;
        QString movedTo{};

        // Whether it was removed, and `now` at its path is not it come back.
        bool isSupersededBy(const FileIdentity &now) const;
    };
    // The photo that each sidecar was first seen with, by the sidecar's inode, size and date.
    using SidecarOwners = std::map<std::tuple<quint64, qint64, qint64>, Photo>;
    // What is known of a folder.
    struct State {
        FolderListing listing;                     // The files that are not known to be gone.
        std::map<QString, FileIdentity> awaited{}; // Files that only their own size and date can stand for.
        SidecarOwners sidecarOwners{};
    };

    // Finds out what has become of `before`. Sidecars that a renamed photo has left behind, and its changes among
    // `unsaved`, are moved after it unless that would overwrite something. It is slow, and for any thread.
    static FileChanges follow(const State &known, const std::vector<UnsavedStore> &unsaved);

    void add(const FolderListing &listing);
    // For a file that is not tracked, and may or may not be there.
    void await(const QString &path, const FileIdentity &identity);
    // For Calotype's own moves, with their listingsAfter(): the changes of each folder that files have left, in an
    // order in which they can be followed one after the other.
    std::vector<FileChanges> changesFor(const std::map<QString, QString> &moved,
                                        const std::vector<FolderListing> &listings) const;
    // Takes the removals that were expected out of `changes`.
    void apply(FileChanges &changes);
    void expectRemoval(const QString &path, bool expected);
    // And those in which a photo has a handle.
    void keepOnly(std::set<QString> folders);
    PhotoHandle handleOf(const Photo &photo);

    const File *find(const QString &path) const; // Null if it is not tracked.
    State state(const QString &folder) const;
    // The file that must not be written as the photo's sidecar. Mostly there is none.
    FileIdentity disputedSidecar(const Photo &photo) const;
    // Whether the photo has no sidecar because that has been given another photo's name.
    bool isSidecarRenamed(const Photo &photo) const;
    // Whether all tracked paths still mean the same photos.
    bool agreesWith(const FolderListing &listing) const;
    // In whatever folders they are.
    std::map<quint64, QString> pathsOf(const std::set<quint64> &inodes) const;
    // The photo under its present name.
    Photo resolve(Photo photo) const;

private:
    struct Folder {
        FileIdentity identity;
        std::map<QString, File> files;
        SidecarOwners sidecarOwners;
        std::map<Photo, FileIdentity> disputed;
    };

    void followSidecars(const FileChanges &changes);
    void followHandles(const FileChanges &changes);

    std::map<QString, Folder> m_folders;
    std::map<QString, std::weak_ptr<PhotoHandle::Place>> m_places; // By path.
};

// Of the folders that files have been moved from or to, with just those files.
std::vector<FolderListing> listingsAfter(const std::map<QString, QString> &moved);
// All that a photo keeps when its card is taken out and put back.
bool haveSameSizeAndDate(const FileIdentity &one, const FileIdentity &other);
QString folderOf(const QString &path);
// "First (and 2 more)".
QString firstAndCount(const QStringList &lines);

} // namespace calotype
