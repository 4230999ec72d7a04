#pragma once

#include "pipeline/core/hash.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace calotype {

class Document;

// Tells a document when a file that its edit names has changed, gone or come back.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(Document &document);

private:
    void follow();
    void check();
    // Returns the files' version.
    Hash watch();

    Document &m_document;
    QStringList m_files;
    Hash m_version = 0;
    QFileSystemWatcher m_watcher;
    QTimer m_pause; // Lets a save finish.
};

} // namespace calotype
