#pragma once

#include "pipeline/colour/profile.h"

namespace calotype::test {

// An sRGB screen whose red and green wires have been swapped.
QByteArray swappedScreenProfile();
// A Display P3 screen, described by a curve for each channel, as a calibration does.
QByteArray measuredScreenProfile();
// The same described by look-up tables alone.
QByteArray tableScreenProfile();
// CMYK, with dull inks, a black of 2% and a cream paper.
QByteArray printerProfile();

} // namespace calotype::test
