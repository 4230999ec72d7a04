#include "pipeline/operators/local/masked.h"

#include "pipeline/colour/profile.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/operator.h"
#include "pipeline/operators/composite/blend_modes.h"
#include "pipeline/operators/local/coverage.h"

namespace calotype::local {
namespace {

struct Mixing {
    bool hasMask = false;
    float opacity = 1;
    int mode = 0;

    bool isPlain() const { return !hasMask && opacity == 1 && mode == 0; }
};

// Mixes another operator's result into its input.
class Masked final : public Operator {
public:
    Masked(std::shared_ptr<const Operator> inner, Mixing mixing) : m_inner(std::move(inner)), m_mixing(mixing) {}

    Image render(Context &context, const Image &in) const override
    {
        Queue &queue = context.queue();
        const Image alpha = context.alpha();
        const Image result = m_inner->render(context, in);
        const Image coverage = context.mask(); // Now, as the operator may have had more of it rendered.
        const Image out = queue.compute({"local/mix", "mix_in"}, context.rect(), alpha.isNull() ? 3 : 4, in, alpha,
                                        result, context.alpha(), coverage, m_mixing.opacity, m_mixing.mode, srgbCurve);
        context.setAlpha(alpha.isNull() ? alpha : out.plane(3));
        return out.plane(0, 3);
    }

    QRect input(const Raster &raster, const QRect &rect) const override { return m_inner->input(raster, rect) | rect; }

    void configure(Development &, const Source &) const override {}
    std::optional<Settings> substitute(const Source &) const override { return {}; }
    bool isNeeded(const Development &development) const override { return m_inner->isNeeded(development); }
    QSize outputSize(QSize size) const override { return size; }
    QPointF toInput(QSize, QPointF point) const override { return point; }
    QPointF toOutput(QSize, QPointF point) const override { return point; }
    bool addsAlpha() const override { return false; }
    Hash dependencies(const Source &source) const override { return m_inner->dependencies(source); }

private:
    std::shared_ptr<const Operator> m_inner;
    Mixing m_mixing;
};

std::vector<Parameter> parameters()
{
    const QString group = Text::tr("Mask and blending");
    return {{.key = maskKey,
             .label = Text::tr("Mask"),
             .tooltip = Text::tr("Where it takes effect: gradients, brush strokes, and ranges of tone and colour"),
             .group = group,
             .form = Parameter::Form::Mask,
             .check = [](const QString &text) { Mask::parse(text); },
             .kind = Parameter::Kind::Data,
             .fallback = QString()},
            {.key = "opacity",
             .label = Text::tr("Opacity"),
             .tooltip = Text::tr("How much of the effect shows"),
             .range = {0, 1},
             .isFraction = true,
             .group = group,
             .kind = Parameter::Kind::Number,
             .fallback = 1.0},
            {.key = "blend",
             .label = Text::tr("Blend", "label of the list of blend modes"),
             .tooltip = Text::tr("How the result combines with the picture before it"),
             .group = group,
             .options = operators::blendModes,
             .kind = Parameter::Kind::Choice,
             .fallback = QString("normal")}};
}

Settings completed(Settings settings)
{
    static const std::vector<Parameter> added = parameters();
    for (const Parameter &parameter : added)
        settings.values.try_emplace(parameter.key, parameter.fallback);
    return settings;
}

Mixing mixingOf(const Settings &settings)
{
    const auto values = completed(settings).values;
    const std::vector<Option> modes = operators::blendModes();
    return {!settings.maskId().isEmpty(), float(std::get<double>(values.at("opacity"))),
            int(std::ranges::find(modes, toText(values.at("blend")), &Option::key) - modes.begin())};
}

} // namespace

OperatorType madeLocal(OperatorType type)
{
    type.repeatable = true;
    type.createMask = coverageOperator;
    type.extraPrograms += {"local/mask", "local/mix", "local/feather", "local/sample"};
    std::ranges::move(parameters(), std::back_inserter(type.parameters));
    type.defaults = [inner = type.defaults](const SourceInfo &source) { return completed(inner(source)); };
    type.look = [inner = type.look](const Source &source) { return completed(inner(source)); };
    type.create = [inner = type.create](const Settings &settings, const Source &source) {
        std::shared_ptr<const Operator> action = inner(settings, source);
        if (const Mixing mixing = mixingOf(settings); !mixing.isPlain())
            action = std::make_shared<Masked>(std::move(action), mixing);
        return action;
    };
    return type;
}

} // namespace calotype::local
