#pragma once

#include "pipeline/core/file_copy.h"
#include "pipeline/core/hash.h"

#include <QHash>
#include <QStringList>

#include <set>

namespace calotype {

// Finds a photo or a video by its content, under any name in a folder and its sub-folders. Sizes rule out most files
// unread, and a few kilobytes the rest, so only a file that is all but sure to match is read whole.
class DuplicateFinder {
public:
    // Nothing in the folders of `leftOut` or in a recycle bin counts, and neither does a link to a file.
    DuplicateFinder(const QString &folder, const QStringList &leftOut, const FileProgress &progress);

    // Empty if there is none. `likely` is tried first.
    QString find(const QString &path, const QString &likely);
    void add(const QString &path);
    // The hidden files that were seen on the way.
    const QStringList &hiddenFiles() const { return m_hidden; }

private:
    struct SameSize {
        QStringList unsampled;
        QHash<QString, QStringList> bySample;
    };

    void addFolder(const QString &folder, std::set<std::pair<quint64, quint64>> &seen, const QStringList &leftOut);
    bool matches(const QString &path, const QString &candidate) const;

    const FileProgress &m_progress;
    QHash<qint64, SameSize> m_files;
    QStringList m_hidden;
};

} // namespace calotype
