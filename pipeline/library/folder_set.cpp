#include "pipeline/library/folder_set.h"

#include "pipeline/core/text.h"
#include "pipeline/library/file_groups.h"
#include "pipeline/sidecar/photo.h"

#include <QFileInfo>

#include <filesystem>

namespace calotype {

FolderSet FolderSet::simplified() const
{
    FolderSet scope;
    for (const QString &tree : trees) {
        const auto holdsIt = [&](const QString &other) { return other != tree && isWithin(tree, other); };
        if (std::ranges::none_of(trees, holdsIt) && !scope.trees.contains(tree))
            scope.trees += tree;
    }
    for (const QString &folder : folders)
        if (!scope.holds(folder))
            scope.folders += folder;
    return scope;
}

bool FolderSet::isInTree(const QString &folder) const
{
    return std::ranges::any_of(trees, [&](const QString &tree) { return isWithin(folder, tree); });
}

QString FolderSet::pathBelowRoot(const QString &folder) const
{
    for (const QString &tree : trees)
        if (isWithin(folder, tree))
            return folder.mid(tree.size());
    return {};
}

bool isWithin(const QString &path, const QString &folder)
{
    return path.startsWith(folder) && (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

QString childPath(const QString &folder, const QString &name)
{
    return folder.endsWith('/') ? folder + name : folder + '/' + name;
}

QStringList subFoldersOf(const QString &folder)
{
    QStringList names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.toStdString(), error); !error && entry != end(entry);
         entry.increment(error)) {
        if (std::error_code gone; entry->is_symlink(gone) || !entry->is_directory(gone))
            continue;
        const QByteArray name = QByteArray::fromStdString(entry->path().filename().native());
        if (name.isValidUtf8() && !name.startsWith('.') && !belongsToAnotherProgram(QString::fromUtf8(name)))
            names += QString::fromUtf8(name);
    }
    sortByName(names);
    return names;
}

QStringList treeOf(const QString &folder)
{
    QStringList folders{folder};
    for (const QString &name : subFoldersOf(folder))
        folders += treeOf(childPath(folder, name));
    return folders;
}

QString noticeOfOmissions(const QString &folder)
{
    const QFileInfo file(folder);
    if (!file.exists())
        return {};
    return file.isReadable() ? noticeOfMisnamedPhotos(folder)
                             : Text::tr("%1: there is no permission to read this folder").arg(folder);
}

} // namespace calotype
