#include "app/bench/view_bench.h"
#include "app/bench/working_settings.h"
#include "app/cli/changes.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine_options.h"
#include "app/cli/timings.h"
#include "pipeline/compute/device_list.h"
#include "pipeline/compute/transfer.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/exporter.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/io/decoder.h"
#include "pipeline/operators/blur/blur.h"

#include <QDir>

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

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

// A 12 MP Bayer raw with what makes real ones costly: colour, edges, noise and clipped highlights.
SourcePointer syntheticRaw()
{
    constexpr QSize size(4240, 2832);
    constexpr int patch = 97;
    constexpr float black = 512;
    constexpr float white = 16383;

    auto source = std::make_shared<Source>();
    source->path = QDir::current().filePath("synthetic.dng");
    source->pixels = Bitmap(size, 1, Sample::UInt16);
    source->sceneReferred = true;
    source->sensor = Sensor{.red = {0, 0},
                            .black = {black, black, black, black},
                            .white = white,
                            .asShot = {2, 1, 1.5},
                            .xyzToCamera = {{{{0.75, -0.2, -0.07}, {-0.45, 1.25, 0.22}, {-0.08, 0.17, 0.63}}}}};

    // Nine stops from left to right, under patches of random colours.
    std::vector<float> light(size.width());
    for (int x = 0; x < size.width(); ++x)
        light[x] = white * std::exp2(9.0F * x / size.width() - 8.5F);
    std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): every run must time the same picture.
    std::uniform_real_distribution<float> noise(-1, 1);
    for (int y = 0; y < size.height(); ++y) {
        auto *row = source->pixels.row<quint16>(y);
        for (int x = 0; x < size.width(); ++x) {
            const int colour = x % 2 + y % 2;
            const float reflectance = 0.5F + float(hashOf(x / patch, y / patch, colour) % 101) / 200;
            const float signal = light[x] * reflectance / source->sensor->asShot[colour];
            row[x] = quint16(std::min(white, black + signal + noise(random) * std::sqrt(signal + 16)));
        }
    }
    return source;
}

// A table of what blurs of many sizes cost on three whole planes, beside a copy of them: the best of `runs`.
QString blurSweep(Queue &queue, QSize size, int runs)
{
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
        std::vector<Assignment> assignments;
        std::ranges::transform(workingSettings(type.id), std::back_inserter(assignments), Assignment::parse);
        cases.push_back({Text::tr("%1 alone").arg(type.id), {}});
        for (const Step &step : stepsFor(assignments, {}, *source))
            step.applyTo(cases.back().edit);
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

// The floor for a device with memory of its own: the photo's samples up, and 8-bit pixels down.
QString transferFloor(const Device &device, const Plan &plan, double seconds)
{
    const Bitmap &samples = plan.source().pixels;
    const double pinned =
        pinnedTransferSeconds(device, samples.pixelBytes() * samples.size().width() * samples.size().height(),
                              std::size_t(3) * plan.size().width() * plan.size().height());
    return Text::tr("That is %1 times the pinned transfer of its bytes, which takes %2")
        .arg(QString::number(seconds / pinned, 'f', 2), milliseconds(pinned));
}

Status runBench(const Arguments &arguments)
{
    arguments.allowOperands(1);
    const int runs = arguments.integer("runs", 1, 1000).value_or(3);
    const std::optional<int> steps = arguments.integer("history", 1, 100'000);
    const std::optional<int> photos = arguments.integer("photos", 1, 100'000);
    const Changes changes(arguments);
    const std::shared_ptr<Engine> shared = engineFor(arguments);
    Engine &engine = *shared;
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
        Renderer(engine, RenderPriority::Export).run([&](Queue &queue) { print('\n' + blurSweep(queue, size, runs)); });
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
        if (!engine.deviceInfo().sharesHostMemory)
            print(transferFloor(engine.device(), Plan(source, edit), result.seconds));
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
