#include "pipeline/engine/hdr_steps.h"

#include "kernels/shared/display.h"
#include "pipeline/develop/gain_map.h"

#include <cmath>

namespace calotype {
namespace {

// A step that needs no margin. A second input comes as its mask.
class PointStep final : public Operator {
public:
    using Render = std::function<Image(Context &, const Image &)>;

    explicit PointStep(Render render) : m_render(std::move(render)) {}

    Image render(Context &context, const Image &in) const override { return m_render(context, in); }

    void configure(Development &, const Source &) const override {}
    std::optional<Settings> substitute(const Source &) const override { return {}; }
    bool isNeeded(const Development &) const override { return true; }
    QRect input(const Raster &, const QRect &rect) const override { return rect; }
    QSize outputSize(QSize size) const override { return size; }
    QPointF toInput(QSize, QPointF point) const override { return point; }
    QPointF toOutput(QSize, QPointF point) const override { return point; }
    bool addsAlpha() const override { return false; }
    Hash dependencies(const Source &) const override { return 0; }

private:
    Render m_render;
};

std::shared_ptr<const Operator> pointStep(PointStep::Render render)
{
    return std::make_shared<const PointStep>(std::move(render));
}

template <typename... Values>
std::shared_ptr<const Operator> ofTwoInputs(const char *kernel, int planes, Values... values)
{
    return pointStep([=](Context &context, const Image &in) {
        return context.queue().compute({"hdr", kernel}, context.rect(), planes, in, context.mask(), values...);
    });
}

std::shared_ptr<const Operator> gainMapStep(float stops)
{
    return pointStep([stops](Context &context, const Image &in) {
        return withGainMap(context.queue(), context.source(), in, context.scale(), stops);
    });
}

// Its input is the scene, and its second what `transform` has made of that.
std::shared_ptr<const Operator> displayStep(const std::shared_ptr<const Operator> &transform, float stops)
{
    return pointStep([transform, room = std::exp2(stops) - 1](Context &context, const Image &in) {
        if (const auto *own = dynamic_cast<const HdrTransform *>(transform.get()))
            return own->renderHdr(context, in, context.mask(), room);
        // A photographic shoulder: middle grey is shown as 0.18, and white is reached at 60 times its power.
        constexpr kernels::Sigmoid usual{.contrast = 1, .top = 60, .slope = 0.923F, .offset = 4.633F};
        return context.queue().compute({"hdr", "open_shoulder"}, context.rect(), 3, context.mask(), usual, room);
    });
}

// It paints white over the picture, where a dark one only dims it.
bool hasLightVignette(const Edit &edit)
{
    const Settings *vignette = edit.find({"vignette"});
    if (!vignette || !vignette->values.contains("amount"))
        return false;
    const auto *amount = std::get_if<double>(&vignette->values.at("amount"));
    return amount && *amount > 0;
}

bool movesOrReplacesPixels(const OperatorType &type, const Edit &edit)
{
    return type.stage == Stage::Retouch || type.stage == Stage::Geometry || type.id == "blur" ||
           type.id == "composite" || (type.id == "vignette" && hasLightVignette(edit));
}

} // namespace

Plan::HdrSteps::HdrSteps(Plan &plan, const Edit &edit, Headroom headroom)
    : m_plan(plan), m_edit(edit), m_headroom(headroom)
{
}

void Plan::HdrSteps::reach(const OperatorType &type)
{
    if (m_headroom.stops <= 0)
        return;
    followNewSteps();
    // In a photo of a negative, the map would brighten what becomes the shadows.
    if (m_bright == 0 && m_plan.source().gainMap && type.stage != Stage::Raw && !m_edit.isActive({"negative"}))
        split(0, branch(stepOn(0, 0, gainMapStep(m_headroom.stops), hashOf(QStringLiteral("gain map")))));
    m_type = &type;
}

void Plan::HdrSteps::finish()
{
    if (m_headroom.stops <= 0)
        return;
    followNewSteps();
    const int gain =
        m_bright == 0 ? 0
                      : branch(stepOn(m_plain, m_bright, ofTwoInputs("hdr_gain", 1), hashOf(QStringLiteral("gain"))));
    const float peak = std::exp2(m_headroom.stops);
    const float dimming = m_headroom.isDimmed ? 1 / peak : 1;
    m_plan.m_steps.push_back(
        stepOn(m_plan.lastStep(), gain, ofTwoInputs("brighten", 3, peak, dimming), hashOf(dimming)));
    for (const int index : m_first)
        at(index).neededUntil = m_plan.lastStep();
}

void Plan::HdrSteps::followNewSteps()
{
    while (m_followed < m_plan.lastStep()) {
        const int index = ++m_followed;
        if (m_bright != 0 && movesOrReplacesPixels(*m_type, m_edit)) {
            m_plain = carried(index, m_plain);
            m_bright = carried(index, m_bright);
        } else if (m_bright == 0 && m_type->stage == Stage::Display && index == m_plan.lastStep()) {
            const int scene = at(index).before;
            at(scene).neededUntil = std::max(at(scene).neededUntil, index + 1);
            split(index, branch(stepOn(scene, index, displayStep(at(index).action, m_headroom.stops),
                                       hashOf(QStringLiteral("display")))));
        }
    }
}

void Plan::HdrSteps::split(int plain, int bright)
{
    m_plain = plain;
    m_bright = bright;
    m_first = {plain, bright};
    m_plan.m_steps.push_back(stepOn(plain, bright, ofTwoInputs("hdr_colour", 3), hashOf(QStringLiteral("colour"))));
    m_followed = m_plan.lastStep();
}

// A copy of a step that works on another picture.
int Plan::HdrSteps::carried(int index, int before)
{
    Step copy = at(index);
    copy.before = before;
    copy.hash = hashOf(m_plan.hashAfter(before), copy.hash);
    copy.neededUntil = 0;
    // It keeps patches of the picture that it has worked on.
    if (const Settings *settings = m_edit.find(copy.instance); settings && m_type->stage == Stage::Retouch)
        copy.action = m_type->create(*settings, m_plan.source());
    return branch(std::move(copy));
}

Plan::Step Plan::HdrSteps::stepOn(int before, int other, std::shared_ptr<const Operator> action, Hash own) const
{
    const Step &input = m_plan.step(before);
    return {.instance = {"hdr"},
            .action = std::move(action),
            .size = input.size,
            .hash = hashOf(input.hash, other == 0 ? 0 : m_plan.hashAfter(other), own, m_headroom.stops),
            .geometry = input.geometry,
            .before = before,
            .mask = other};
}

int Plan::HdrSteps::branch(Step step)
{
    m_plan.m_masks.push_back(std::move(step));
    return -int(m_plan.m_masks.size());
}

Plan::Step &Plan::HdrSteps::at(int index)
{
    return index < 0 ? m_plan.m_masks[-index - 1] : m_plan.m_steps[index];
}

} // namespace calotype
