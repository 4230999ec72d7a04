#pragma once

#include "pipeline/engine/progress_sink.h"
#include "pipeline/engine/statistics.h"
#include "pipeline/engine/step_cache.h"

namespace calotype {

// Computes a region of one of a plan's steps, by asking backward for what each step needs.
class Evaluator {
public:
    struct Policy {
        bool caches = false;
        bool waits = false;      // For statistics that another pipe has promised.
        bool strict = false;     // An operator's problem is an error instead of a warning.
        bool keepsTiles = false; // Of costly steps.
        bool hurries = false;    // Leaves out a costly step whose tiles are not there, and says so in the notes.
    };

    Evaluator(const Plan &plan, Policy policy, Queue &queue, StepCache &cache, Statistics &statistics,
              Stopwatch &stopwatch);

    StepResult evaluate(int step, const Region &region);
    // As Context::shared(), for `step` while it renders `region`.
    Statistics::Values statistic(int step, const Region &region, Hash key,
                                 const std::function<std::vector<float>()> &compute);

    Evaluator uncached() const;
    Evaluator forPlan(const Plan &other) const;
    const Plan &plan() const { return m_plan; }
    Queue &queue() const { return m_queue; }
    bool hasSkipped() const { return m_hasSkipped; } // A costly step, because it hurries.
    bool isStrict() const { return m_policy.strict; }
    // Counts the time since the last lap as this step's.
    void lap(int step) const;

private:
    StepResult cachedOrRendered(int step, const Region &region);
    StepResult render(int step, const Region &region);
    StepResult fromTiles(int step, const QRect &rect);
    StepResult developed(const Region &region);
    Picture withKeptTiles(const Region &region);
    Picture fromOverview(const Region &region, double scale);
    bool hasDenoisedTiles(const Region &region) const;
    bool mayApproximate(double scale) const;
    Statistics::Values obtained(int step, const Region &region, Hash key,
                                const std::function<std::vector<float>()> &compute);
    void letPreviewGoFirst();

    const Plan &m_plan;
    Policy m_policy;
    Queue &m_queue;
    StepCache &m_cache;
    Statistics &m_statistics;
    Stopwatch &m_stopwatch;
    // Results that a mask will ask for again in this pass, by step, with their scale. Without them each mask would
    // render all before it a second time.
    std::map<int, std::pair<double, StepResult>> m_kept;
    // The statistics that this render has used, shared with all copies. If they had to be made again for each tile,
    // and so had those that they depend on, it would never end.
    std::shared_ptr<std::map<Hash, Statistics::Values>> m_used = std::make_shared<std::map<Hash, Statistics::Values>>();
    bool m_hasSkipped = false;
};

} // namespace calotype
