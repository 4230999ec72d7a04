#include "pipeline/operators/local/coverage.h"

#include "pipeline/io/source.h"
#include "pipeline/operators/light/guided.h"
#include "pipeline/operators/local/brush.h"

#include <numbers>

namespace calotype::local {
namespace {

using Pair = std::array<float, 2>;

// As `Joint` in kernels/local/mask.cl.
struct Joint {
    MaskPart::Mode mode;
    int invertsPart;
    int isFirst;
    int invertsResult;
};

Pair pairOf(QPointF point)
{
    return {float(point.x()), float(point.y())};
}

Image joinedParts(const Context &context, const Image &in, const Mask &mask)
{
    Queue &queue = context.queue();
    const QSize source = context.source().size();
    const double pixel = 1 / (context.scale() * longEdge(source));
    const Mesh mesh(context);
    const Image nodes = mesh.upload(queue);
    // From the edge of a cell, so that no vector of pixels lies in two.
    QRect rect = context.rect();
    rect.setLeft(mesh.cells().left() * Mesh::cellSize);
    const Image out = queue.image(rect, 1);

    for (const MaskPart &part : mask.parts) {
        const Joint joint{part.mode, part.invert, &part == &mask.parts.front(),
                          mask.invert && &part == &mask.parts.back()};
        const auto join = [&](const char *kernel, const auto &...values) {
            queue.run({"local/mask", kernel}, out, joint, values...);
        };
        switch (part.shape) {
        case MaskPart::Shape::Linear: {
            const QPointF along = inLengths(part.to - part.from, source);
            const double length = std::hypot(along.x(), along.y());
            const QPointF direction = length > 0 ? along / length : QPointF(0, 1);
            join("linear_gradient", nodes, pairOf(inLengths((part.from + part.to) / 2, source)),
                 pairOf(direction / std::max(length, pixel)));
            break;
        }
        case MaskPart::Shape::Radial: {
            const double angle = part.angle * std::numbers::pi / 180;
            const QPointF axis(std::cos(angle), std::sin(angle));
            const double rim = pixel / 2 / std::ranges::min(part.radii);
            join("radial_gradient", nodes, pairOf(inLengths(part.centre, source)), pairOf(axis / part.radii[0]),
                 pairOf(QPointF(-axis.y(), axis.x()) / part.radii[1]), float(1 - part.softness - rim), float(1 + rim));
            break;
        }
        case MaskPart::Shape::Brush: {
            const BrushCells cells(part.strokes, source, pixel, mesh);
            join("brush", nodes, queue.upload(cells.lists),
                 cells.segments.empty() ? Buffer() : queue.upload(cells.segments));
            break;
        }
        case MaskPart::Shape::Luminance:
            join("luminance_range", in, float(part.low), float(part.high), float(std::max(40 * part.softness, 0.5)));
            break;
        case MaskPart::Shape::Colour:
            join("colour_range", in, float(part.colour[0]), float(part.colour[1]), float(part.colour[2]),
                 float(part.tolerance * (1 - part.softness)), float(part.tolerance + 0.5));
            break;
        }
    }
    return out.cropped(context.rect());
}

// Around each place, the mask becomes a linear function of the colour.
Image feathered(const Context &context, const Image &in, const Mask &mask, Hash key)
{
    Queue &queue = context.queue();
    const auto moments = [&] {
        return queue.compute({"local/feather", "products"}, context.rect(), 13, in, joinedParts(context, in, mask));
    };
    const auto solve = [&](const Image &means) {
        return queue.compute({"local/feather", "fit"}, means.rect(), 4, means);
    };
    // A crop does not change the feather's width on the subject.
    const double window = mask.feather / 2 * longEdge(context.source().size()) / longEdge(context.raster().fullSize);
    return queue.compute({"local/feather", "follow"}, context.rect(), 1, in,
                         GuidedFit{"mask", key, {window}, moments, solve}.on(context));
}

} // namespace

Image coverageOf(Context &context, const Image &in, const Mask &mask, Hash key)
{
    return mask.feather > 0 ? feathered(context, in, mask, key) : joinedParts(context, in, mask);
}

} // namespace calotype::local
