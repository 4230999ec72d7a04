#include "app/bench/blur_bench.h"

#include "app/cli/console.h"
#include "app/cli/timings.h"
#include "pipeline/compute/planes.h"
#include "pipeline/core/text.h"
#include "pipeline/operators/blur/blur.h"

#include <cmath>

namespace calotype::cli {

QString blurSweep(Engine &engine, QSize size, int runs)
{
    Queue queue(engine.device(), engine.memoryBudget());
    const QRect rect({}, size);
    const Image in = padded(queue, queue.upload(std::array{0.2F, 0.5F, 0.8F}, {0, 0, 1, 1}), rect);
    const QStringList regimes{Text::tr("direct"), Text::tr("recursive"), Text::tr("decimated")};

    QList<QStringList> rows{{Text::tr("Radius"), Text::tr("Regime"), Text::tr("Copy"), Text::tr("Gaussian"),
                             Text::tr("x copy"), Text::tr("Box"), Text::tr("x copy")}};
    for (const double radius : {0.5, 1.0, 2.0, 2.45, 2.5, 4.0, 6.95, 7.0, 12.0, 30.0, 100.0, 500.0}) {
        const std::array<std::function<void()>, 3> works{[&] { copy(queue, queue.image(rect, in.planes()), in); },
                                                         [&] { gaussianBlur(queue, in, rect, radius); },
                                                         [&] { boxBlur(queue, in, rect, radius); }};
        // They take turns, so that other programs slow them alike. An extra run builds kernels and fills the pool.
        std::array best{HUGE_VAL, HUGE_VAL, HUGE_VAL};
        for (int run = 0; run <= runs; ++run)
            for (std::size_t index = 0; index < works.size(); ++index)
                best[index] = std::min(best[index], timed([&] {
                                           works[index]();
                                           queue.finish();
                                       }));
        rows.append({QString::number(radius), regimes[int(gaussianRegime(radius))], milliseconds(best[0])});
        for (const double seconds : {best[1], best[2]})
            rows.last() << milliseconds(seconds) << QString::number(seconds / best[0], 'f', 1);
    }
    return table(rows, "rlrrrrr", 2);
}

} // namespace calotype::cli
