#include "app/bench/bench_view.h"

#include "app/bench/bench_viewer.h"
#include "app/cli/console.h"
#include "app/cli/timings.h"
#include "pipeline/core/text.h"

#include <algorithm>

namespace calotype::cli {
namespace {

using Latency = Viewer::Latency;

// The medians, and the view's worst. Move 0 builds kernels and fills pools, and is not counted.
QStringList rowFor(const QString &action, int moves, const std::function<Latency(int)> &move)
{
    move(0);
    std::vector<double> first;
    std::vector<double> view;
    for (int index = 1; index <= moves; ++index) {
        const Latency latency = move(index);
        first.push_back(latency.first);
        view.push_back(latency.view);
    }
    std::ranges::sort(first);
    std::ranges::sort(view);
    return {action, milliseconds(first[moves / 2]), milliseconds(view[moves / 2]), milliseconds(view.back())};
}

} // namespace

QString viewLatencies(Engine &engine, const SourcePointer &source, const Edit &edit, int runs)
{
    Viewer viewer(engine);
    const int moves = 5 * runs;
    double stops = 0;
    const auto slide = [&](int) {
        Edit moved = edit;
        moved.set(exposureAt(stops += 1.0 / (3 * moves), edit, *source));
        return viewer.show(moved);
    };
    // To and fro, but never back to where the last frames were.
    const auto panAt = [&](double scale) {
        return [&, scale](int index) { return viewer.look(scale, QPoint(100, 60) * (index % 5 - 2)); };
    };

    QList<QStringList> rows{{{}, Text::tr("First frame"), Text::tr("Finished frame"), Text::tr("Worst")}};
    rows += rowFor(Text::tr("Opening"), runs, [&](int) { return viewer.open(asNew(*source), edit); });
    rows += rowFor(Text::tr("Slider, whole picture"), moves, slide);
    viewer.untilExact(); // For its kernels.
    slide(0);
    const double exact = viewer.untilExact();

    const double fitting = viewer.fittingScale();
    rows += rowFor(Text::tr("Zoom, up to 100%"), moves,
                   [&](int index) { return viewer.look(std::pow(fitting, 1 - (index + 1.0) / (moves + 1))); });
    rows += rowFor(Text::tr("Slider at 100%"), moves, slide);
    rows += rowFor(Text::tr("Pan at 100%"), moves, panAt(1));
    rows += rowFor(Text::tr("Pan, zoomed in twice"), moves, panAt(std::min(1.0, 2 * fitting)));
    return table(rows, "lrrr", 2) + '\n' +
           Text::tr("Left alone, the whole picture equals an export after %1.").arg(milliseconds(exact));
}

} // namespace calotype::cli
