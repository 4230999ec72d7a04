#pragma once

#include <QString>

#include <optional>
#include <set>

namespace calotype {

// Tells the files that no export may replace from those that one may. Any thread may ask.
class Originals {
public:
    // A photo that is exported, or was considered and left out.
    void add(const QString &photo);

    // True for those that were added, under any of their names, and for any file with a sidecar. Also for a picture
    // that Calotype has not made, if it comes from a camera or lies in the folder of one that was added.
    bool include(const QString &path) const;

private:
    using FileId = std::pair<quint64, quint64>;
    // The same for all of a file's names: links, and other spellings on a card that ignores case.
    static std::optional<FileId> idOf(const QString &path);

    std::set<std::optional<FileId>> m_files;
    std::set<std::optional<FileId>> m_folders;
};

// Lets an export be known for one even if it has no metadata, where the file system has a place for that.
void markAsExport(const QString &path);

} // namespace calotype
