#pragma once

#include "pipeline/io/source.h"

#include <functional>
#include <vector>

namespace calotype::test {

using Values = std::vector<double>;

// Smooth ramps that differ in every channel, from 0 to 1.
double ramp(int x, int y, int channel);
Bitmap rampBitmap(QSize size, int channels, Sample sample);

// Every sample, row by row, with integers scaled to run from 0 to 1.
Values valuesOf(const Bitmap &pixels);
Values valuesAt(const Bitmap &pixels, int x, int y);
// One pixel's colour, through the source's profile.
Vector3 linearSrgbAt(const Source &source, int x, int y);

// The message of the error that `action` throws, or empty if there is none. Whatever it prints on standard error
// is put in front, so that a check of the message also shows the libraries to be silent.
QString errorOf(const std::function<void()> &action);

} // namespace calotype::test
