#pragma once

#include "pipeline/core/parallel.h"
#include "pipeline/io/formats/black_levels.h"

namespace calotype {

// The colours of a mosaic's filters: red 0, green 1 or blue 2. Empty if there is no mosaic.
struct MosaicPattern {
    QSize size{0, 0};
    std::vector<int> colours{}; // Row by row.

    bool isEmpty() const { return colours.empty(); }
    // Any site will do, also a negative one.
    int at(QPoint site) const;
    // For a picture that starts at `corner`.
    MosaicPattern from(QPoint corner) const;
    // With the shortest period that gives the same colours.
    MosaicPattern reduced() const;

    // 1 for Bayer's, 2 if each of its filters covers 2 x 2 photosites, and so on. 0 for any other.
    int bayerBlock() const;
    bool isXTrans() const;
};

// A DNG's samples on their way from the file to a Source.
struct DngImage {
    Bitmap samples; // UInt16 or Float32.
    MosaicPattern pattern;
    QRect area; // Where the samples lie, counted from the active area's corner.
    // For each channel. Empty once the samples are linear.
    std::vector<BlackLevels> black{};
    std::vector<float> white{};
    QRect crop{}; // The default crop, if any, which counts from the samples' corner at the end.

    // The part of `area` that the crop will leave.
    QRect cropped() const;

    // Leaves only this part, which counts from the samples' own corner.
    void trim(const QRect &rect);
    // Takes black to 0 and white to the full scale, unless that is done. A mosaic becomes floats, to keep the noise
    // below black. Floats are not clipped.
    void makeLinear();
};

// Calls a generic function with the samples and the number of each row, on all cores.
template <typename Function>
void forEachRow(const Bitmap &samples, Function function)
{
    forEachInParallel(samples.size().height(), [&](int y, int) {
        if (samples.sample() == Sample::Float32)
            function(samples.row<float>(y), y);
        else
            function(samples.row<quint16>(y), y);
    });
}

// Rounds and clips for an integer, and keeps a float finite.
template <typename Value>
Value toSampleValue(double value)
{
    if constexpr (std::is_integral_v<Value>)
        return Value(std::min<double>(std::max(0.0, value + 0.5), fullScale<Value>));
    else
        return Value(std::min(std::max(-1e20, value), 1e20));
}

} // namespace calotype
