#include "pipeline/io/formats/dng_reader.h"

#include "pipeline/core/text.h"
#include "pipeline/io/formats/block_demosaic.h"
#include "pipeline/io/formats/dng_corrections.h"
#include "pipeline/io/formats/dng_samples.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/formats/gain_table.h"
#include "pipeline/io/reading.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace calotype {
namespace {

void linearise(const Bitmap &samples, std::span<const quint16> table)
{
    if (samples.sample() != Sample::UInt16 || table.empty())
        return;
    forEachInParallel(samples.size().height(), [&](int y, int) {
        for (quint16 &sample :
             std::span(samples.row<quint16>(y), std::size_t(samples.size().width()) * samples.channels()))
            sample = table[std::min<std::size_t>(sample, table.size() - 1)];
    });
}

// The mean of the photosites that get no light, at each place in a block of 2 x 2.
void measureBlack(DngImage &image, const DngLayout &layout)
{
    if (image.samples.sample() != Sample::UInt16 || image.samples.channels() != 1)
        return;
    const QPoint corner = layout.activeArea.value_or(QRect()).topLeft();
    const std::vector<quint16> &table = layout.linearization;
    std::array<double, 4> sums{};
    std::array<double, 4> counts{};
    for (const QRect &masked : layout.maskedAreas) {
        const QRect area = masked & image.samples.rect();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                const int place = 2 * ((y + corner.y()) % 2) + (x + corner.x()) % 2;
                const quint16 sample = image.samples.row<quint16>(y)[x];
                sums[place] += table.empty() ? sample : table[std::min<std::size_t>(sample, table.size() - 1)];
                ++counts[place];
            }
        }
    }
    if (std::ranges::min(counts) == 0)
        return;
    BlackLevels &black = image.black.front() = {.repeat = {2, 2}, .pattern = {}};
    for (std::size_t place = 0; place < sums.size(); ++place)
        black.pattern.push_back(float(std::floor(sums[place] / counts[place])));
}

// Floats may go beyond white. A few that do so by a little are the ringing of a lossy codec around what has clipped.
// Very few, beside many that are exactly white, are hot pixels. Otherwise they are meant, and have clipped only if
// every colour ends at the same level.
float clippingLevel(const DngImage &image)
{
    constexpr float nearWhite = 0.98F;
    constexpr float beyondWhite = 1.05F;
    std::array<float, 3> highest{};
    qint64 atWhite = 0;
    qint64 exactlyWhite = 0;
    qint64 beyond = 0;
    const int channels = image.samples.channels();
    for (int y = 0; y < image.area.height(); ++y) {
        const float *row = image.samples.row<float>(y);
        for (qsizetype index = 0; index < qsizetype(image.area.width()) * channels; ++index) {
            if (row[index] < nearWhite)
                continue;
            ++(row[index] > beyondWhite ? beyond : atWhite);
            exactlyWhite += row[index] == 1 ? 1 : 0;
            float &most = highest[image.pattern.isEmpty() ? index % channels : image.pattern.at({int(index), y})];
            most = std::max(most, row[index]);
        }
    }
    const auto [least, most] = std::ranges::minmax(highest);
    if ((most < 2 && 4 * beyond <= atWhite) || 1000 * beyond <= exactlyWhite)
        return 1;
    constexpr float highestLevel = 1e6F;
    return std::min(least > 0.99F * most ? most : 2 * most, highestLevel);
}

// The sensor's white is both where it clips and what becomes 1, so the shading makes up for a higher one.
void raiseWhite(Sensor &sensor, float level)
{
    if (level == 1)
        return;
    sensor.white *= level;
    if (sensor.shading.points.empty())
        sensor.shading = {{2, 2}, {4, {1, 1, 1}}};
    for (std::array<float, 3> &point : sensor.shading.points)
        for (float &gain : point)
            gain *= level;
}

Bitmap asThreeChannels(const Bitmap &grey)
{
    Bitmap rgb(grey.size(), 3, grey.sample());
    forEachRow(grey, [&]<typename Value>(const Value *in, int y) {
        for (qsizetype x = 0; x < grey.size().width(); ++x)
            std::fill_n(rgb.row<Value>(y) + 3 * x, 3, in[x]);
    });
    return rgb;
}

// Catmull and Rom's cubic, widened where it shrinks.
std::vector<std::pair<int, double>> tapsFor(int index, int from, int to)
{
    const double width = std::max(1.0, double(from) / to);
    const double centre = (index + 0.5) * from / to - 0.5;
    std::vector<std::pair<int, double>> taps;
    double total = 0;
    for (int at = int(std::ceil(centre - 2 * width)); at < centre + 2 * width; ++at) {
        const double t = std::abs(at - centre) / width;
        const double weight = t < 1 ? (1.5 * t - 2.5) * t * t + 1 : ((2.5 - 0.5 * t) * t - 4) * t + 2;
        if (weight != 0)
            taps.emplace_back(std::clamp(at, 0, from - 1), weight);
        total += weight;
    }
    for (auto &tap : taps)
        tap.second /= total;
    return taps;
}

