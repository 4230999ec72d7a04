#pragma once

#include "pipeline/edit/photo.h"

#include <QThreadPool>

#include <set>

namespace calotype {

class Shoot;
struct Studio;

// Carries out the commands that add photos to the folder or take them from it.
class Filing : public QObject {
    Q_OBJECT

public:
    Filing(const Studio &studio, Shoot &shoot);

signals:
    // The document must be closed: it would put its sidecar back.
    void openPhotoIsGoing();
    // The move is over, and has left the current photo in place.
    void currentStays();

private:
    void makeCopies();
    void trash();

    const Studio &m_studio;
    Shoot &m_shoot;
    std::set<Photo> m_promised; // Copies that may not be listed yet.
    QThreadPool m_worker;
};

} // namespace calotype
