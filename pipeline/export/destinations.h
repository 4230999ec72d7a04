#pragma once

#include "pipeline/core/system.h"
#include "pipeline/export/batch.h"

#include <set>

namespace calotype {

// Knows which files an export must never replace. Any thread may ask.
class Originals {
public:
    // A photo that is exported, or was considered and left out.
    void add(const QString &photo);

    // True for those that were added, under any of their names, and for any file with a sidecar. Also for a picture
    // that Calotype has not made, if it comes from a camera or lies in the folder of one that was added. And
    // for a file that was made for another program to edit.
    bool contains(const QString &path) const;

private:
    std::set<std::optional<FileId>> m_files;
    std::set<std::optional<FileId>> m_folders;
};

// Marks a file as an export, so that it may be replaced even if it has no metadata. Not every file system can.
void markAsExport(const QString &path);
// Marks one as an original, whatever its metadata say and whatever it is renamed to.
void markAsOriginal(const QString &path);

// Throws a usage error if two of the batches would write one file for these photos, however they spell its path.
void refuseSharedFiles(const std::vector<Batch> &batches, const std::vector<BatchPhoto> &photos);

// The file that each photo of a batch goes to. No two get the same, not even on a card that ignores case.
class Destinations {
public:
    using Writer = std::function<void(const QString &path)>;

    // The batch must outlive it. It may read every photo's metadata, and throws a cancellation once stopped.
    explicit Destinations(const Batch &batch, const std::stop_token &stop = {});

    const QString &pathOf(std::size_t photo) const { return m_paths.at(photo); }
    // Whether the photo is to be exported rather than skipped. Throws if its file cannot or must not be written.
    bool admit(std::size_t photo) const;
    // Has `writer` make the file, and returns its path. If another file has come there since admit(), that is the next
    // free number, or nothing for a photo that is skipped, or an error.
    std::optional<QString> write(std::size_t photo, const Writer &writer) const;

private:
    std::optional<QString> publish(std::size_t photo, const QString &draft) const;

    const Batch &m_batch;
    Originals m_originals;
    std::vector<QString> m_wanted; // Before any number is added.
    std::vector<QString> m_paths;
    std::set<QString> m_reserved; // The keys of both.
};

} // namespace calotype
