#include "pipeline/operators/film/wide_blur.h"

namespace calotype::film {
namespace {

// In the preview's pixels: from here on a blur is still smooth at half the preview's size.
constexpr double smoothSigma = 2.9;

double firstShared(const Spread &spread, const Raster &raster, const Raster &preview)
{
    // A picture smaller than the preview, such as a thumbnail, is quicker to blur than the preview would be.
    const double sigma = smoothSigma / preview.scale;
    const bool worthwhile = raster.scale >= preview.scale && spread.widest() > 1.3 * sigma;
    return worthwhile ? sigma : HUGE_VAL;
}

} // namespace

WideBlur::WideBlur(const Spread &spread, const Raster &raster)
    : m_hash(spread.hash()), m_preview(Raster::fitting(raster.fullSize, Raster::previewEdge)),
      m_firstShared(firstShared(spread, raster, m_preview)),
      m_near(spread.between(0, m_firstShared).magnified(raster.scale), raster.size()),
      m_far(spread.between(m_firstShared, HUGE_VAL).magnified(m_preview.scale))
{
}

Image WideBlur::apply(Context &context, const Image &in, const QRect &rect, Hash settings) const
{
    Queue &queue = context.queue();
    if (std::isinf(m_firstShared))
        return m_near.apply(queue, in, rect);

    const Pyramid far(m_far, m_preview.size());
    const int farLevel = std::ilogb(2 * m_far.narrowest() / smoothSigma);
    const Statistic field = context.shared("blur", hashOf(settings, m_hash),
                                           [&] { return queue.download(far.coarse(queue, in, farLevel)); });

    // It joins the pyramid where there are two to four pixels to each of its own.
    const double fieldPixel = std::ldexp(context.scale() / m_preview.scale, farLevel);
    const int level = std::max(std::ilogb(fieldPixel) - 1, 0);
    const Image magnified = queue.compute({"film/pyramid", "film_magnify"}, Pyramid::rectAt(rect, level), 3,
                                          field.imageOn(queue, far.domain(farLevel)),
                                          static_cast<float>(std::ldexp(1 / fieldPixel, level)));
    return m_near.apply(queue, in, rect, {magnified, level});
}

} // namespace calotype::film