Bitmap resized(const Bitmap &rgb, QSize size)
{
    std::vector<std::vector<std::pair<int, double>>> columns(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns[x] = tapsFor(x, rgb.size().width(), size.width());
    Bitmap result(size, 3, rgb.sample());
    forEachRow(result, [&]<typename Value>(Value *out, int y) {
        std::vector<double> line(std::size_t(3) * rgb.size().width());
        for (const auto &[row, weight] : tapsFor(y, rgb.size().height(), size.height()))
            for (std::size_t index = 0; index < line.size(); ++index)
                line[index] += weight * rgb.row<Value>(row)[index];
        for (const auto &taps : columns) {
            for (int channel = 0; channel < 3; ++channel) {
                double sum = 0;
                for (const auto &[column, weight] : taps)
                    sum += weight * line[std::size_t(3) * column + channel];
                *out++ = toSampleValue<Value>(sum);
            }
        }
    });
    return result;
}

// For a mosaic that the device develops.
Bitmap describeMosaic(const DngImage &image, Sensor &sensor)
{
    const std::vector<int> &colours = image.pattern.colours;
    if (image.pattern.isXTrans()) {
        std::ranges::copy(colours, sensor.xTrans.emplace().begin());
    } else {
        const int red = int(std::ranges::find(colours, 0) - colours.begin());
        sensor.red = {red % 2, red / 2};
    }
    sensor.white = image.white.empty() ? 1 : image.white.front();
    if (!image.black.empty())
        image.black.front().applyTo(sensor, image.samples, image.area.topLeft());
    return image.samples;
}

Bitmap cameraRgbOf(DngImage &image, const DngLayout &layout, Sensor &sensor)
{
    const QSize size = checkedSize(std::max(1LL, qRound64(image.area.width() * layout.scale.width())),
                                   std::max(1LL, qRound64(image.area.height() * layout.scale.height())));
    image.makeLinear();
    Bitmap rgb = std::exchange(image.samples, {});
    if (!image.pattern.isEmpty())
        rgb = demosaicBlocks({rgb, image.pattern, image.area}, sensor.asShot, layout.sample());
    else if (rgb.channels() == 1)
        rgb = asThreeChannels(rgb);
    sensor.white = rgb.sample() == Sample::Float32 ? 1 : fullScale<quint16>;
    return size == rgb.size() ? rgb : resized(rgb, size);
}

void addGains(const DngCorrections &corrections, const DngTags &tags, const QRect &frame, const DngImage &picture,
              Source &source)
{
    source.notices += corrections.notices();
    source.sensor->shading = shadingOf(corrections.gainMaps(), picture);
    if (tags.gainTable.isEmpty())
        return;
    source.sensor->gainTable = GainTableMap::read(tags.gainTable, tags.isGainTable2, frame, picture.area);
    if (!source.sensor->gainTable)
        source.notices += Text::tr("The file's gain table cannot be read, so the picture may be too dark.");
}

} // namespace

DngFrame readDngPixels(const TiffFile &file, const DngLayout &layout, DngTags &tags, Source &source)
{
    DngCorrections corrections(tags);
    DngImage image{.samples = {},
                   .pattern = layout.pattern,
                   .area = {{}, layout.size},
                   .black = layout.black,
                   .white = layout.white,
                   .crop = layout.crop};
    if (layout.activeArea)
        image.pattern = layout.pattern.from(-layout.activeArea->topLeft());
    int errors = 0;
    std::tie(image.samples, errors) = readDngSamples(file, layout);
    if (errors > 0)
        source.notices += decoderErrorsNotice(errors);

    measureBlack(image, layout);
    corrections.applyToStored(image);
    if (layout.activeArea && layout.activeArea->intersects(image.samples.rect())) {
        image.trim(*layout.activeArea & image.samples.rect());
        image.pattern = layout.pattern;
    }
    image.area = image.samples.rect();
    linearise(image.samples, layout.linearization);
    if (layout.sample() == Sample::Float32) {
        image.makeLinear();
        mendBrokenSamples(image.samples);
    }
    const float clipping = layout.isFloat ? clippingLevel(image) : 1;
    corrections.applyToActiveArea(image);

    const QRect frame = image.area;
    image.trim(image.cropped().translated(-frame.topLeft()));
    applyGreenDifference(corrections.gainMaps(), image);
    addGains(corrections, tags, frame, image, source);

    Sensor &sensor = *source.sensor;
    const bool isForDevice =
        (image.pattern.bayerBlock() == 1 || image.pattern.isXTrans()) && layout.scale == QSizeF(1, 1);
    source.pixels = isForDevice ? describeMosaic(image, sensor) : cameraRgbOf(image, layout, sensor);
    raiseWhite(sensor, clipping);

    const auto scaled = [&](int x, int y) {
        return QPointF(x * layout.scale.width(), y * layout.scale.height()).toPoint();
    };
    const QPoint size = scaled(frame.width(), frame.height());
    return {{size.x(), size.y()}, scaled(image.area.x() - frame.x(), image.area.y() - frame.y())};
}

void addDngCorrections(DngTags &tags, const DngFrame &frame, Source &source)
{
    DngCorrections corrections(tags);
    const QRect whole({}, frame.size);
    DngImage image{.samples = {}, .pattern = {}, .area = whole};
    corrections.applyToStored(image);
    corrections.applyToActiveArea(image);
    image.area = {frame.corner, source.pixels.size()};
    addGains(corrections, tags, whole, image, source);
}

} // namespace calotype
