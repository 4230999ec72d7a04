#pragma once

#include "pipeline/operators/film/catalogue.h"
#include "pipeline/operators/film/optics.h"

namespace calotype::film {

struct Materials;

enum class GamutMethod { Off, Oklch, Aces };
enum class GamutSpace { Srgb, DisplayP3, AdobeRgb, Rec2020 };

struct FilmParameters {
    QString stock = defaultFilm;
    QString paper = "auto";
    QString stockData{}; // Which data those two named when they were chosen: see Materials.
    QString paperData{};
    bool printed = true; // Derived from them. It shows or hides the enlarger's controls.

    float frame = 36;
    bool autoExposure = false;
    float exposure = 0;
    float expand = 1;
    float boost = 0;
    float boostRange = 0.3F;
    float boostProtect = 1.6F;

    Diffusion diffusion = Diffusion::Off;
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
    Diffusion printDiffusion = Diffusion::Off;
    float printDiffusionStrength = 0.5F;
    float printDiffusionSize = 1;
    float printDiffusionWarmth = 0;

    bool blackPoint = true;
    bool whitePoint = true;
    float glare = 0;
    GamutMethod gamut = GamutMethod::Off;
    GamutSpace gamutSpace = GamutSpace::Srgb;
    float scanBlur = 0;
    float scanSharpen = 0.7F;

    int uncroppedEdge = 1; // The pixels that span the frame.
    std::shared_ptr<const Materials> materials{};
};

// An edit's film and paper on this machine. The edit records which data each name meant, as CHOICE=ID@DIGEST, and
// `problems` says if that data is missing or has changed.
struct Materials {
    explicit Materials(const FilmParameters &settings);

    // Whether there is something to render with, even if it has changed.
    bool isComplete() const { return film != nullptr; }
    Hash hash() const;

    StockPointer film;
    StockPointer paper; // Null if the film itself is scanned.
    QStringList problems;
};

// Records the digest of the stock that the user has just chosen by setting `key`, and of any that has no record yet.
void recordStocks(FilmParameters &settings, const QString &key);

} // namespace calotype::film
