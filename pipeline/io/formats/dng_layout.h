#pragma once

#include "pipeline/io/formats/dng_image.h"

namespace calotype {

class TiffFile;

// How a DNG's raw samples are stored, and which of them are the picture. All of it is checked.
struct DngLayout {
    enum Compression {
        None = 1,
        Lzw = 5,
        LosslessJpeg = 7,
        Deflate = 8,
        Vc5 = 9,
        OldDeflate = 32946,
        LossyJpeg = 34892,
        JpegXl = 52546
    };

    QSize size;
    int compression = None;
    bool isFirstVersion = false; // DNG 1.0, whose lossless JPEG departs from the standard.
    int bits = 16;
    bool isFloat = false;
    bool isPlanar = false;
    bool isTiled = false;
    QSize tile;             // Or strip.
    QSize interleave{1, 1}; // How many fields the columns and the rows are sorted into.
    int samples = 1;        // In each stored pixel.
    int channels = 1;       // The first of those, which are colours. A scanner adds infrared.

    std::optional<QRect> activeArea{};
    std::vector<QRect> maskedAreas{}; // Where black is to be measured, as the file does not state it.
    // These count from the active area's corner.
    MosaicPattern pattern{};
    QRect crop{};
    std::vector<BlackLevels> black{}; // For each channel.
    std::vector<float> white{};
    QSizeF scale{1, 1};                   // What makes the pixels square.
    std::vector<quint16> linearization{}; // What each stored value stands for. Mostly empty.

    // Moves a file from its first directory to the raw one. Empty if there is none, or for the rare sensors that are
    // left to LibRaw, such as those with four colours. Throws for what neither can read.
    static std::optional<DngLayout> of(const TiffFile &file);

    Sample sample() const { return isFloat || bits > 16 ? Sample::Float32 : Sample::UInt16; }
};

} // namespace calotype
