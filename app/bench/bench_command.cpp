#include "app/bench/bench_growth.h"
#include "app/bench/bench_view.h"
#include "app/bench/bench_viewer.h"
#include "app/bench/blur_bench.h"
#include "app/bench/synthetic_raw.h"
#include "app/cli/changes.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine_options.h"
#include "app/cli/timings.h"
#include "pipeline/compute/device_list.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/exporter.h"
#include "pipeline/io/decoder.h"

#include <algorithm>
#include <limits>

namespace calotype::cli {
namespace {

struct Case {
    QString title;
    Edit edit;
};

struct Result {
    double seconds = std::numeric_limits<double>::infinity();
    std::vector<Timing> steps;
};

bool needsFile(const OperatorType &type)
{
    return std::ranges::any_of(type.parameters, [](const Parameter &parameter) {
        return parameter.kind == Parameter::Kind::File && !parameter.options;
    });
}

std::vector<Case> casesFor(const SourcePointer &source, const Changes &changes, bool isPlain)
{
    History history = isPlain ? History() : History::startFor(*source);
    if (isPlain || !changes.isEmpty()) {
        changes.addTo(history, source);
        return {{Text::tr("The given edit"), history.edit()}};
    }
    std::vector<Case> cases{{Text::tr("The default look"), history.edit()}};
    for (const OperatorType &type : operatorTypes()) {
        if (needsFile(type))
            continue;
        Settings settings = type.defaults(*source);
        settings.enabled = true;
        cases.push_back({Text::tr("%1 alone").arg(type.id), {}});
        cases.back().edit.set(settings);
    }
    return cases;
}

double renderAfresh(Exporter &exporter, const Source &source, const Edit &edit, std::vector<Timing> *timings)
{
    return timed([&, copy = asNew(source)] { exporter.render(copy, edit, {}, {.timings = timings}); });
}

Result measure(Exporter &exporter, const Source &source, const Edit &edit, int runs)
{
    renderAfresh(exporter, source, edit, nullptr); // Builds the kernels and fills the buffer pool.
    Result best;
    for (int run = 0; run < runs; ++run) {
        best.seconds = std::min(best.seconds, renderAfresh(exporter, source, edit, nullptr));
        std::vector<Timing> timings;
        renderAfresh(exporter, source, edit, &timings);
        for (const Timing &timing : summed(timings)) {
            if (const auto found = std::ranges::find(best.steps, timing.step, &Timing::step); found != best.steps.end())
                found->seconds = std::min(found->seconds, timing.seconds);
            else
                best.steps.push_back(timing);
        }
    }
    return best;
}

Status runBench(const Arguments &arguments)
{
    arguments.allowOperands(1);
    const int runs = arguments.integer("runs", 1, 1000).value_or(3);
    const std::optional<int> steps = arguments.integer("history", 1, 100'000);
    const std::optional<int> photos = arguments.integer("photos", 1, 100'000);
    const Changes changes(arguments);
    Engine engine(engineOptionsFrom(arguments));
    const SourcePointer source = arguments.operands().isEmpty() && !photos ? syntheticRaw() : decode(arguments.photo());
    Exporter exporter(engine);

    const QSize size = source->size();
    const double megapixels = 1e-6 * size.width() * size.height();
    const double copySeconds = exporter.copySeconds(size);
    print(table({{Text::tr("Device:"), engine.deviceInfo().name},
                 {Text::tr("Picture:"),
                  Text::tr("%1 x %2, %3 MP").arg(size.width()).arg(size.height()).arg(megapixels, 0, 'f', 1)},
                 {Text::tr("Plain copy:"), milliseconds(copySeconds)},
                 {Text::tr("Best of:"), QString::number(runs)}},
                "ll"));

    if (arguments.has("blurs")) {
        print('\n' + blurSweep(engine, size, runs));
        return Status::Success;
    }
    const std::vector<Case> cases = casesFor(source, changes, arguments.has("plain"));
    if (arguments.has("view") || steps || photos) {
        const Edit &edit = cases.front().edit;
        if (arguments.has("view"))
            print('\n' + viewLatencies(engine, source, edit, runs));
        if (steps)
            print('\n' + historyCost(exporter, *source, edit, *steps, runs));
        if (photos)
            print('\n' + memoryOverPhotos(engine, arguments.photo(), edit, *photos));
        return Status::Success;
    }
    for (const auto &[title, edit] : cases) {
        const Result result = measure(exporter, *source, edit, runs);
        print('\n' + Text::tr("%1: %2 from host memory to host memory").arg(title, milliseconds(result.seconds)));
        print(timingTable(result.steps, copySeconds));
    }
    return Status::Success;
}

} // namespace

Command benchCommand()
{
    const Options own{
        plainOption(),
        {"runs", Text::tr("Report the best of this many runs. Default: 3."), "N"},
        {"blurs", Text::tr("Time blurs of many sizes instead, against a copy of the same planes.")},
        {"view", Text::tr("Time a slider, panning and zooming in a 1920 x 1080 view instead.")},
        {"history", Text::tr("Time a history of this many steps instead, beside its last state."), "N"},
        {"photos", Text::tr("Open and view the photo this many times instead, and watch the memory."), "N"}};
    return {"bench", "[PHOTO]", Text::tr("Time the default look and each operator, or one given edit."),
            Changes::options() + own + deviceOptions(), runBench};
}

} // namespace calotype::cli
