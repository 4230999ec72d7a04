#pragma once

#include <QLineF>

#include <vector>

namespace calotype::crop {

// Lines that run more or less down the picture and meet in one point, as those do that are parallel in the scene. All
// is measured in half diagonals from the picture's centre. For lines that run across, swap x and y.
struct LineFamily {
    double lean = 0;        // dx / dy of the line through the centre.
    double convergence = 0; // How much more a line leans for each unit to the right.
    double support = 0;     // About the length of the segments that lie on it.
    double share = 0;       // The same, as a share of all that run down the picture.
    double cover = 0;       // How much of the picture's height has a segment of it.
    int count = 0;          // Of its lines. The pieces of one, and the two sides of a thin one, count once.
    bool isSpread = false;  // Whether they lie far enough apart for the convergence to be known.

    // A piece of the line that passes through (x, 0).
    QLineF through(double x) const;

    struct Limits {
        double lean = 0;
        double convergence = 0;
        double shortest = 0; // Of the segments that count.
    };
    // The one that most of the segments agree on. `pixel` is the size of those in which they were found.
    static LineFamily among(const std::vector<QLineF> &segments, double pixel, const Limits &limits);
};

} // namespace calotype::crop
