#pragma once

#include "pipeline/engine/pipes.h"
#include "tests/support/rendering.h"

#include <condition_variable>
#include <cstring>

namespace calotype::test {

// Whether a frame is what an export shows, which takes its statistics from another engine.
inline bool isExportOf(const Frame &frame, const SourcePointer &source, const Edit &edit, int longEdge = 0)
{
    const ExportOptions options{.format = "png", .longEdge = longEdge, .region = frame.region.rect};
    const Bitmap exported = Exporter(sharedEngine()).render(source, edit, options);
    const int channels = exported.channels();
    for (int y = 0; y < exported.size().height(); ++y)
        for (int x = 0; x < exported.size().width(); ++x)
            if (std::memcmp(frame.pixels.row(y) + 4 * x, exported.row(y) + channels * x, channels) != 0)
                return false;
    return true;
}

// Pipes, and what they have sent.
class WatchedPipes {
public:
    WatchedPipes(Engine &engine, const Region &view) : pipes(engine)
    {
        QObject::connect(&pipes, &Pipes::viewReady, [this](const Frame &frame) { add(m_views, frame); });
        QObject::connect(&pipes, &Pipes::previewReady, [this](const Frame &frame) { add(m_previews, frame); });
        QObject::connect(&pipes, &Pipes::failed, [this] { ++failures; });
        pipes.setView(view);
    }

    Frame view(int revision) { return await(m_views, revision); }
    Frame preview(int revision) { return await(m_previews, revision); }

    bool hasView(int revision)
    {
        const std::scoped_lock lock(m_mutex);
        return std::ranges::count(m_views, revision, &Frame::revision) > 0;
    }

    std::atomic<int> failures;

private:
    void add(std::vector<Frame> &frames, const Frame &frame)
    {
        const std::scoped_lock lock(m_mutex);
        frames.push_back(frame);
        m_added.notify_all();
    }

    // Takes the oldest frame of a revision.
    Frame await(std::vector<Frame> &frames, int revision)
    {
        std::unique_lock lock(m_mutex);
        const auto find = [&] { return std::ranges::find(frames, revision, &Frame::revision); };
        if (!m_added.wait_for(lock, std::chrono::minutes(2), [&] { return find() != frames.end(); }))
            qFatal("A pipe hangs");
        Frame frame = *find();
        frames.erase(find());
        return frame;
    }

    std::mutex m_mutex;
    std::condition_variable m_added;
    std::vector<Frame> m_views;
    std::vector<Frame> m_previews;

public:
    Pipes pipes; // Last, so that its threads end first.
};

} // namespace calotype::test
