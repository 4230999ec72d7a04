#pragma once

#include "pipeline/colour/spaces.h"

#include <QByteArray>
#include <QStringList>

#include <memory>
#include <optional>

namespace calotype {

// The ICC's parametric curve from an encoded value to a linear one: (a x + b)^gamma from x = d up, and c x below.
struct ToneCurve {
    float gamma = 1;
    float a = 1;
    float b = 0;
    float c = 1;
    float d = 0;

    bool operator==(const ToneCurve &) const = default;
};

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

    QByteArray icc() const;
    Model model() const;
    bool isSrgb() const;
    std::optional<Shaper> shaper() const;

    // For any profile, on the host, with the relative colorimetric intent. Pixels are interleaved floats with no
    // alpha: as many channels as the model has, each from 0 to 1 as an integer file encodes it, and working RGB.
    void toWorking(const float *encoded, float *working, qsizetype pixels) const;
    void fromWorking(const float *working, float *encoded, qsizetype pixels) const;

private:
    struct Data;
    explicit Profile(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> m_data;
};

} // namespace calotype
