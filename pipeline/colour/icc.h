#pragma once

#include "pipeline/colour/profile.h"

// The use of lcms2, behind Profile.
namespace calotype::icc {

using Handle = std::unique_ptr<void, void (*)(void *)>;

// Null if the bytes are not a profile.
Handle open(const QByteArray &bytes);

// The same arguments always give the same bytes.
QByteArray makeRgb(const Primaries &primaries, const ToneCurve &curve, const char *description);
QByteArray makeGrey(const ToneCurve &curve);
QByteArray makeLab();

// Empty for a profile that does not describe a picture's colours, such as a device link.
std::optional<Profile::Model> modelOf(const Handle &profile);

// All but the absolute intent map black to black.
enum class Intent { Relative, Perceptual, Absolute };

// Converts between a profile and the working space. Any number of threads may use one at a time.
class Transform {
public:
    enum class Direction { ToWorking, FromWorking };

    // Throws if the profile does not work in that direction.
    Transform(const QByteArray &bytes, Direction direction, Intent intent = Intent::Relative);
    void apply(const float *in, float *out, qsizetype pixels) const;

private:
    Handle m_transform;
    Direction m_direction;
    // lcms counts ink in percent and Lab in its own units: its value is ours times the scale, plus the offset.
    int m_channels = 0;
    std::array<float, 4> m_scale{1, 1, 1, 1};
    std::array<float, 4> m_offset{};
};

// Converts 8-bit RGBA in place, from sRGB to an RGB profile. Any number of threads may use one at a time.
class SrgbTransform {
public:
    // Throws if nothing can be converted to the profile.
    explicit SrgbTransform(const QByteArray &bytes);
    void apply(quint8 *pixels, qsizetype count) const;

private:
    Handle m_transform;
};

} // namespace calotype::icc
