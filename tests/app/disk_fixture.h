#pragma once

#include "tests/app/cli_process.h"
#include "tests/app/faulty_disk.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"

#include <QDirIterator>
#include <QMap>
#include <QStandardPaths>

namespace calotype::test {

// A folder of small files on a disk that can fail.
class DiskFixture {
protected:
    using Tree = QMap<QString, QByteArray>;

    DiskFixture() { QCoreApplication::setApplicationName("calotype"); } // To share the program's data folder.

    static QString dataFolder() { return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation); }
    QString path(const QString &name) const { return m_folder->filePath(name); }

    void startAfresh()
    {
        faults = {};
        QDir(dataFolder()).removeRecursively();
        m_folder.emplace();
    }

    static void put(const QString &folder, const Tree &files)
    {
        for (const QString &name : files.keys())
            putBytes(folder + '/' + name, files[name]);
    }

    static Tree treeOf(const QString &folder)
    {
        Tree tree;
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            tree[QDir(folder).relativeFilePath(QFileInfo(file).absoluteFilePath())] = bytesIn(file);
        }
        return tree;
    }

    static QString textOf(const Tree &tree)
    {
        QStringList files;
        for (const QString &name : tree.keys())
            files += name + '=' + QString::fromUtf8(tree[name]);
        return files.join(' ');
    }
    static QString textOf(const char *folder) { return textOf(treeOf(QString::fromUtf8(folder))); }

private:
    PrivateHome m_home;
    std::optional<WorkingFolder> m_folder;
};

} // namespace calotype::test
