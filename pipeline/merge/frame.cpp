#include "pipeline/merge/frame.h"

#include "pipeline/develop/bayer.h"
#include "pipeline/develop/xtrans.h"
#include "pipeline/engine/renderer.h"

namespace calotype::merge {
namespace {

bool isMosaic(const Source &source)
{
    return source.sensor && source.pixels.channels() == 1;
}

Pixel withFill(Pixel pixel)
{
    pixel[3] = brightestOf(pixel);
    return pixel;
}

// Reads the rows of a photo that has all colours at each pixel.
class RowReader {
public:
    RowReader(const Source &source, float unit)
        : m_source(source), m_shaper(source.sensor ? Shaper() : source.profile.shaper()), m_gain(uniform(1 / unit))
    {
        for (int colour = 0; source.sensor && colour < 3; ++colour) {
            m_black[colour] = source.sensor->black[colour];
            m_gain[colour] = 1 / (source.sensor->white - m_black[colour]);
        }
        if (source.pixels.sample() == Sample::Float32 || !m_shaper)
            return;
        const int last = source.pixels.sample() == Sample::UInt8 ? fullScale<quint8> : fullScale<quint16>;
        for (int code = 0; code <= last; ++code)
            m_table.push_back(source.sensor ? float(code) : m_shaper->curve.linear(float(code) / float(last)));
    }

    void read(int y, Pixel *out) const
    {
        withSampleType(m_source.pixels.sample(), [&]<typename Value>(Value) {
            if (m_shaper)
                readByCurve(m_source.pixels.row<Value>(y), out);
            else
                readByProfile(m_source.pixels.row<Value>(y), out);
        });
    }

private:
    template <typename Value>
    void readByCurve(const Value *in, Pixel *out) const
    {
        const auto linear = [this](Value value) {
            if constexpr (std::is_integral_v<Value>)
                return m_table[value];
            else
                return m_shaper->curve == ToneCurve{} ? value : m_shaper->curve.linear(value);
        };
        const int channels = m_source.pixels.channels();
        const int next = channels < 3 ? 0 : 1;
        for (int x = 0; x < m_source.pixels.size().width(); ++x, in += channels)
            out[x] = withFill((Pixel{linear(in[0]), linear(in[next]), linear(in[2 * next]), 0} - m_black) * m_gain);
    }

    template <typename Value>
    void readByProfile(const Value *in, Pixel *out) const
    {
        const int width = m_source.pixels.size().width();
        const int colours = m_source.profile.channels();
        std::vector<float> encoded;
        for (int x = 0; x < width; ++x, in += m_source.pixels.channels())
            for (int colour = 0; colour < colours; ++colour)
                encoded.push_back(float(in[colour]) / fullScale<Value>);
        std::vector<float> working(std::size_t(3) * width);
        m_source.profile.toWorking(encoded.data(), working.data(), width);
        for (int x = 0; x < width; ++x)
            out[x] = withFill(Pixel{working[3 * x], working[3 * x + 1], working[3 * x + 2], 0} * m_gain);
    }

