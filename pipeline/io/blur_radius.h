#pragma once

namespace calotype {

struct Source;

// How far the lens and the sensor spread a point where the photo is sharpest: a Gaussian's standard deviation, in
// pixels. It takes some milliseconds. A photo with too few clean edges to tell gets a usual value.
double blurRadiusOf(const Source &source);

} // namespace calotype
