#pragma once

#include "pipeline/engine/frame.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/engine/viewing.h"
#include "pipeline/engine/worker.h"

namespace calotype {

// A thread with its own renderer. The newest job wins.
class Pipe {
public:
    // `fail` is called on the thread, with what a job threw.
    Pipe(Engine &engine, RenderPriority priority, std::function<void(const QString &)> fail)
        : m_engine(engine), m_priority(priority), m_fail(std::move(fail))
    {
    }

    void submit(std::function<void(Renderer &, const std::stop_token &)> job);
    void stop() { m_worker.submit({}); }
    // Stops, and gives the device's memory back.
    void release();

private:
    Engine &m_engine;
    RenderPriority m_priority;
    std::function<void(const QString &)> m_fail;
    std::optional<Renderer> m_renderer;
    Worker m_worker;
};

Frame renderFrame(Renderer &renderer, const Plan &plan, int revision, Renderer::Request request,
                  const Viewing &viewing = {});

} // namespace calotype
