#pragma once

#include "pipeline/edit/json_fields.h"
#include "pipeline/operators/film/numerics.h"
#include "pipeline/operators/film/spectrum.h"

#include <QString>

#include <optional>

namespace calotype::film {

enum class StockKind { Negative, Slide, Paper };
enum class Antihalation { Strong, Weak, None };

// Where each layer's release of inhibitor, and its response to it, are half saturated: Langmuir's constants.
struct Saturation {
    Vector3 donor{};
    Vector3 receiver{};
};

// A camera film, or a paper or print film. Its triples are the red-, green- and blue-sensitive layers, which form
// cyan, magenta and yellow dye.
struct Stock {
    QString id;
    QString name;
    QString description; // One line; only built-in stocks have it.
    QString digest;      // Of the data it was read from. Edits store it.
    QString paper;       // The id of the one it is meant for, if any.
    QString successor;   // The id of the built-in stock that is offered in its place, if any.
    StockKind kind = StockKind::Negative;
    bool builtIn = false;
    bool positive = false; // Whether light takes dye away.
    bool monochrome = false;
    bool cine = false;
    Antihalation antihalation = Antihalation::Strong;
    Illuminant balance = Illuminant::D55;
    Illuminant viewing = Illuminant::D50;

    Spectra sensitivities{}; // Linear.
    Spectra dyes{};
    Spectrum base{};                          // Infinite where no light passes.
    ChannelCurves curves{};                   // Density by log exposure, where 0 is middle grey.
    std::array<ChannelCurves, 3> subLayers{}; // Coarsest first. They sum to about the curves; papers need none.

    double grainSize = 1;
    double inhibition = 1; // The strength of its couplers.
    std::optional<Saturation> saturation{};
    double printExposure = 0; // In stops, from the time that prints middle grey as itself.

    // The share of light that passes where it has developed to `densities`.
    Spectrum light(const Vector3 &densities) const;
    // What, applied to light(), gives XYZ under its viewing light, with Y = 1 for that light itself.
    Spectra viewer() const;
};

inline constexpr int curveLength = 256;
inline constexpr Range anyFigure{-1000, 1000}; // For a number in a stock's file that has no narrower range.

// A profile, or a built-in design. Throws if it cannot be read, is too large or is not JSON.
JsonNode readStockFile(const QString &path);
// Identifies a stock's data. It is the same on every machine and for any layout of the file.
QString digestOf(const QJsonValue &value);

// A stock with only what a profile's `info` says of it.
Stock readInfo(const JsonNode &info);

// A measured stock, in the format of Andrea Volpato's spektrafilm. Throws an error that names the faulty field.
Stock readProfile(const JsonNode &file);

} // namespace calotype::film
