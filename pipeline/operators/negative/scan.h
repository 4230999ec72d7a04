#pragma once

#include "pipeline/develop/development.h"
#include "pipeline/io/overview.h"

#include <QRect>

// A negative is measured in working RGB that no setting has touched: a raw's is balanced for daylight, whatever the
// camera chose for that frame. So one frame's densities hold for all that were scanned alike.
namespace calotype::negative {

struct Cell {
    Vector3 density{};
    bool isSound = true; // Not so if it is clipped or transparent.
};

std::vector<Cell> cellsOf(const SourceInfo &source, const Overview &overview);
// The median in a part of the upright source. It throws, with the reason, if that is outside the picture or clipped.
Vector3 densityIn(const Source &source, const QRect &part);
// A density as it is once the file is read with the profile that Input has chosen.
Vector3 withChosenProfile(const Source &source, const Development &development, const Vector3 &density);

// From the developed picture back to the scan's colours.
Matrix3 toScan(const Source &source, const Development &development);
// What the white balance, as a shift from the photo's own, is to do to the positive.
Matrix3 balanceFor(const Source &source, const Development &development);
// The white balance that makes a colour of the positive grey.
WhitePoint lightOn(const Source &source, const Vector3 &positive);

} // namespace calotype::negative
