#pragma once

#include "pipeline/engine/frame.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/engine/viewing.h"

namespace calotype {

// A thread with its own renderer. The newest job wins.
//
// A job that is stuck in a driver cannot be stopped, so the destructor waits only briefly and then leaves it to the
// engine. A job may therefore outlive the pipe's owner, and must use the owner only inside Task::withOwner().
class Pipe {
    struct State;

public:
    // What a running job has of its pipe.
    struct Task {
        Renderer &renderer;
        std::stop_token stop;
        State &pipe;

        // Calls `use` unless the pipe's destructor has begun, which waits for it. So it must not use the device.
        void withOwner(const std::function<void()> &use) const;
    };

    // `fail` is called on the thread, as by withOwner(), with what a job threw.
    Pipe(Engine &engine, RenderPriority priority, std::function<void(const QString &)> fail);
    ~Pipe();
    Q_DISABLE_COPY_MOVE(Pipe)

    void submit(std::function<void(const Task &)> job);
    void stop();
    // Stops, and gives the device's memory back.
    void release();

private:
    std::unique_ptr<State> m_state;
};

Frame renderFrame(Renderer &renderer, const Plan &plan, int revision, Renderer::Request request,
                  const Viewing &viewing = {});

} // namespace calotype
