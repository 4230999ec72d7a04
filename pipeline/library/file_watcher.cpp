#include "pipeline/library/file_watcher.h"

#include "pipeline/core/file_identity.h"
#include "pipeline/library/document.h"

#include <QFileInfo>

namespace calotype {
namespace {

QStringList filesOf(const Document &document)
{
    QStringList files;
    for (const Settings &settings : document.edit().all()) {
        const OperatorType *type = findOperatorType(settings.instance.id);
        if (!type || !settings.enabled)
            continue;
        for (const auto &[key, value] : settings.values) {
            const Parameter *parameter = type->parameter(key);
            if (parameter && parameter->kind == Parameter::Kind::File && !toText(value).isEmpty())
                files += document.source()->beside(toText(value));
        }
    }
    files.sort();
    return files;
}

QString nearestFolder(const QString &file)
{
    QFileInfo folder(QFileInfo(file).path());
    while (!folder.isDir() && folder.path() != folder.filePath())
        folder.setFile(folder.path());
    return folder.filePath();
}

} // namespace

FileWatcher::FileWatcher(Document &document) : m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&document, &Document::changed, this, &FileWatcher::follow);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    // Whatever else is being written in the folder must not put the check off.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, &FileWatcher::check);
}

void FileWatcher::follow()
{
    if (const QStringList files = filesOf(m_document); files != m_files) {
        m_files = files;
        m_version = watch();
    }
}

void FileWatcher::check()
{
    if (const Hash version = watch(); std::exchange(m_version, version) != version)
        m_document.noticeFiles();
}

// A watch ends with its file, and editors save by renaming a new one over it. So folders are watched too, and every
// change sets the watches anew.
Hash FileWatcher::watch()
{
    for (const QString &path : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(path);
    Hash version = 0;
    for (const QString &file : std::as_const(m_files)) {
        m_watcher.addPath(nearestFolder(file));
        if (QFileInfo::exists(file))
            m_watcher.addPath(file);
        version = hashOf(version, versionOfFile(file));
    }
    return version;
}

} // namespace calotype
