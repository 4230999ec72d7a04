#pragma once

#include "pipeline/colour/profile.h"
#include "pipeline/core/bitmap.h"
#include "pipeline/edit/parameter.h"

namespace calotype {

// The nine places, row by row.
std::vector<Option> watermarkPositions();

// A picture or a line of text that is laid over exports.
struct Watermark {
    static constexpr int mostMegapixels = 25;

    Bitmap picture{};  // Null for none. Otherwise from one of the two functions below.
    int position = 8;  // In watermarkPositions().
    double size = 0.2; // Its longer side, as a part of the photo's.
    double opacity = 0.7;

    // Both throw a usage error. Text needs a QGuiApplication for its fonts, which may be one with no display.
    static Bitmap read(const QString &path);
    static Bitmap lettering(const QString &text);

    // On RGB or RGBA of any sample. It looks the same in every profile.
    void drawOn(const Bitmap &pixels, const Profile &profile) const;
};

} // namespace calotype
