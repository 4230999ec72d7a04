#pragma once

#include "pipeline/engine/pipes.h"

#include <QElapsedTimer>

#include <condition_variable>
#include <mutex>

namespace calotype::cli {

// The same photo under a new identity, so that nothing that an earlier run has cached is used.
SourcePointer asNew(const Source &source);
// The exposure slider, moved to `stops`.
Settings exposureAt(double stops, const Edit &edit, const Source &source);

// Stands in for a window with a view of 1920 x 1080: it asks the pipes for frames, and times them.
class Viewer {
public:
    // Seconds from the request.
    struct Latency {
        double first = 0; // To whichever frame came first: the preview's or the view's.
        double view = 0;
    };

    explicit Viewer(Engine &engine);

    // These wait for the frames.
    Latency open(const SourcePointer &source, const Edit &edit); // With the whole picture in view.
    Latency show(const Edit &edit);
    Latency look(double scale, QPoint fromCentre = {});
    // The seconds from the last request until the view has the very pixels of an export.
    double untilExact();

    double fittingScale() const;

private:
    Region regionAt(double scale, QPoint fromCentre) const;
    void note(const Frame &frame, bool isPreview);
    Latency await(std::unique_lock<std::mutex> &lock, bool previewToo);
    void restart();

    std::mutex m_mutex; // Held while asking, so that no frame is noted before its request is.
    std::condition_variable m_changed;
    SourcePointer m_source;
    int m_revision = 0;
    Region m_region;
    QElapsedTimer m_clock;
    std::optional<double> m_preview;
    std::optional<double> m_view;
    std::optional<double> m_exact;
    std::optional<QString> m_failure;
    Pipes m_pipes; // Last, because its threads use the rest.
};

} // namespace calotype::cli
