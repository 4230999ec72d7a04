#pragma once

#include <QStringList>

namespace calotype {

// The folders whose photos are shown together. Paths are absolute and clean.
struct FolderSet {
    QStringList trees{};   // With all the folders inside them.
    QStringList folders{}; // Without.

    // The same, less whatever a tree holds already.
    FolderSet simplified() const;
    QStringList roots() const { return trees + folders; }
    bool isEmpty() const { return trees.isEmpty() && folders.isEmpty(); }
    bool isInTree(const QString &folder) const;
    bool holds(const QString &folder) const { return folders.contains(folder) || isInTree(folder); }
    // What follows its tree's path, as "/2024/Iceland". Empty for a root.
    QString pathBelowRoot(const QString &folder) const;

    bool operator==(const FolderSet &) const = default;
};

// Whether `path` is `folder`, or lies anywhere inside it.
bool isWithin(const QString &path, const QString &folder);
QString childPath(const QString &folder, const QString &name);

// Their names, in natural order. Left out are hidden ones, links, which may lead in a circle, and those in which other
// programs keep previews or deleted files.
QStringList subFoldersOf(const QString &folder);
// The folder and all inside it, each before its own sub-folders.
QStringList treeOf(const QString &folder);
// A line for the user if photos in the folder cannot be listed; else it is empty.
QString noticeOfOmissions(const QString &folder);

} // namespace calotype
