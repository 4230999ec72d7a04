#pragma once

#include "pipeline/operators/film/catalogue.h"
#include "pipeline/operators/film/gamut.h"
#include "pipeline/operators/film/optics.h"

#include <QRect>

namespace calotype {
class Context;
class Image;
struct Raster;
struct Settings;
struct Source;
} // namespace calotype

namespace calotype::film {
struct Materials;
}

namespace calotype::operators {

// Exposes a virtual film, develops it, prints it and scans the print, with spectra at each step. The model is that
// of Andrea Volpato's spektrafilm.
struct Film {
    QString stock = film::defaultFilm;
    QString paper = "auto";
    QString stockData{}; // What those two stood for when they were chosen: see selection.h.
    QString paperData{};
    bool printed = true; // Follows from them, and shows or hides the enlarger's controls.

    float frame = 36;
    bool autoExposure = false;
    float exposure = 0;
    float expand = 1;
    float boost = 0;
    float boostRange = 0.3F;
    float boostProtect = 1.6F;

    film::Diffusion diffusion = film::Diffusion::Off;
    float diffusionStrength = 0.5F;
    float diffusionSize = 1;
    float diffusionWarmth = 0;
    float scatter = 1;
    float halation = 1;
    float halationSize = 1;

    float gamma = 1;
    float couplers = 1;
    float couplerSpread = 20;

    float grain = 1;
    float grainSize = 1;
    float grainBlur = 0.65F;
    float grainSharpen = 0;
    int seed = 0;

    float printExposure = 0;
    float printGamma = 1;
    float magenta = 0;
    float yellow = 0;
    float preflash = 0;
    film::Diffusion printDiffusion = film::Diffusion::Off;
    float printDiffusionStrength = 0.5F;
    float printDiffusionSize = 1;
    float printDiffusionWarmth = 0;

    bool blackPoint = true;
    bool whitePoint = true;
    float glare = 0;
    film::Gamut gamut = film::Gamut::Off;
    film::GamutSpace gamutSpace = film::GamutSpace::Srgb;
    float scanBlur = 0;
    float scanSharpen = 0.7F;

    int uncroppedEdge = 1; // The pixels that span the frame.
    std::shared_ptr<const film::Materials> selection{};

    static Film of(const Settings &settings);
};

} // namespace calotype::operators
