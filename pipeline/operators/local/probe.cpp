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
    const NamedMask *mask = subject.mask();
    return mask ? mask->place : subject.instance;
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

    const NamedMask *mask = subject.mask();
    Edit edit = subject.edit;
    if (mask)
        edit.maskToChange(mask->id).mask.hidden = false;
    const auto mayReadPicture = [](const MaskPart &part) { return part.shape == MaskPart::Shape::Mask; };
    const bool readsPicture = mask && (mask->mask.readsPicture() || mask->mask.hasPart(mayReadPicture));
    edit.set({reveal, 1, true, {{maskKey, mask ? mask->id : QString()}}});
    const auto isNeeded = [&](const Settings &settings) {
        const OperatorType *type = findOperatorType(settings.instance.id);
        return settings.instance == reveal ||
               (type && (type->stage == Stage::Geometry || type->stage == Stage::Retouch)) ||
               (readsPicture && runsBefore(settings.instance, mask->place));
    };
    Plan plan(subject.source, edit.filtered(isNeeded), types);
    if (plan.step(plan.lastStep()).instance == reveal)
        return plan;
    // It cannot be rendered, as when it is still to be selected, and so covers nothing.
    edit.setMask({.id = "(none)", .mask = {{{.shape = MaskPart::Shape::Brush}}}});
    edit.set({reveal, 1, true, {{maskKey, QString("(none)")}}});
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
                                         .policy = {.caches = true, .keepsTiles = true},
                                         .cancellation = {task.stop, std::chrono::steady_clock::now() + 500ms}});
        task.withOwner([&] { emit maskReady(frame); });
    });
}

void Probe::showThumbnails(const SourcePointer &source, const Edit &edit, int edge)
{
    m_pipe->submit([this, source, edit, edge](const Pipe::Task &task) {
        for (const NamedMask &mask : edit.masks()) {
            const Plan plan = maskPlan({source, edit, {}, mask.id});
            const Raster raster = Raster::fitting(plan.size(), edge);
            const Frame frame = renderFrame(task.renderer, plan, 0,
                                            {.region = {raster.bounds(), raster.scale},
                                             .profile = workingProfile(),
                                             .policy = {.caches = true},
                                             .cancellation = {task.stop}});
            task.withOwner([&] { emit thumbnailReady(mask.id, frame); });
        }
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
