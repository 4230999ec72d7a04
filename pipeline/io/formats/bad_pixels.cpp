#include "pipeline/io/formats/bad_pixels.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// Reads only samples that are sound and writes only those that are not, so rows can be mended at once.
template <typename Value>
class Mender {
public:
    Mender(const DngImage &image, const Bitmap &isBad, int channel) : m_image(image), m_isBad(isBad), m_channel(channel)
    {
    }

    // Along the direction in which the picture changes least, so that an edge stays whole; or else the mean.
    void mend(QPoint site) const
    {
        std::optional<double> best;
        double leastChange = INFINITY;
        double sum = 0;
        int count = 0;
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1), QPoint(1, -1)}) {
            const Neighbour before = nearest(site, -step);
            const Neighbour after = nearest(site, step);
            sum += before.value + after.value;
            count += int(before.distance > 0) + int(after.distance > 0);
            const int span = before.distance + after.distance;
            const double change = std::abs(after.value - before.value) * span;
            if (before.distance > 0 && after.distance > 0 && change < leastChange) {
                leastChange = change;
                best = std::lerp(before.value, after.value, double(before.distance) / span);
            }
        }
        if (count > 0)
            sampleAt(site) = toSampleValue<Value>(best.value_or(sum / count));
    }

private:
    struct Neighbour {
        double value = 0;
        int distance = 0; // 0 if there is none.
    };

    Value &sampleAt(QPoint site) const
    {
        return m_image.samples.template row<Value>(
            site.y())[qsizetype(site.x()) * m_image.samples.channels() + m_channel];
    }

    Neighbour nearest(QPoint site, QPoint step) const
    {
        constexpr int farthest = 12;
        const MosaicPattern &pattern = m_image.pattern;
        for (int distance = 1; distance <= farthest; ++distance) {
            const QPoint other = site + step * distance;
            if (m_isBad.rect().contains(other) && m_isBad.row<quint8>(other.y())[other.x()] == 0 &&
                (pattern.isEmpty() || pattern.at(other) == pattern.at(site)))
                return {double(sampleAt(other)), distance};
        }
        return {};
    }

    const DngImage &m_image;
    const Bitmap &m_isBad;
    int m_channel;
};

void mend(const DngImage &image, const Bitmap &isBad, int channel)
{
    forEachRow(image.samples, [&]<typename Value>(Value *, int y) {
        const Mender<Value> mender(image, isBad, channel);
        const quint8 *first = isBad.row<quint8>(y);
        const quint8 *end = first + isBad.size().width();
        for (const quint8 *bad = first; (bad = std::find(bad, end, 1)) != end; ++bad)
            mender.mend({int(bad - first), y});
    });
}

} // namespace

void fixPixelsMarkedWith(const DngImage &image, double constant, double one)
{
    const int channels = image.samples.channels();
    const Bitmap isBad(image.samples.size(), 1, Sample::UInt8);
    for (int channel = 0; channel < channels; ++channel) {
        forEachRow(image.samples, [&]<typename Value>(const Value *row, int y) {
            const double scale = std::is_integral_v<Value> ? 1 : one;
            const double tolerance = scale > 1 ? 0.5 : 0;
            auto *marks = isBad.row<quint8>(y);
            for (qsizetype x = 0; x < isBad.size().width(); ++x)
                marks[x] = std::abs(std::max(row[x * channels + channel] * scale, 0.0) - constant) <= tolerance;
        });
        mend(image, isBad, channel);
    }
}

void fixPixelsIn(const DngImage &image, const std::vector<QRect> &areas)
{
    const Bitmap isBad(image.samples.size(), 1, Sample::UInt8);
    std::fill_n(isBad.row<quint8>(0), isBad.rowBytes() * isBad.size().height(), 0);
    for (const QRect &area : areas) {
        const QRect inside = area & isBad.rect();
        for (int y = inside.top(); y <= inside.bottom(); ++y)
            std::fill_n(isBad.row<quint8>(y) + inside.left(), inside.width(), 1);
    }
    for (int channel = 0; channel < image.samples.channels(); ++channel)
        mend(image, isBad, channel);
}

} // namespace calotype
