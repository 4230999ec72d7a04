#pragma once

#include <QRect>
#include <QString>

#include <optional>

namespace calotype {

// A box that an export must fit. It is turned to suit each photo, so only its longer and shorter side count.
struct SizeLimit {
    double longer = 0; // None if 0.
    double shorter = 0;
    bool isOnPaper = false; // In inches, and else in pixels.

    // N, WxH, or either with cm, mm or in. Empty is no limit. Throws a usage error.
    static SizeLimit parse(const QString &text);
};

struct Length {
    enum class Unit { Pixels, Inches, Fraction };

    double amount = 0;
    Unit unit = Unit::Pixels;

    // A number with mm, cm, in, px or %. Empty is 0. Throws a usage error.
    static Length parse(const QString &text);
};

// Where the picture lies in an export.
struct ExportLayout {
    QSize size;
    QRect picture;
    std::optional<double> ppi{}; // Unless the export is to have the photo's own.
    bool lacksPixels = false;    // Then `ppi` is lower than was wanted, which keeps the size on paper.

    // The same, with a long edge of `edge`.
    ExportLayout scaledTo(int edge) const;
};

// All that decides an export's size.
struct Sizing {
    static constexpr int usualPpi = 300;
    static constexpr int longestEdge = 1'000'000;
    static constexpr int mostMegapixels = 500; // Of an export that is larger than its photo.

    SizeLimit limit{};
    int ppi = 0; // Not chosen if 0.
    bool enlarges = false;
    Length border{};   // Within the limit. A fraction is of the export's long edge.
    bool pads = false; // Widens the border until the export fills the box.

    // Throws if the border leaves no room, or the export would be too large.
    ExportLayout layoutFor(QSize picture) const;
};

// As in 500kB or 1.5MB, with 1000 bytes to the kB. Empty is 0. Throws a usage error.
qint64 parseFileSize(const QString &text);

} // namespace calotype
