// Context::shared() for a statistic that can be made from pieces of the preview.

#include "pipeline/core/tiles.h"
#include "pipeline/engine/evaluator.h"

#include <numeric>

namespace calotype {
namespace {

// Ends render() once it has given its piece. Not an Error, so that no operator takes it for a problem of its own.
class PieceTaken : public std::exception {};

// The cells whose first pixel is in `tile`. Those beyond the picture belong to the tile at that edge.
QRect ownCells(const QRect &tile, const QRect &picture, int cell)
{
    constexpr int far = 1 << 20;
    const auto first = [&](int pixel, int edge) { return pixel == edge ? -far : (pixel + cell - 1) / cell; };
    const auto last = [&](int pixel, int edge) { return pixel == edge ? far : pixel / cell; };
    return {QPoint(first(tile.left(), picture.left()), first(tile.top(), picture.top())),
            QPoint(last(tile.right(), picture.right()), last(tile.bottom(), picture.bottom()))};
}

struct Piece {
    QRect rect;
    std::vector<float> planar;
};

// The planes of the whole, and after them the four numbers of its rectangle.
std::vector<float> joined(const std::vector<Piece> &pieces)
{
    const QRect whole = std::transform_reduce(pieces.begin(), pieces.end(), QRect(), std::bit_or(),
                                              [](const Piece &piece) { return piece.rect; });
    const Piece &any = pieces.front();
    const std::size_t planes = any.planar.size() / any.rect.width() / any.rect.height();
    std::vector<float> values(planes * whole.width() * whole.height() + 4);
    for (const auto &[rect, planar] : pieces) {
        const float *from = planar.data();
        for (std::size_t plane = 0; plane < planes; ++plane)
            for (int y = rect.top(); y <= rect.bottom(); ++y, from += rect.width())
                std::copy_n(from, rect.width(),
                            &values[(plane * whole.height() + y - whole.y()) * whole.width() + rect.x() - whole.x()]);
    }
    std::ranges::copy(std::array{float(whole.x()), float(whole.y()), float(whole.width()), float(whole.height())},
                      values.end() - 4);
    return values;
}

} // namespace

struct Context::Wanted {
    Hash key;
    const Wanted *outer; // The statistic for whose piece this one is needed, if any.
    Image piece{};
};

Statistic Context::shared(const char *name, Hash settings, const Piecewise &piecewise) const
{
    const Hash key = keyOf(name, settings);
    // An outer one's piece does not return, as it comes to the inner one's.
    for (const Wanted *wanted = m_wanted; wanted; wanted = wanted->outer) {
        if (wanted->key == key) {
            m_wanted->piece = piecewise.piece();
            throw PieceTaken();
        }
    }

    // In one piece if that is likely to fit, as one pass then gives all statistics.
    constexpr std::size_t usualBytesPerPixel = 64;
    const Raster preview = previewRaster();
    const bool isWhole = m_region == Region{preview.bounds(), preview.scale};
    if (isWhole || queue().memoryBudget() >= usualBytesPerPixel * preview.size().width() * preview.size().height()) {
        try {
            return shared(name, settings, [&] {
                const Image whole = piecewise.piece();
                return piecewise.compute ? piecewise.compute(whole) : queue().download(whole);
            });
        } catch (const Error &error) {
            if (isWhole || error.kind() != Error::Kind::OutOfMemory)
                throw;
        }
    }
    return measured(name, settings, [&] {
        // It is kept in case what follows does not fit beside this tile.
        const Statistic pieces = measured("pieces", key, [&] { return gathered(key, piecewise); });
        const std::span<const float> all(*pieces.values);
        const auto planar = all.first(all.size() - 4);
        if (!piecewise.compute)
            return std::vector(planar.begin(), planar.end());
        const auto place = all.last(4);
        return piecewise.compute(queue().upload(planar, {int(place[0]), int(place[1]), int(place[2]), int(place[3])}));
    });
}

// Runs this operator on tiles of the preview, each as far as its call of shared() with that key.
std::vector<float> Context::gathered(Hash key, const Piecewise &piecewise) const
{
    const Plan &plan = m_evaluator.plan();
    const Raster preview = previewRaster();
    std::vector<Piece> pieces;
    const auto takePiece = [&](const QRect &tile) {
        const Region region{grown(tile, piecewise.margin) & preview.bounds(), preview.scale};
        Evaluator evaluator = m_evaluator.uncached();
        const Picture in = evaluator.evaluate(before(), {plan.inputOf(m_step, region), region.scale}).picture;
        Wanted wanted{key, m_wanted};
        Context context(evaluator, m_step, region, in.alpha);
        context.m_wanted = &wanted;
        try {
            plan.step(m_step).action->render(context, in.colour);
        } catch (const PieceTaken &) {
            const QRect own = ownCells(tile, preview.bounds(), piecewise.cell) & wanted.piece.rect();
            if (!own.isEmpty())
                pieces.push_back({own, queue().download(wanted.piece.cropped(own))});
            return;
        }
        throw Error(Text::tr("'%1' did not compute its whole-image data").arg(plan.step(m_step).instance.name()));
    };
    // Inside another's piece they do not shrink, or the tries would multiply.
    int side = int(std::sqrt(double(queue().comfortablePixels()) / 2)) + piecewise.cell;
    forEachTile(preview.bounds(), side, takePiece, m_wanted ? side : 64);
    return joined(pieces);
}

} // namespace calotype
