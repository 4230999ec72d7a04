#pragma once

#include "pipeline/export/batch.h"
#include "pipeline/export/progress.h"

#include <condition_variable>
#include <future>

namespace calotype {

class Destinations;

// An export starts when there is enough free host memory for it, or no other is running. Any thread may use it.
class MemoryGate {
public:
    // Holds a photo's share of the budget for as long as it lives.
    class Pass {
    public:
        // Waits until there is enough, as estimated from the size of the photo's file. Throws a cancellation once
        // stopped.
        Pass(MemoryGate &gate, qint64 fileBytes, const std::stop_token &stop);
        ~Pass();
        Q_DISABLE_COPY_MOVE(Pass)

        // Sets the photo's real need, which later estimates are based on.
        void correct(qint64 bytes);

    private:
        MemoryGate &m_gate;
        qint64 m_bytes = 0;
    };

    explicit MemoryGate(qint64 budget) : m_budget(budget) {}

private:
    qint64 guess(qint64 fileBytes) const;

    qint64 m_budget;
    qint64 m_held = 0;
    qint64 m_lastNeed = 0;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
};

// How much of the machine a batch takes.
struct BatchLimits {
    int threads = 1;   // Photos that are worked on at once.
    qint64 memory = 0; // Host memory for those together, in bytes. A single photo may exceed it.
    bool isLowPriority = false;
    bool isTimed = false;
    std::function<bool()> isPaused{}; // While this is true, no tile starts. Any thread may call it.

    static BatchLimits full();
    static BatchLimits background();
};

// Exports a batch on threads of its own. Each decodes, renders and encodes one photo at a time. Only one renders at
// once, while the others decode and encode. Destroying it cancels it, and waits.
class BatchRun {
public:
    BatchRun(Engine &engine, Batch batch, BatchLimits limits);
    ~BatchRun();
    Q_DISABLE_COPY_MOVE(BatchRun)

    const Batch &batch() const { return m_batch; }
    void cancel() { m_stop.request_stop(); }
    // Whether it has ended. Photos with no result by then were never started.
    bool waitFor(std::chrono::milliseconds time) const;
    Progress progress() const;
    // The results since the last call.
    std::vector<ExportResult> takeResults();
    // After the end, throws what has stopped the whole batch, such as having no device.
    void throwIfBroken() const;

private:
    void run();
    void work(const Destinations &destinations);
    ExportResult::Outcome exportPhoto(const Destinations &destinations, ExportResult &result);
    Exporter &exporter();
    void advance(std::size_t photo, double fraction);
    void finish(ExportResult result);

    Engine &m_engine;
    const Batch m_batch;
    const BatchLimits m_limits;
    const std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    MemoryGate m_gate;
    std::stop_source m_stop;
    std::atomic<std::size_t> m_next = 0;

    std::mutex m_opening;
    std::optional<Exporter> m_exporter;
    std::exception_ptr m_breakdown;

    mutable std::mutex m_mutex;
    std::map<std::size_t, double> m_underWay;
    std::vector<ExportResult> m_results;
    int m_finished = 0;
    int m_written = 0;

    std::shared_future<void> m_end;
};

} // namespace calotype
