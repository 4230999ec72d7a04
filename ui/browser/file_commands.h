#pragma once

#include "pipeline/library/file_operations.h"

namespace calotype {

struct AppContext;

// Carries out the commands that add photos to the folder or take them from it.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(const AppContext &app, Shoot &shoot);

signals:
    // The document must be closed: it would put its sidecar back.
    void openPhotoIsGoing();
    // The move is over, and has left the current photo in place.
    void currentStays();

private:
    void makeCopies();
    void trash();
    void closeAndTrash(const std::set<Photo> &going, const FileOperations::Files &files);
    void reportTrash(const std::set<Photo> &gone, const QStringList &failures);

    const AppContext &m_app;
    Shoot &m_shoot;
    FileOperations m_operations;
};

} // namespace calotype
