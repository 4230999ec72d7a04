#pragma once

#include "pipeline/engine/evaluator.h"
#include "pipeline/engine/render_service.h"

namespace calotype {

class Engine;

// Turns a region of a plan into pixels in host memory. The preview, the view and an export differ only in their
// requests. It is a client of the engine's render service, and one thread at a time may use it. If a GPU fails, it does
// the work again on the processor.
class Renderer {
public:
    struct Request {
        Region region{};
        // Renders at full size and scales the result down, instead of running the operators at the region's scale.
        bool exact = false;
        Profile profile{};
        float sharpening = 0; // Of the result, at its own size.
        bool dithers = true;
        Evaluator::Policy policy{};
        Cancellation cancellation{};
        std::optional<RenderPriority> priority{}; // In place of the renderer's.
        std::function<void(double)> progress{};
        std::vector<Timing> *timings = nullptr;
        // Is given each tile's finished picture in working RGB, for a second use of it. A tile may come twice.
        std::function<void(Queue &, const Picture &)> tap{};
    };

    Renderer(Engine &engine, RenderPriority priority);
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    const DeviceInfo &device() const;
    // Uninitialised pixels that are quick to render into.
    Bitmap bitmap(QSize size, int channels, Sample sample);
    // Fills `out`, which has the region's size.
    Notes render(const Plan &plan, const Request &request, const Bitmap &out);

    void clearCache();
    // For work that is not a plan, such as a benchmark. It may be called twice, and must keep no buffer.
    void run(const std::function<void(Queue &)> &work);
    // The time that the device takes to copy a picture of this size, which is the floor for any step.
    double copySeconds(QSize size);

private:
    struct OnDevice;

    // Moves to the engine's device, if that is another by now.
    void followEngine();
    // For full-size tiles whose steps need `margin` more pixels all round.
    int tileSide(QSize margin) const;
    Notes renderTiles(const Plan &plan, const Request &request, const Bitmap &out);

    Engine &m_engine;
    RenderPriority m_priority;
    std::unique_ptr<OnDevice> m_on;
};

} // namespace calotype
