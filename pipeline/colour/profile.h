#pragma once

#include "kernels/shared/common.h"
#include "pipeline/colour/spaces.h"

#include <QByteArray>
#include <QStringList>

#include <memory>
#include <optional>

namespace calotype {

using kernels::ToneCurve;

// IEC 61966-2-1.
inline constexpr ToneCurve srgbCurve{2.4F, float(1 / 1.055), float(0.055 / 1.055), float(1 / 12.92), 0.04045F};

// A profile that is simple enough for a kernel to apply: one curve for all channels, then a matrix.
struct Shaper {
    ToneCurve curve;
    Matrix3 toWorking; // For a grey profile, the identity.
};

// An immutable ICC profile. Copies are cheap, and any thread may use one.
class Profile {
public:
    enum class Model { Grey, Rgb, Cmyk, Lab };

    Profile(); // sRGB.

    static QStringList names();
    static QString label(const QString &name);
    // One of names(), or the path of an ICC file. An unknown name throws a usage error that lists the nearest.
    static Profile named(const QString &nameOrPath);
    static Profile fromIcc(const QByteArray &icc);
    static Profile fromPrimaries(const Primaries &primaries, const ToneCurve &curve = {});
    static Profile grey(const ToneCurve &curve);
    static Profile lab();

    QByteArray icc() const;
    Model model() const;
    int channels() const;
    bool isSrgb() const;
    std::optional<Shaper> shaper() const;

    // For any profile, on the host, with the relative colorimetric intent and black mapped to black. Pixels are
    // interleaved floats with no alpha: channels() values from 0 to 1, as an integer file encodes them, and working
    // RGB.
    void toWorking(const float *encoded, float *working, qsizetype pixels) const;
    void fromWorking(const float *working, float *encoded, qsizetype pixels) const;

private:
    struct Data;
    explicit Profile(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> m_data;
};

// For formats that name primaries instead of embedding a profile. Empty unless it is RGB, one curve and a matrix.
// A standard space gives its own figures; any other is seen under D65.
std::optional<Primaries> primariesOf(const Profile &profile);

} // namespace calotype
