#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/engine/frame.h"
#include "pipeline/engine/viewing.h"
#include "pipeline/io/source.h"

#include <QObject>

namespace calotype {

class Engine;
class Plan;

// The preview pipe and the full pipe, each on its own thread. No call waits for pixels, and the newest request wins.
// Signals are emitted on the pipes' threads; a frame of an older revision may still be on its way after a call.
class Pipes : public QObject {
    Q_OBJECT

public:
    explicit Pipes(Engine &engine, QObject *parent = nullptr);
    ~Pipes() override;

    // Renders this from now on, and returns the revision that its frames will carry.
    int show(const SourcePointer &source, const Edit &edit, const Viewing &viewing = {});
    int show(std::shared_ptr<const Plan> plan, const Viewing &viewing = {});
    // The size at scale 1 of what is being shown.
    QSize pictureSize() const;
    // What the full pipe renders; the part outside the picture's raster is ignored. An empty one stops the pipe.
    void setView(const Region &view);
    // Stops all work, and lets go of the photo.
    void close();

signals:
    // The whole picture, with a long edge of at most Raster::previewEdge.
    void previewReady(const calotype::Frame &frame, const calotype::Histogram &histogram);
    // The view. A quick frame comes first. If that is not exact, an exact one follows: at once at scale 1, and below it
    // when there has been no request for a while.
    void viewReady(const calotype::Frame &frame);
    void failed(const QString &message);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace calotype
