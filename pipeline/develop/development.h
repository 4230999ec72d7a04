#pragma once

#include "pipeline/develop/white_point.h"
#include "pipeline/io/lens/fringes.h"
#include "pipeline/io/mosaic_noise.h"

#include <QString>

#include <optional>
#include <vector>

namespace calotype {

struct Source;

// How a camera's own JPEG renders its sensor.
struct CameraLook {
    Matrix3 toWorking{};         // From balanced camera RGB.
    std::vector<double> tones{}; // As ToneShift::fromKnots() takes them.
};

// What the network is to do to a mosaic.
struct Denoising {
    MosaicNoise noise{};
    float grain = 0; // The share to put back.
};

// How a source becomes working RGB. The operators of Stage::Raw fill it in.
struct Development {
    // In place of the file's own. For a raw it is the path of a DCP file, and otherwise as Profile::named() takes it.
    QString profile{};
    bool usesEmbeddedProfile = true;   // If not, only a DNG's colour matrices count.
    bool usesProfileLook = false;      // The camera profile's look table and tone curve.
    std::optional<CameraLook> look{};  // It takes the place of any camera profile.
    std::optional<WhitePoint> light{}; // The light to make neutral, if not the one that it was shot in.
    bool usesGainTable = false;        // A phone's local tone mapping.
    double gain = 1;
    double blownGain = 1;             // For where all three of a sensor's channels have clipped.
    std::optional<float> hotPixels{}; // How readily to take a photosite for a hot one, from 0 to 1.
    Fringes fringes{};                // Those to remove from a raw.
    std::optional<Denoising> denoising{};
};

} // namespace calotype
