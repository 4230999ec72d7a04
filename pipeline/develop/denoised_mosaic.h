#pragma once

#include "pipeline/develop/camera.h"
#include "pipeline/develop/fringe_remover.h"
#include "pipeline/develop/network.h"

namespace calotype {

// Develops a Bayer or X-Trans mosaic with the network, as it is stored. That takes two stages. The first is costly, and
// sees the mosaic as it was shot, so its result holds for any white balance, profile or amount of grain.
class DenoisedMosaic {
public:
    // Gives the first stage's result on a rectangle of the picture.
    using Pixels = std::function<Image(const QRect &)>;

    // Roughly how many pixels around a rectangle the first stage works on.
    static constexpr int margin = 48;

    static bool suits(const Source &source);
    // Of all that the first stage depends on.
    static Hash hashFor(const Source &source, const Development &development);

    // The source must suit, and the development have `denoising`.
    DenoisedMosaic(const Source &source, const Development &development);

    Image denoised(Queue &queue, const QRect &rect) const;
    Image developed(Queue &queue, const QRect &rect, const Pixels &pixels) const;

private:
    struct Pattern;

    Buffer siteTable(Queue &queue) const;
    Image roots(Queue &queue, const QRect &sites) const;
    Image denoisedInOnePiece(Queue &queue, const QRect &rect) const;

    const Source &m_source;
    const Pattern &m_pattern;
    Hash m_hash;
    QPoint m_origin; // The stored pixel at which the pattern begins. It is never right of the first, nor below it.
    Camera m_asShot;
    Camera m_camera;
    std::optional<float> m_hotRatio;
    float m_grain;
    FringeRemover m_fringes;
    float m_black = 0; // What a sample of no light is to the network.
    Vector3 m_deviations{};
    Network::Conditions m_conditions{};
};

} // namespace calotype
