#pragma once

#include "pipeline/operators/film/film.h"
#include "pipeline/operators/film/processing.h"

namespace calotype::film {

// The settings on which the darkroom's calibration depends.
struct Recipe {
    double exposure = 0; // In stops.
    double gamma = 1;
    double couplers = 1;
    double printGamma = 1;
    Filtration filtration{}; // On top of the neutral filters.
    double preflash = 0;
    bool blackPoint = false;
    bool whitePoint = false;

    static Recipe of(const operators::Film &settings);
    Hash hash() const;
};

struct Enlarger {
    Filtration filtration;
    Spectra sensitivities{}; // The paper's, to the lamp through the filters.
    double time = 1;
    Vector3 preflash{};

    Vector3 exposure(const Spectrum &negative) const;
};

// A film, its paper and the scanner, set up as a printer would with test strips: filters, timing and levels.
struct Darkroom {
    // Without a paper the film itself is scanned.
    Darkroom(StockPointer exposed, StockPointer printedOn, const Recipe &settings);

    const Stock &scanned() const { return paper ? *paper : *film; }

    StockPointer film;
    StockPointer paper;
    Recipe recipe;
    Processing development;
    Matrix3 toWorking; // From the scan's XYZ.
    Filtration neutral{};
    Enlarger enlarger{};
    // The black and white points map Y to levelGain Y + levelOffset. The exposure of the print, or else of the
    // film, is multiplied by `compensation` to keep middle grey where it was.
    bool levelled = false;
    double levelGain = 1;
    double levelOffset = 0;
    double compensation = 1;

private:
    Enlarger enlargerFor(Filtration filtration, const Vector3 &grey) const;
    Vector3 scan(const Vector3 &filmDensity, const Enlarger &through, double printExposure) const;
    void solveNeutral(const Vector3 &grey);
    void solveLevels(const Vector3 &grey);
};

} // namespace calotype::film
