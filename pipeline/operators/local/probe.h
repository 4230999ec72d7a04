#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/engine/frame.h"
#include "pipeline/io/source.h"

#include <QObject>

namespace calotype {

class Engine;
class Pipe;
class Plan;

namespace local {

// What an operator is given around one point.
struct Surroundings {
    QPointF point;  // As it was asked for.
    Bitmap pixels;  // Working RGB in floats.
    QPointF centre; // Where the point is in `pixels`.
    double scale = 1;

    Vector3 meanColour() const;
    double meanLightness() const; // As a luminance range measures it.
};

// Looks into an edit at one instance, on a thread of its own and without changing it. The newest request wins.
class Probe : public QObject {
    Q_OBJECT

public:
    struct Subject {
        SourcePointer source;
        Edit edit;
        Instance instance;
        QString maskId{}; // In place of the instance's mask.

        const NamedMask *mask() const { return maskId.isEmpty() ? edit.maskOf(instance) : edit.mask(maskId); }
    };

    explicit Probe(Engine &engine);
    ~Probe() override;

    // The mask, in grey, on a region of the finished picture.
    void showMask(const Subject &subject, const Region &view);
    // The same for the whole of each of the edit's masks, with this long edge.
    void showThumbnails(const SourcePointer &source, const Edit &edit, int edge);
    // The picture that the instance's mask looks at, `reach` pixels at `scale` around a point that is given in
    // fractions of the source.
    void sample(const Subject &subject, QPointF point, double scale, int reach);
    // Rests, and gives the device's memory back.
    void close();

signals:
    // These are emitted on the rendering thread.
    void maskReady(const calotype::Frame &frame);
    void thumbnailReady(const QString &maskId, const calotype::Frame &frame);
    void sampled(const calotype::local::Surroundings &surroundings);
    void failed(const QString &message);

private:
    std::unique_ptr<Pipe> m_pipe;
};

// Renders the subject's mask in grey, as it lies on the finished picture.
Plan maskPlan(const Probe::Subject &subject);

} // namespace local
} // namespace calotype
