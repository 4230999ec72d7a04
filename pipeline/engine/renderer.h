#pragma once

#include "pipeline/engine/evaluator.h"

namespace calotype {

class Device;
class Engine;

// Turns a region of a plan into pixels in host memory. The preview, the view and an export differ only in their
// requests. It owns a queue and a cache, so one thread at a time may use it. If a GPU fails, it does the work
// again on the processor.
class Renderer {
public:
    struct Request {
        Region region;
        // Renders at full size and scales the result down, instead of running the operators at the region's scale.
        bool exact = false;
        Profile profile{};
        float sharpening = 0; // Of the result, at its own size.
        bool dithers = true;
        Evaluator::Policy policy{};
        Cancellation cancellation{};
        std::function<void(double)> progress{};
        std::vector<Timing> *timings = nullptr;
        // Is given each tile's finished picture in working RGB, for a second use of it.
        std::function<void(Queue &, const Picture &)> tap{};
    };

    explicit Renderer(Engine &engine);
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    // Uninitialised pixels that are quick to render into.
    Bitmap bitmap(QSize size, int channels, Sample sample);
    // Fills `out`, which has the region's size.
    Notes render(const Plan &plan, const Request &request, const Bitmap &out);

    void clearCache();
    Queue &queue();
    // For full-size tiles whose steps need `margin` more pixels all round.
    int tileSide(int margin) const;

private:
    struct OnDevice;

    // Moves to the engine's device, if that is another by now.
    void followEngine();
    Notes renderTiles(const Plan &plan, const Request &request, const Bitmap &out);

    Engine &m_engine;
    std::unique_ptr<OnDevice> m_on;
};

} // namespace calotype
