#include "pipeline/operators/local/coverage.h"

#include "pipeline/core/cache.h"
#include "pipeline/operators/light/guided.h"
#include "pipeline/operators/local/brush.h"
#include "pipeline/operators/spots/retouched_mask.h"
#include "pipeline/operators/table.h"

#include <numbers>
#include <numeric>

namespace calotype::local {
namespace {

using Pair = std::array<float, 2>;

Pair pairOf(QPointF point)
{
    return {float(point.x()), float(point.y())};
}

// The means of the squares of `side` pixels that `blocks` counts, from 0 to 1.
std::vector<float> blockMeans(const Bitmap &grey, const QRect &blocks, int side)
{
    std::vector<float> means;
    means.reserve(std::size_t(blocks.width()) * blocks.height());
    for (int row = blocks.top(); row <= blocks.bottom(); ++row) {
        for (int column = blocks.left(); column <= blocks.right(); ++column) {
            const QRect block = QRect(column * side, row * side, side, side) & grey.rect();
            qint64 sum = 0;
            for (int y = block.top(); y <= block.bottom(); ++y)
                sum = std::accumulate(grey.row<quint8>(y) + block.left(), grey.row<quint8>(y) + block.right() + 1, sum);
            means.push_back(float(double(sum) / (255.0 * block.width() * block.height())));
        }
    }
    return means;
}

std::shared_ptr<const Bitmap> greyOf(const MaskPart &part, const Mask &mask, QSize source)
{
    static Cache<Bitmap> decoded(Mask::mostParts, 256 << 20,
                                 [](const Bitmap &grey) { return grey.rowBytes() * grey.size().height(); });
    auto grey = decoded.get(hashOf(part.image.id), [&] { return part.decodedImage(); });
    if (!part.isSelection() || !mask.retouching)
        return grey;
    return decoded.get(hashOf(part.image.id, mask.retouching->hash(), source.width(), source.height()),
                       [&] { return retouchedMask(*grey, *mask.retouching, source); });
}

// Only what the mesh covers goes to the device, and no finer than it is rendered.
Image sampledImage(const Context &context, const Mesh &mesh, const Image &nodes, const Bitmap &grey)
{
    const QSize source = context.source().size();
    const double across = double(grey.size().width()) / source.width();
    const double down = double(grey.size().height()) / source.height();
    const int side = std::max(1, int(std::min(across, down) / context.scale()));
    const QPointF scale = QPointF(across, down) * longEdge(source) / side;

    constexpr int cubicReach = 3;
    const QRectF bounds = mesh.bounds();
    const QSize all((grey.size().width() + side - 1) / side, (grey.size().height() + side - 1) / side);
    const auto blockAt = [&](QPointF point, int margin) {
        return QPoint(int(std::clamp(point.x() * scale.x() + margin, 0.0, all.width() - 1.0)),
                      int(std::clamp(point.y() * scale.y() + margin, 0.0, all.height() - 1.0)));
    };
    const QRect blocks(blockAt(bounds.topLeft(), -cubicReach), blockAt(bounds.bottomRight(), cubicReach));
    Queue &queue = context.queue();
    return queue.compute({"local/sample", "sample_plane"}, mesh.rect(), 1, nodes,
                         queue.upload(blockMeans(grey, blocks, side), blocks), pairOf(scale));
}

// The colour under a brush, from the preview, so that it is the same at every zoom.
BrushCells::ColourAt coloursOf(const Context &context, const Image &in)
{
    const Statistic picture = context.shared("colours", 0, Piecewise{[&] { return in; }});
    return [&context, picture, preview = context.previewRaster()](QPointF point) {
        const QSize size = preview.size();
        const QPointF place = context.fromSource(point * longEdge(context.source().size())) * preview.scale;
        const auto index = [](double at, int count) { return std::size_t(at > 0 ? std::min(at, count - 1.0) : 0); };
        const std::size_t first = index(place.y(), size.height()) * size.width() + index(place.x(), size.width());
        const std::size_t plane = std::size_t(size.width()) * size.height();
        return Vector3{picture[first], picture[first + plane], picture[first + 2 * plane]};
    };
}

// What a pixel's coverage is its share of, where an edge runs through it.
enum class Share { OfArea, OfLight };

// Around each place, the coverage becomes a linear function of the colour. `key` tells it from any other.
Image feathered(const Context &context, const Image &in, double feather, Share share, Hash key,
                const std::function<Image()> &coverage)
{
    Queue &queue = context.queue();
    const auto moments = [&] {
        return queue.compute({"local/feather", "products"}, context.rect(), 13, in, coverage());
    };
    const auto solve = [&](const Image &means) {
        return queue.compute({"local/feather", "fit"}, means.rect(), share == Share::OfLight ? 5 : 4, means);
    };
    // A crop does not change the feather's width on the subject.
    const double window = feather / 2 * longEdge(context.source().size()) / longEdge(context.raster().fullSize);
    return queue.compute({"local/feather", "follow"}, context.rect(), 1, in,
                         GuidedFit{"mask", hashOf(key, share), {window}, moments, solve}.on(context));
}

Image rangeOf(const Context &context, const Image &in, const MaskPart &part)
{
    const auto compute = [&](const char *kernel, const auto &...values) {
        return context.queue().compute({"local/mask", kernel}, context.rect(), 1, in, values...);
    };
    const auto plain = [&] {
        if (part.shape == MaskPart::Shape::Luminance)
            return compute("luminance_range", float(part.low), float(part.high),
                           float(std::max(40 * part.softness, 0.5)));
        return compute("colour_range", float(part.colour[0]), float(part.colour[1]), float(part.colour[2]),
                       float(part.tolerance * (1 - part.softness)), float(part.tolerance + 0.5), int(part.refine));
    };
    // A threshold leaves out the pixels that an edge shares with its neighbour, which then stand out as a line.
    constexpr double narrowFeather = 0.01;
    return part.refine ? feathered(context, in, narrowFeather, Share::OfLight, Mask{{part}}.hash(), plain) : plain();
}

Image coverageOf(const Context &context, const Image &in, const Mask &mask);

Image joinedParts(const Context &context, const Image &in, const Mask &mask)
{
    // Everywhere, which is all but what a brush with no strokes covers.
    if (mask.parts.empty())
        return joinedParts(context, in, {.parts = {{.shape = MaskPart::Shape::Brush}}, .invert = true});
    Queue &queue = context.queue();
    const QSize source = context.source().size();
    const double pixel = 1 / (context.scale() * longEdge(source));
    const Mesh mesh = Mesh::inSource(context);
    const Image nodes = mesh.upload(queue);
    const Image out = queue.image(mesh.rect(), 1);

    for (const MaskPart &part : mask.parts) {
        const kernels::Joint joint{int(part.mode), part.invert, &part == &mask.parts.front(),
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
            const bool keepsToEdges = std::ranges::any_of(part.strokes, &Stroke::edges);
            const BrushCells cells(part.strokes, source, pixel, mesh, keepsToEdges ? coloursOf(context, in) : nullptr);
            join("brush", nodes, keepsToEdges ? in : Image(), queue.upload(cells.lists),
                 cells.segments.empty() ? Buffer() : queue.upload(cells.segments));
            break;
        }
        case MaskPart::Shape::Luminance:
        case MaskPart::Shape::Colour:
            join("given", rangeOf(context, in, part));
            break;
        case MaskPart::Shape::Image:
        case MaskPart::Shape::Sky:
        case MaskPart::Shape::Subject:
        case MaskPart::Shape::Object:
            join("given", sampledImage(context, mesh, nodes, *greyOf(part, mask, source)));
            break;
        case MaskPart::Shape::Mask: // The plan has made groups of these.
        case MaskPart::Shape::Group:
            join("given", coverageOf(context, in,
                                     {.parts = part.parts, .feather = part.feather, .retouching = mask.retouching}));
            break;
        }
    }
    return out.cropped(context.rect());
}

Image coverageOf(const Context &context, const Image &in, const Mask &mask)
{
    const auto joined = [&] { return joinedParts(context, in, mask); };
    return mask.feather > 0 ? feathered(context, in, mask.feather, Share::OfArea, mask.hash(), joined) : joined();
}

class Coverage final : public operators::PixelOperator {
public:
    explicit Coverage(Mask mask) : m_mask(std::move(mask)) {}

    // `in` is null unless the mask reads the picture.
    Image render(Context &context, const Image &in) const override { return coverageOf(context, in, m_mask); }

private:
    Mask m_mask;
};

// Brings a mask through the lens correction and the crop that lie between its place and a user.
class MovedCoverage final : public operators::PixelOperator {
public:
    Image render(Context &context, const Image &) const override
    {
        Queue &queue = context.queue();
        const Mesh mesh(context, [&](QPointF point) { return context.toMask(point); });
        return queue.compute({"local/sample", "sample_plane"}, mesh.rect(), 1, mesh.upload(queue), context.mask(),
                             pairOf({context.scale(), context.scale()}));
    }
};

} // namespace

std::shared_ptr<const Operator> coverageOperator(const Mask *mask)
{
    if (mask)
        return std::make_shared<Coverage>(*mask);
    return std::make_shared<MovedCoverage>();
}

} // namespace calotype::local
