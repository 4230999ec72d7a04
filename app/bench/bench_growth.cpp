#include "app/bench/bench_growth.h"

#include "app/bench/bench_viewer.h"
#include "app/cli/console.h"
#include "app/cli/timings.h"
#include "pipeline/core/text.h"
#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/sidecar.h"

#include <QTemporaryDir>

#include <sys/resource.h>

namespace calotype::cli {
namespace {

long peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

} // namespace

QString historyCost(Exporter &exporter, const Source &source, const Edit &edit, int steps, int runs)
{
    History whole(edit);
    for (int step = 1; step <= steps; ++step)
        whole.push(exposureAt(double(step) / steps, edit, source));
    History lastState = whole;
    lastState.compress();

    struct Cost {
        const History &history;
        double reading = HUGE_VAL;
        double rendering = HUGE_VAL;
    };
    std::array costs{Cost{lastState}, Cost{whole}};
    const QTemporaryDir folder;
    const QString sidecar = folder.filePath("history.xmp");
    // They take turns, so that other programs slow them alike. An extra run builds kernels and fills the pool.
    for (int run = 0; run <= runs; ++run)
        for (Cost &cost : costs) {
            writeSidecar(sidecar, cost.history);
            History read;
            cost.reading = std::min(cost.reading, timed([&] { read = readEditFile(sidecar); }));
            cost.rendering = std::min(cost.rendering, timed([&] { exporter.render(asNew(source), read.edit(), {}); }));
        }

    QList<QStringList> rows{{Text::tr("Steps"), Text::tr("Reading the sidecar"), Text::tr("Rendering")}};
    for (const auto &[history, reading, rendering] : costs)
        rows.append({QString::number(history.steps().size()), milliseconds(reading), milliseconds(rendering)});
    return table(rows, "rrr", 2);
}

QString memoryOverPhotos(Engine &engine, const QString &path, const Edit &edit, int photos)
{
    Viewer viewer(engine);
    QList<QStringList> rows{{Text::tr("Photos"), Text::tr("Peak memory")}};
    for (int count = 1; count <= photos; ++count) {
        viewer.open(decode(path), edit);
        if (count == photos || count % std::max(1, photos / 10) == 0)
            rows.append({QString::number(count), Text::tr("%1 MB").arg(peakMegabytes())});
    }
    return table(rows, "rr", 2);
}

} // namespace calotype::cli
