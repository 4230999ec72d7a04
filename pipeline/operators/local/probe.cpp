#include "pipeline/operators/local/probe.h"

#include "pipeline/edit/mask.h"
#include "pipeline/engine/pipe.h"
#include "pipeline/operators/local/coverage.h"
#include "pipeline/operators/table.h"

namespace calotype::local {
namespace {

using namespace std::chrono_literals;

Profile workingProfile()
{
    return Profile::named("linear-rec2020");
}

// Shows its mask in grey, in place of the picture.
class Reveal final : public operators::PixelOperator {
public:
    Image render(Context &context, const Image &) const override
    {
        return context.queue().compute({"local/mix", "reveal"}, context.rect(), 3, context.mask());
    }
};

Instance placeOf(const Probe::Subject &subject)
{
    const NamedMask *mask = subject.edit.maskOf(subject.instance);
    return mask ? mask->place : subject.instance;
}

void tintRed(const Bitmap &grey)
{
    constexpr int strongest = 150;
    for (int y = 0; y < grey.size().height(); ++y) {
        auto *pixel = grey.row<std::uint8_t>(y);
        for (int x = 0; x < grey.size().width(); ++x, pixel += 4)
            std::ranges::copy(std::array<std::uint8_t, 4>{255, 30, 30, std::uint8_t(pixel[1] * strongest / 255)},
                              pixel);
    }
}

} // namespace

Vector3 Surroundings::meanColour() const
{
    const int count = pixels.size().width() * pixels.size().height();
    Vector3 mean{};
    for (int y = 0; y < pixels.size().height(); ++y)
        for (int x = 0; x < pixels.size().width(); ++x)
            for (int channel = 0; channel < 3; ++channel)
                mean[channel] += std::max(pixels.row<float>(y)[x * pixels.channels() + channel], 0.0F) / double(count);
    return mean;
}

double Surroundings::meanLightness() const
{
    const double y = (rgbToXyz(workingPrimaries) * meanColour())[1];
    return std::min(y > 216.0 / 24389 ? 116 * std::cbrt(y) - 16 : y * 24389 / 27, 100.0);
}

// It has only what the mask depends on, so that other sliders do not render it again.
Plan maskPlan(const Probe::Subject &subject)
{
    std::vector<OperatorType> types(operatorTypes().begin(), operatorTypes().end());
    types.push_back({.id = "(mask)",
                     .stage = types.back().stage,
                     .create = [](const Settings &, const Source &) { return std::make_shared<Reveal>(); },
                     .createMask = coverageOperator});
    const Instance reveal{types.back().id};

    const NamedMask *mask = subject.edit.maskOf(subject.instance);
    Edit edit = subject.edit;
    edit.set({reveal, 1, true, {{maskKey, mask ? mask->id : QString()}}});
    const auto isNeeded = [&](const Settings &settings) {
        const OperatorType *type = findOperatorType(settings.instance.id);
        return settings.instance == reveal || (type && type->stage == Stage::Geometry) ||
               (mask && mask->mask.readsPicture() && runsBefore(settings.instance, mask->place));
    };
    return {subject.source, edit.filtered(isNeeded), types};
}

Probe::Probe(Engine &engine)
    : m_pipe(std::make_unique<Pipe>(engine, RenderPriority::Overlay,
                                    [this](const QString &message) { emit failed(message); }))
{
}

Probe::~Probe() = default;

void Probe::showMask(const Subject &subject, const Region &view)
{
    m_pipe->submit([this, subject, view](const Pipe::Task &task) {
        const Plan plan = maskPlan(subject);
        const double scale = std::min(view.scale, 1.0);
        const Region region{view.rect & Raster{plan.size(), scale}.bounds(), scale};
        if (region.rect.isEmpty())
            return;
        // A frame that has begun may finish, or nothing would be seen of a stroke until it ended.
        const Frame frame = renderFrame(task.renderer, plan, 0,
                                        {.region = region,
                                         .profile = workingProfile(),
                                         .policy = {.caches = true},
                                         .cancellation = {task.stop, std::chrono::steady_clock::now() + 500ms}});
        tintRed(frame.pixels);
        task.withOwner([&] { emit maskReady(frame); });
    });
}

void Probe::sample(const Subject &subject, QPointF point, double scale, int reach)
{
    m_pipe->submit([this, subject, point, scale, reach](const Pipe::Task &task) {
        const Instance place = placeOf(subject);
        const Plan plan(subject.source, subject.edit.filtered([&](const Settings &settings) {
            return runsBefore(settings.instance, place);
        }));
        const QRect bounds = Raster{plan.size(), scale}.bounds();
        const QPointF centre = plan.fromSource(plan.lastStep(), inPixels(point, subject.source->size())) * scale;
        const QRect pixel(std::clamp(int(centre.x()), 0, bounds.right()),
                          std::clamp(int(centre.y()), 0, bounds.bottom()), 1, 1);
        const QRect rect = grown(pixel, reach) & bounds;
        const Bitmap pixels(rect.size(), plan.hasAlpha() ? 4 : 3, Sample::Float32);
        task.renderer.render(plan, {.region = {rect, scale}, .profile = workingProfile(), .cancellation = {task.stop}},
                             pixels);
        task.withOwner([&] { emit sampled({point, pixels, centre - rect.topLeft(), scale}); });
    });
}

void Probe::close()
{
    m_pipe->release();
}

} // namespace calotype::local