    const Source &m_source;
    std::optional<Shaper> m_shaper;
    std::vector<float> m_table;
    Pixel m_black{};
    Pixel m_gain;
};

// Adds a row of photosites to the sums of its blocks, each with the weight that makes those into means.
template <typename Value>
void addMosaicRow(const Source &source, int y, int block, std::span<Pixel> sums)
{
    constexpr int period = 6;
    const Sensor &sensor = *source.sensor;
    const Pixel shares = (sensor.xTrans ? Pixel{4.5F, 1.8F, 4.5F, 0} : Pixel{4, 2, 4, 0}) / float(block * block);
    std::array<Pixel, period> weights{};
    std::array<float, period> blacks{};
    std::array<float, period> gains{};
    for (int x = 0; x < period; ++x) {
        const int colour = colourAt(sensor, {x, y});
        weights[x][colour] = shares[colour];
        blacks[x] = sensor.black[!sensor.xTrans && colour == 1 && (y - sensor.red.y()) % 2 != 0 ? 3 : colour];
        gains[x] = 1 / (sensor.white - blacks[x]);
    }
    const Value *in = source.pixels.row<Value>(y);
    int site = 0;
    for (Pixel &sum : sums) {
        Pixel row = sum;
        float fill = sum[3];
        for (int x = 0; x < block; ++x, site = site + 1 == period ? 0 : site + 1) {
            const float level = std::min((float(*in++) - blacks[site]) * gains[site], 1.F);
            row += level * weights[site];
            fill = std::max(fill, level);
        }
        row[3] = fill;
        sum = row;
    }
}

void addRow(const std::vector<Pixel> &row, int block, std::span<Pixel> sums)
{
    const Pixel *in = row.data();
    for (Pixel &sum : sums) {
        for (int x = 0; x < block; ++x, ++in) {
            const float fill = std::max(sum[3], (*in)[3]);
            sum += *in / float(block * block);
            sum[3] = fill;
        }
    }
}

Rgb demosaicked(Source source, Renderer &renderer, const std::stop_token &stop)
{
    // For a sensor with shading, the kernels stop at balanced camera RGB and leave the highlights as they are.
    source.sensor->shading = {{2, 2}, {4, {1, 1, 1}}};
    const Development development{.hotPixels = 0.5F};
    const Camera camera = cameraFor(source, development);
    const Pixel gain = 1.F / Pixel{camera.ceiling[0], camera.ceiling[1], camera.ceiling[2], 1};
    const Rgb frame(source.pixels.size());
    const int rows = std::max(64, (1 << 19) / frame.width());
    for (int top = 0; top < frame.height(); top += rows) {
        Cancellation{stop}.check();
        const QRect band = QRect(0, top, frame.width(), rows) & source.pixels.rect();
        std::vector<float> planar;
        renderer.run([&](Queue &queue) {
            planar = queue.download(source.sensor->xTrans ? XTrans(source, development).demosaic(queue, band)
                                                          : Bayer(source, development).demosaic(queue, band));
        });
        const std::size_t area = planar.size() / 3;
        forEachInParallel(band.height(), [&](int y, int) {
            const float *in = &planar[std::size_t(y) * band.width()];
            Pixel *out = frame[top + y];
            for (int x = 0; x < band.width(); ++x)
                out[x] = withFill(lesser(Pixel{in[x], in[area + x], in[2 * area + x], 0} * gain, uniform(1)));
        });
    }
    renderer.clearCache(); // A graphics card would keep every frame's mosaic.
    return frame;
}

} // namespace

Rgb sketchOf(const Source &source, float unit)
{
    constexpr int longEdge = 768;
    const QSize whole = source.pixels.size();
    const int period = !isMosaic(source) ? 1 : source.sensor->xTrans ? 3 : 2;
    const int wanted =
        std::min(std::max(whole.width(), whole.height()) / longEdge, std::min(whole.width(), whole.height()) / 32);
    const int block = period * (1 + wanted / period);
    const Rgb sketch({whole.width() / block, whole.height() / block});
    const RowReader reader(source, unit);
    forEachInParallel(sketch.height(), [&](int y, int) {
        const std::span sums(sketch[y], sketch.width());
        std::ranges::fill(sums, Pixel{});
        std::vector<Pixel> row(period == 1 ? whole.width() : 0);
        for (int line = y * block; line < (y + 1) * block; ++line) {
            if (period == 1) {
                reader.read(line, row.data());
                addRow(row, block, sums);
            } else if (source.pixels.sample() == Sample::Float32) {
                addMosaicRow<float>(source, line, block, sums);
            } else {
                addMosaicRow<quint16>(source, line, block, sums);
            }
        }
    });
    return sketch;
}

Rgb frameOf(const Source &source, float unit, Renderer &renderer, const std::stop_token &stop)
{
    if (isMosaic(source))
        return demosaicked(source, renderer, stop);
    const Rgb frame(source.pixels.size());
    const RowReader reader(source, unit);
    forEachInParallel(frame.height(), [&](int y, int) { reader.read(y, frame[y]); });
    return frame;
}

float brightestIn(const Source &source)
{
    const RowReader reader(source, 1);
    std::vector<Pixel> row(source.pixels.size().width());
    float most = 0;
    for (int y = 0; y < source.pixels.size().height(); ++y) {
        reader.read(y, row.data());
        for (const Pixel &pixel : row)
            most = std::max(most, pixel[3]);
    }
    return most;
}

Matrix3 xyzToFrame(const Source &source)
{
    return (rgbToXyz(workingPrimaries) * source.profile.shaper().value_or(Shaper()).toWorking).inverted();
}

} // namespace calotype::merge
