#include "tests/support/nlmeans_reference.h"

#include "tests/support/rendering.h"

#include <algorithm>
#include <cmath>

namespace calotype::test {
namespace {

constexpr double knee = 6.0 / 29;

// To XYZ under D50, divided by that white.
const Matrix3 &toRelativeXyz()
{
    static const Matrix3 matrix =
        Matrix3::diagonal(d50.xyz()).inverted() * adapt(d65, d50) * rgbToXyz(workingPrimaries);
    return matrix;
}

Vector3 labOf(const Vector3 &rgb)
{
    Vector3 f = toRelativeXyz() * rgb;
    for (double &value : f)
        value = value > knee * knee * knee ? std::cbrt(value) : value / (3 * knee * knee) + 4.0 / 29;
    return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
}

Vector3 rgbOf(const Vector3 &lab)
{
    const double y = (lab[0] + 16) / 116;
    Vector3 f{y + lab[1] / 500, y, y - lab[2] / 200};
    for (double &value : f)
        value = value > knee ? value * value * value : 3 * knee * knee * (value - 4.0 / 29);
    return toRelativeXyz().inverted() * f;
}

class LabPicture {
public:
    explicit LabPicture(const Bitmap &rgb) : m_size(rgb.size())
    {
        for (int y = 0; y < m_size.height(); ++y)
            for (int x = 0; x < m_size.width(); ++x)
                m_pixels.push_back(labOf(pixelOf(rgb, x, y)));
    }

    const Vector3 &at(QPoint point) const
    {
        return m_pixels[std::clamp(point.y(), 0, m_size.height() - 1) * m_size.width() +
                        std::clamp(point.x(), 0, m_size.width() - 1)];
    }

    double distance(QPoint first, QPoint second, int patch) const
    {
        constexpr Vector3 units{120, 512, 512};
        double sum = 0;
        for (int y = -patch; y <= patch; ++y)
            for (int x = -patch; x <= patch; ++x)
                for (int channel = 0; channel < 3; ++channel) {
                    const double apart = at(first + QPoint(x, y))[channel] - at(second + QPoint(x, y))[channel];
                    sum += apart * apart / (units[channel] * units[channel]);
                }
        return sum;
    }

private:
    QSize m_size;
    std::vector<Vector3> m_pixels;
};

Vector3 denoised(const LabPicture &picture, QPoint point, const NlmeansSettings &settings)
{
    Vector3 sum{};
    double total = 0;
    for (int y = -settings.search; y <= settings.search; ++y) {
        for (int x = -settings.search; x <= settings.search; ++x) {
            const QPoint other = point + QPoint(x, y);
            const double weight =
                std::exp2(-picture.distance(point, other, settings.patch) * 3000 / (1 + settings.strength));
            total += weight;
            for (int channel = 0; channel < 3; ++channel)
                sum[channel] += weight * picture.at(other)[channel];
        }
    }
    Vector3 lab = picture.at(point);
    for (int channel = 0; channel < 3; ++channel)
        lab[channel] = std::lerp(lab[channel], sum[channel] / total, channel == 0 ? settings.luma : settings.chroma);
    return rgbOf(lab);
}

} // namespace

Bitmap referenceNlmeans(const Bitmap &in, const NlmeansSettings &settings)
{
    const LabPicture picture(in);
    return makeSource(in.size(), [&](int x, int y) { return denoised(picture, {x, y}, settings); })->pixels;
}

} // namespace calotype::test
