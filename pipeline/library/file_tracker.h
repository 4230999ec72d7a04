#pragma once

#include "pipeline/sidecar/unsaved_store.h"

#include <map>
#include <set>

namespace calotype {

// Which file each path in a folder was at one moment.
struct FolderListing {
    QString folder;
    FileIdentity identity{};
    std::map<QString, FileIdentity> files{};
};

// What other programs have done to a folder and to its tracked files.
struct FileChanges {
    QString folder;
    FolderListing now{};                // Where the folder is, with the files that have moved or been replaced.
    std::map<QString, QString> moved{}; // From the old path to the new.
    QStringList removed{};              // Or moved to where they were not found.
    bool isFolderRemoved = false;
    QStringList errors{}; // Why edits have not moved with their photos.

    bool hasMoves() const { return !moved.empty() || now.folder != folder; }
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
    };

    // Finds out what has become of `before`. Sidecars that a renamed photo has left behind, and its changes among
    // `unsaved`, are moved after it unless that would overwrite something. It is slow, and for any thread.
    static FileChanges follow(const FolderListing &before, const std::vector<UnsavedStore> &unsaved);

    void add(const FolderListing &listing);
    // Takes the removals that were expected out of `changes`.
    void apply(FileChanges &changes);
    void expectRemoval(const QString &path, bool expected);
    void keepOnly(const std::set<QString> &folders);

    const File *find(const QString &path) const; // Null if it is not tracked.
    // The folder's files that are not known to be gone.
    FolderListing listing(const QString &folder) const;
    // Whether all of those are still where they were.
    bool agreesWith(const FolderListing &listing) const;
    // By inode, for all folders.
    std::map<quint64, QString> paths() const;
    // The photo under its present name.
    Photo resolve(Photo photo) const;

private:
    struct Folder {
        FileIdentity identity;
        std::map<QString, File> files;
    };

    std::map<QString, Folder> m_folders;
};

QString folderOf(const QString &path);
// "First (and 2 more)".
QString firstAndCount(const QStringList &lines);

} // namespace calotype
