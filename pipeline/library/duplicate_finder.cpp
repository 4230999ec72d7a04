#include "pipeline/library/duplicate_finder.h"

#include "pipeline/core/file_identity.h"
#include "pipeline/core/system.h"
#include "pipeline/library/card.h"

#include <QFileInfo>

namespace calotype {

DuplicateFinder::DuplicateFinder(const QString &folder, const QStringList &leftOut, const FileProgress &progress)
    : m_progress(progress)
{
    std::set<FileId> seen;
    for (const QString &other : leftOut)
        if (const std::optional<FileId> id = fileId(other))
            seen.insert(*id);
    addFolder(folder, seen, leftOut);
}

void DuplicateFinder::addFolder(const QString &folder, std::set<FileId> &seen, const QStringList &leftOut)
{
    m_progress.throwIfCancelled();
    if (const std::optional<FileId> id = fileId(folder); !id || !seen.insert(*id).second)
        return;
    const GroupedFolder contents = GroupedFolder::of(folder);
    for (const FileGroup &group : contents.groups)
        for (const FileGroup::File &file : group.files)
            add(file.path);
    for (const QString &path : contents.others)
        if (QFileInfo(path).fileName().startsWith('.'))
            m_hidden += path;
    for (const QString &inner : contents.folders)
        if (!QFileInfo(inner).isSymLink() || std::ranges::none_of(leftOut, std::bind_front(isInside, inner)))
            addFolder(inner, seen, leftOut);
}

void DuplicateFinder::add(const QString &path)
{
    if (const QFileInfo file(path); !file.isSymLink())
        m_files[file.size()].unsampled += path;
}

QString DuplicateFinder::find(const QString &path, const QString &likely)
{
    const qint64 size = QFileInfo(path).size();
    const auto same = m_files.find(size);
    if (same == m_files.end())
        return {};
    if (const QFileInfo file(likely); file.size() == size && !file.isSymLink() && matches(path, likely))
        return likely;
    for (const QString &candidate : std::exchange(same->unsampled, {})) {
        m_progress.throwIfCancelled();
        same->bySample[fingerprintOf(candidate)] += candidate;
    }
    for (const QString &candidate : same->bySample.value(fingerprintOf(path)))
        if (matches(path, candidate))
            return candidate;
    return {};
}

// A copy that cannot be read is none, and neither is the file itself, as seen through another mount.
bool DuplicateFinder::matches(const QString &path, const QString &candidate) const
{
    if (fileId(path) == fileId(candidate))
        return false;
    bool isSame = false;
    failureOf([&] { isSame = haveSameBytes(path, candidate, m_progress); });
    m_progress.throwIfCancelled();
    return isSame;
}

} // namespace calotype
