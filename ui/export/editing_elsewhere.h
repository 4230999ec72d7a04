#pragma once

#include "pipeline/sidecar/photo.h"

#include <QObject>

namespace calotype {

class ExportQueue;
struct AppContext;

// Carries out the commands that hand photos to another program.
class EditingElsewhere : public QObject {
    Q_OBJECT

public:
    EditingElsewhere(const AppContext &app, ExportQueue &queue);

private:
    void edit(const std::vector<Photo> &photos);
    // Asks for the program, and goes on with the photos, if there are any.
    void choose(const std::vector<Photo> &photos, const QString &command, const QString &complaint = {});
    bool isReady(const Photo &photo) const;

    const AppContext &m_app;
    ExportQueue &m_queue;
};

} // namespace calotype
