#pragma once

#include <QRect>

#include <algorithm>
#include <cmath>

namespace calotype {

// The pixel grid of a picture at a scale of at most 1. Pixel i covers [i, i + 1) / scale of the full-size picture.
struct Raster {
    // The preview's long edge. It is fixed, so that whole-image statistics do not depend on the window.
    static constexpr int previewEdge = 1024;

    QSize fullSize;
    double scale = 1;

    static Raster fitting(QSize fullSize, int longEdge)
    {
        return {fullSize, std::min(1.0, double(longEdge) / std::max(fullSize.width(), fullSize.height()))};
    }

    QSize size() const { return {scaled(fullSize.width()), scaled(fullSize.height())}; }
    QRect bounds() const { return {{}, size()}; }

    bool operator==(const Raster &) const = default;

private:
    int scaled(int length) const { return std::max(1, int(std::lround(length * scale))); }
};

// A part of a picture's raster at one scale.
struct Region {
    QRect rect;
    double scale = 1;

    bool operator==(const Region &) const = default;
};

inline QRect grown(const QRect &rect, int margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

} // namespace calotype
