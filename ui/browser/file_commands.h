#pragma once

#include "pipeline/sidecar/photo.h"

#include <QThreadPool>

#include <set>

namespace calotype {

class Shoot;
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

    const AppContext &m_app;
    Shoot &m_shoot;
    std::set<Photo> m_promised; // Copies that may not be listed yet.
    QThreadPool m_worker;
};

} // namespace calotype
