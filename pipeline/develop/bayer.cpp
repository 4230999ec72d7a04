#include "pipeline/develop/bayer.h"

#include "pipeline/core/raster.h"

namespace calotype {

Bayer::Bayer(const Source &source, const Development &development)
    : m_source(source), m_origin(-source.sensor->red), m_camera(cameraFor(source, development)),
      m_hotRatio(hotRatio(development)), m_fringes(source, development, m_origin)
{
}

// A plane for each photosite of a quad. Beyond the sensor's edges the mosaic is mirrored, which keeps its pattern.
Image Bayer::unpack(Queue &queue, const QRect &quads, bool companded) const
{
    const QRect read = m_hotRatio ? grown(quads, 1) : quads;
    const QRect sites(read.topLeft() * 2 + m_origin, read.size() * 2);
    const int overhang = std::max({0, -sites.left(), -sites.top(), sites.right() - m_source.pixels.rect().right(),
                                   sites.bottom() - m_source.pixels.rect().bottom()});
    const MosaicWindow window(queue, m_source, grown(sites, overhang + 1));
    const Image mosaic = queue.compute({"bayer", "unpack"}, read, 4, window.samples, m_source.pixels.sample(),
                                       window.from(m_origin), m_camera, int(companded && !m_hotRatio));
    return m_hotRatio ? queue.compute({"bayer_hot", "remove_hot"}, quads, 4, mosaic, *m_hotRatio, int(companded))
                      : mosaic;
}

Image Bayer::demosaic(Queue &queue, const QRect &rect) const
{
    const QRect sites = rect.translated(-m_origin);
    const QRect quads(QPoint(sites.left() / 2, sites.top() / 2), QPoint(sites.right() / 2, sites.bottom() / 2));

    const bool hasFringes = m_fringes.largestShift() > 0;
    const QRect withGreen = grown(quads, hasFringes ? 4 + m_fringes.quadMargin() : 3);
    const Image recorded = unpack(queue, grown(withGreen, 3), true);
    const Image guide = queue.compute({"demosaic", "find_directions"}, grown(withGreen, 1), 8, recorded);
    const Image green = queue.compute({"demosaic", "fill_green"}, withGreen, 2, recorded, guide);
    const Image mosaic =
        hasFringes ? m_fringes.alignedQuads(queue, grown(quads, 4), recorded, green, m_camera.ceiling) : recorded;
    const Image opposite = queue.compute({"demosaic", "fill_opposite"}, grown(quads, 2), 2, mosaic, guide, green);
    // Each work-item stores two vectors of a row.
    const int width = queue.itemsFor(quads.size()).width() * queue.device().lanes * 2;
    const Image out = queue.image({quads.topLeft() * 2, QSize(width, quads.height() * 2)}, 3);
    queue.launch({"demosaic", "finish_quads"}, {queue.itemsFor(quads.size())}, out, mosaic, recorded, guide, green,
                 opposite, m_camera);
    return out.cropped(sites).translated(m_origin);
}

Image Bayer::bin(Queue &queue, const QRect &quads) const
{
    return queue.compute({"bayer", "bin"}, quads, 3, unpack(queue, grown(quads, 1), false), m_camera);
}

} // namespace calotype
