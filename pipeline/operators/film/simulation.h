#pragma once

#include "pipeline/operators/film/convolution.h"
#include "pipeline/operators/film/darkroom.h"
#include "pipeline/operators/film/grain.h"
#include "pipeline/operators/film/parameters.h"

namespace calotype::film {

// The film operator's passes at one scale.
class Simulation {
public:
    Simulation(const FilmParameters &settings, const Materials &materials, const Raster &raster);

    QRect input(const QRect &rect) const;
    Image render(Context &context, const Image &in) const;

private:
    // A stage's result, and the hash of the settings that went into it.
    struct Result {
        Image image;
        Hash settings = 0;
    };

    // Each stage gives `rect`, from an image that covers its input for that.
    Result expose(Context &context, const Image &in, const QRect &rect) const;
    Result develop(Context &context, const Result &exposure, const QRect &rect) const;
    Image scan(Context &context, const Result &density, const QRect &rect) const;
    QRect developInput(const QRect &rect) const;
    QRect scanInput(const QRect &rect) const;

    // A blur of random grain, which cannot be shared between scales. Its sizes are in pixels of the full-size picture.
    Pyramid nearBlur(const Spread &spread) const { return {spread.magnified(m_raster.scale), m_raster.size()}; }
    WideBlur onFilm(const Spread &micrometres) const { return {micrometres.magnified(1 / m_pixel), m_raster}; }
    QRect cloudInput(const QRect &rect) const;
    Image glare(Queue &queue, const QRect &rect) const;

    const FilmParameters &m_settings;
    Raster m_raster;
    double m_pixel; // Of the full-size picture, in micrometres.
    std::shared_ptr<const Darkroom> m_darkroom;
    Grain m_grain;

    WideBlur m_light;
    WideBlur m_inhibitor;
    std::array<Pyramid, 3> m_clouds;
    Pyramid m_clumps;
    Pyramid m_acutance;
    WideBlur m_printLight;
    Pyramid m_scanner;
};

} // namespace calotype::film
