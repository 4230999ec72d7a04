#include "pipeline/export/host_pixels.h"

#include "pipeline/core/error.h"
#include "pipeline/core/parallel.h"
#include "pipeline/core/text.h"

#include <numbers>

namespace calotype {
namespace {

// Lanczos's filter along one axis. A result is held within the range of the samples under the main lobe, so that edges
// do not ring.
class Axis {
public:
    struct Tap {
        int index;
        float weight;
        bool isInner;
    };

    Axis(int from, int to)
    {
        const double step = double(from) / to;
        const double width = std::max(step, 1.0);
        m_count = from == to ? 1 : int(std::ceil(6 * width));
        for (int index = 0; index < to; ++index) {
            const double centre = (index + 0.5) * step - 0.5;
            const int first = from == to ? index : int(std::floor(centre - 3 * width)) + 1;
            double sum = 0;
            for (int at = first; at < first + m_count; ++at) {
                const double distance = std::abs(at - centre) / width;
                const double angle = std::numbers::pi * std::max(distance, 1e-9);
                const double weight = distance < 3 ? std::sin(angle) * std::sin(angle / 3) / (angle * angle) : 0;
                m_taps.push_back({std::clamp(at, 0, from - 1), float(weight), distance <= 1});
                sum += weight;
            }
            for (Tap &tap : std::span(m_taps).last(m_count))
                tap.weight /= float(sum);
        }
    }

    std::span<const Tap> tapsOf(int index) const
    {
        return std::span(m_taps).subspan(std::size_t(index) * m_count, m_count);
    }

private:
    int m_count = 0;
    std::vector<Tap> m_taps;
};

// Filters `count` values side by side. `valuesAt` gives those of an input index.
template <std::size_t count, typename Values>
void filter(std::span<const Axis::Tap> taps, const Values &valuesAt, float *out)
{
    std::array<float, count> sum{};
    std::array<float, count> low{};
    std::array<float, count> high{};
    low.fill(HUGE_VALF);
    high.fill(-HUGE_VALF);
    for (const Axis::Tap &tap : taps) {
        const float *values = valuesAt(tap.index);
        for (std::size_t lane = 0; lane < count; ++lane)
            sum[lane] += tap.weight * values[lane];
        for (std::size_t lane = 0; tap.isInner && lane < count; ++lane) {
            low[lane] = std::min(low[lane], values[lane]);
            high[lane] = std::max(high[lane], values[lane]);
        }
    }
    for (std::size_t lane = 0; lane < count; ++lane)
        out[lane] = std::min(std::max(sum[lane], low[lane]), high[lane]);
}

void multiplyByAlpha(std::span<float> rgba, bool divides)
{
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        const float alpha = rgba[at + 3];
        for (float &value : rgba.subspan(at, 3))
            value = !divides ? value * alpha : alpha > 0 ? value / alpha : 0;
    }
}

void resizeBand(const Bitmap &from, const Bitmap &to, const Axis &across, const Axis &down, int top, int end,
                bool dithers)
{
    constexpr std::size_t lanes = 4;
    const int channels = from.channels();
    const std::size_t length = std::size_t(to.size().width()) * channels;
    const std::size_t stride = length + lanes; // Whole vectors are read and written.
    const int first = down.tapsOf(top).front().index;
    const int last = down.tapsOf(end - 1).back().index;

    std::vector<float> line(std::size_t(from.size().width()) * channels + lanes);
    std::vector<float> rows(stride * (last - first + 1));
    for (int y = first; y <= last; ++y) {
        const std::span values = std::span(line).first(line.size() - lanes);
        loadRow(from, y, values);
        if (channels == 4)
            multiplyByAlpha(values, false);
        for (int x = 0; x < to.size().width(); ++x)
            filter<lanes>(
                across.tapsOf(x), [&](int index) { return &line[index * channels]; },
                &rows[(y - first) * stride + x * channels]);
    }
    line.resize(stride);
    for (int y = top; y < end; ++y) {
        for (std::size_t at = 0; at < length; at += lanes)
            filter<lanes>(down.tapsOf(y), [&](int index) { return &rows[(index - first) * stride + at]; }, &line[at]);
        const std::span values = std::span(line).first(length);
        if (channels == 4)
            multiplyByAlpha(values, true);
        storeRow(to, y, values, dithers);
    }
}

} // namespace

void loadRow(const Bitmap &pixels, int y, std::span<float> values)
{
    withSampleType(pixels.sample(), [&]<typename Value>(Value) {
        std::transform(pixels.row<Value>(y), pixels.row<Value>(y) + values.size(), values.begin(),
                       [](Value value) { return float(value) / float(fullScale<Value>); });
    });
}

void storeRow(const Bitmap &pixels, int y, std::span<const float> values, bool dithers)
{
    const int channels = pixels.channels();
    withSampleType(pixels.sample(), [&]<typename Value>(Value) {
        auto *row = pixels.row<Value>(y);
        if constexpr (std::is_integral_v<Value>) {
            for (int x = 0; x < pixels.size().width(); ++x) {
                // Martin Roberts's R2 sequence, as in kernels/output.cl.
                const quint32 turn = quint32(x) * 3242174889U + quint32(y) * 2447445414U;
                const float offset = dithers && sizeof(Value) == 1 ? 0.03F + float(turn >> 16) * (0.94F / 65535) : 0.5F;
                for (int channel = 0; channel < channels; ++channel) {
                    const float value = std::min(std::max(0.0F, values[x * channels + channel]), 1.0F);
                    row[x * channels + channel] = Value(value * fullScale<Value> + (channel < 3 ? offset : 0.5F));
                }
            }
        } else {
            std::ranges::copy(values, row);
        }
    });
}

void resize(const Bitmap &from, const Bitmap &to, bool dithers, const std::stop_token &stop)
{
    if (from.size() == to.size() && from.sample() == to.sample()) {
        for (int y = 0; y < to.size().height(); ++y)
            std::copy_n(from.row(y), from.pixelBytes() * from.size().width(), to.row(y));
        return;
    }
    constexpr int band = 128;
    const Axis across(from.size().width(), to.size().width());
    const Axis down(from.size().height(), to.size().height());
    forEachInParallel((to.size().height() + band - 1) / band, [&](int index, int) {
        if (stop.stop_requested())
            throw Error(Text::tr("cancelled"), Error::Kind::Cancelled);
        resizeBand(from, to, across, down, index * band, std::min((index + 1) * band, to.size().height()), dithers);
    });
}

} // namespace calotype
