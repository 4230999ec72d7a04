#pragma once

namespace calotype {

class Bitmap;
struct Sensor;

// One photosite's variance is shot * (sample - black) + read, whatever its colour.
struct MosaicNoise {
    double shot = 0;
    double read = 0;

    // Takes some milliseconds. There is none in a mosaic that is too small or too flat to tell.
    static MosaicNoise of(const Bitmap &mosaic, const Sensor &sensor);
};

} // namespace calotype
