#include "pipeline/develop/fringe_remover.h"

#include "pipeline/colour/spaces.h"
#include "pipeline/core/raster.h"
#include "pipeline/io/source.h"

#include <cmath>

namespace calotype {

FringeRemover::FringeRemover(const Source &source, const Development &development, QPoint origin, int pitch)
    : m_source(source)
{
    const auto &[red, blue] = development.fringes;
    const QPointF half = QRectF(source.pixels.rect()).center();
    const QPointF centre = (half - origin) / pitch;
    const double corner = std::hypot(half.x(), half.y()) / pitch;
    m_shifts = {.axis = {float(centre.x() - 0.5), float(centre.y() - 0.5), float(1 / corner), 0, 0},
                .terms = {float(red[0]), float(red[1]), float(blue[0]), float(blue[1])},
                .largest = float(corner * std::max(calotype::largestShift(red), calotype::largestShift(blue)))};
}

Image FringeRemover::alignedQuads(Queue &queue, const QRect &quads, const Image &mosaic, const Image &green,
                                  const kernels::Floats3 &ceiling) const
{
    const Image differences =
        queue.compute({"fringes", "subtract_green"}, grown(quads, differenceReach()), 2, mosaic, green, m_shifts);
    return queue.compute({"fringes", "add_green"}, quads, 4, mosaic, green, differences, m_shifts, ceiling[0],
                         ceiling[2]);
}

Image FringeRemover::alignedChannels(Queue &queue, const QRect &rect, const Image &channels) const
{
    return queue.compute({"fringes", "align_channels"}, rect, 2, channels, m_shifts);
}

// As the lens operator does it by a profile: in the sensor's own channels.
Image FringeRemover::alignedPixels(Queue &queue, const QRect &rect, const Image &working) const
{
    using Terms = kernels::LensPolynomial;
    const Matrix3 toSensor = m_source.sensor->xyzToCamera * rgbToXyz(workingPrimaries);
    const auto &terms = m_shifts.terms;
    const Image unmixed = queue.compute({"lens", "lens_light"}, working.rect(), 3, working, m_shifts.axis, Terms{1},
                                        0.0F, 2.0F, toSensor.floats());
    return queue.compute({"lens", "lens_warp"}, rect, 3, unmixed, Image(), m_shifts.axis, Terms{1},
                         Terms{1 + terms[0], 0, terms[1]}, Terms{1 + terms[2], 0, terms[3]},
                         toSensor.inverted().floats());
}

} // namespace calotype
