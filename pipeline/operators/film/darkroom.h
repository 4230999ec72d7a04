#pragma once

#include "pipeline/operators/film/parameters.h"
#include "pipeline/operators/film/stock.h"

namespace calotype::film {

// From exposure to dye. Developing silver releases inhibitors (DIR couplers), which hold back all three layers.
struct Processing {
    Processing(const Stock &film, double contrast, double couplers);

    // Of an evenly exposed patch, by linear exposure.
    Vector3 density(const Vector3 &exposure) const;
    Vector3 densityWithoutCouplers(const Vector3 &exposure) const;

    double gamma;
    ChannelCurves characteristic; // Above fog.
    ChannelCurves released;       // The silver that releases inhibitor, after saturation.
    Matrix3 inhibition;           // From that to the inhibitor in each layer, which counts as lost log exposure.
    // Inhibitor I acts as gain I / (1 + crowding I): Langmuir's isotherm.
    Vector3 gain{1, 1, 1};
    Vector3 crowding{};
    ChannelCurves uninhibited; // The curves from which inhibition leads to the characteristic ones on a grey ramp.

private:
    Vector3 logExposure(const Vector3 &exposure) const;
    Vector3 inhibited(const Vector3 &logExposure) const;
    void saturate(const Saturation &constants);
};

// The settings on which the darkroom's calibration depends.
struct DarkroomSettings {
    double exposure = 0; // In stops.
    double gamma = 1;
    double couplers = 1;
    double printGamma = 1;
    Filtration filtration{}; // On top of the neutral filters.
    double preflash = 0;
    bool blackPoint = false;
    bool whitePoint = false;

    static DarkroomSettings of(const FilmParameters &parameters);
    Hash hash() const;
};

struct Enlarger {
    Filtration filtration;
    Spectra sensitivities{}; // The paper's, to the lamp through the filters.
    double time = 1;
    Vector3 preflash{};

    Vector3 exposure(const Spectrum &negative) const;
};

// A film, its paper and the scanner, with the filters, the print's exposure and the levels solved for a neutral grey.
struct Darkroom {
    // Without a paper the film itself is scanned.
    Darkroom(StockPointer exposed, StockPointer printedOn, const DarkroomSettings &chosen);

    const Stock &scanned() const { return paper ? *paper : *film; }

    StockPointer film;
    StockPointer paper;
    DarkroomSettings settings;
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
