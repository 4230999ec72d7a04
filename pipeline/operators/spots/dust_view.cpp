#include "pipeline/operators/blur/blur.h"
#include "pipeline/operators/spots/dust.h"
#include "pipeline/operators/table.h"

namespace calotype::local {
namespace {

constexpr QLatin1StringView viewKey("dust_view");

// Shows, much amplified, how each place differs from its surroundings, at the sizes that dust has.
class DustView final : public operators::PixelOperator {
public:
    int margin(const Raster &raster) const override { return gaussianMargin(wide * edgeOf(raster)); }

    Image render(Context &context, const Image &in) const override
    {
        const auto blurred = [&](double sigma) {
            return gaussianBlur(context.queue(), in.plane(1), context.rect(), sigma * edgeOf(context.raster()));
        };
        return context.queue().compute({"spots", "show_dust"}, context.rect(), 3, blurred(narrow), blurred(wide));
    }

private:
    // In long edges.
    static constexpr double narrow = 0.0008;
    static constexpr double wide = 0.006;

    static double edgeOf(const Raster &raster) { return longEdge(raster.fullSize) * raster.scale; }
};

} // namespace

// The view is a second instance of the tool, so that it comes right after the first.
Edit withDustView(const Edit &edit)
{
    Edit shown = edit.filtered([](const Settings &settings) {
        const OperatorType *type = findOperatorType(settings.instance.id);
        return type && !type->costly && (type->stage <= Stage::Retouch || type->stage == Stage::Geometry);
    });
    shown.set({{Retouching::instance().id, 2}, 1, true, {{viewKey, true}}});
    return shown;
}

std::shared_ptr<const Operator> dustViewFor(const Settings &settings)
{
    return settings.values.contains(viewKey) ? std::make_shared<DustView>() : nullptr;
}

} // namespace calotype::local
