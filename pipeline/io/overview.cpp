#include "pipeline/io/overview.h"

#include "pipeline/io/blur_radius.h"
#include "pipeline/io/decoder.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

constexpr int longEdge = 96;
constexpr int spotsAcross = 3; // In each cell, and as many down.
constexpr double clipping = 0.98;

// The side of the smallest block that has every colour, wherever it lies.
int blockOf(const Source &source)
{
    if (!source.sensor || source.pixels.channels() > 1)
        return 1;
    return source.sensor->xTrans ? 3 : 2;
}

Overview::Cell rawCell(const Source &source, const std::vector<QPoint> &sites)
{
    const int channels = source.pixels.channels();
    Overview::Cell cell;
    Vector3 counts{};
    for (const QPoint site : sites) {
        for (int channel = 0; channel < channels; ++channel) {
            const int colour = channels == 1 ? colourAt(*source.sensor, site) : channel;
            const double level = levelAt(source, site, channel);
            cell.isSound &= level < clipping;
            cell.colour[colour] += level;
            counts[colour] += 1;
        }
    }
    for (int colour = 0; colour < 3; ++colour)
        cell.colour[colour] *= shadingNear(source, sites[sites.size() / 2], colour) / std::max(counts[colour], 1.0);
    return cell;
}

Overview::Cell finishedCell(const Source &source, const std::vector<QPoint> &sites)
{
    const int channels = source.pixels.channels();
    const int colours = channels - int(source.hasAlpha);
    Overview::Cell cell;
    std::array<float, 4> mean{};
    withSampleType(source.pixels.sample(), [&]<typename Value>(Value) {
        for (const QPoint site : sites) {
            const Value *pixel = source.pixels.row<Value>(site.y()) + qsizetype(site.x()) * channels;
            for (int channel = 0; channel < source.profile.channels(); ++channel)
                mean[channel] += float(pixel[std::min(channel, colours - 1)]) / fullScale<Value> / float(sites.size());
            cell.isSound &= !source.hasAlpha || pixel[colours] > fullScale<Value> * 0.9;
        }
    });
    std::array<float, 3> working{};
    source.profile.toWorking(mean.data(), working.data(), 1);
    std::ranges::copy(working, cell.colour.begin());
    cell.isSound &= source.sceneReferred || std::ranges::max(mean) < clipping;
    return cell;
}

} // namespace

Overview Overview::of(const Source &source)
{
    const QSize whole = source.pixels.size();
    const int block = blockOf(source);
    const double pitch = std::max<double>(double(std::max(whole.width(), whole.height())) / longEdge, block);
    Overview overview{{std::max(qRound(whole.width() / pitch), 1), std::max(qRound(whole.height() / pitch), 1)}};
    overview.pixels = whole;
    const QSize spots = overview.size * spotsAcross;
    const auto along = [block](int spot, int count, int offset, int length) {
        return std::clamp(int(std::trunc((spot + 0.5) * length / count - (block - 1) / 2.0)) + offset, 0, length - 1);
    };

    std::vector<QPoint> sites;
    for (int index = 0; index < overview.size.width() * overview.size.height(); ++index) {
        const QPoint first = QPoint(index % overview.size.width(), index / overview.size.width()) * spotsAcross;
        sites.clear();
        for (int spot = 0; spot < spotsAcross * spotsAcross; ++spot)
            for (int site = 0; site < block * block; ++site)
                sites.emplace_back(along(first.x() + spot % spotsAcross, spots.width(), site % block, whole.width()),
                                   along(first.y() + spot / spotsAcross, spots.height(), site / block, whole.height()));
        Cell cell = source.sensor ? rawCell(source, sites) : finishedCell(source, sites);
        if (!std::ranges::all_of(cell.colour, [](double level) { return std::isfinite(level); }))
            cell = {.isSound = false};
        overview.cells.push_back(cell);
    }
    // It lets go of the samples, or every copy of the SourceInfo would keep the whole raw in memory.
    if (source.sensor && source.pixels.channels() == 1)
        overview.noise =
            std::async(std::launch::deferred, [samples = source.pixels, sensor = *source.sensor]() mutable {
                return MosaicNoise::of(std::exchange(samples, Bitmap()), sensor);
            });
    overview.blurRadius = std::async(
        std::launch::deferred, [photo = source]() mutable { return blurRadiusOf(std::exchange(photo, Source())); });
    return overview;
}

std::shared_ptr<const Overview> overviewOf(const SourceInfo &source)
{
    return source.overview ? source.overview : decode(source.path)->overview;
}

double shadingNear(const Source &source, QPoint site, int colour)
{
    const auto &[size, points] = source.sensor->shading;
    if (points.empty())
        return 1;
    const int column = qRound((site.x() + 0.5) / source.pixels.size().width() * (size.width() - 1));
    const int row = qRound((site.y() + 0.5) / source.pixels.size().height() * (size.height() - 1));
    return points[row * size.width() + column][colour];
}

double levelAt(const Source &source, QPoint site, int channel)
{
    const Sensor &sensor = *source.sensor;
    const int channels = source.pixels.channels();
    const int colour = channels == 1 ? colourAt(sensor, site) : channel;
    const bool isSecondGreen = channels == 1 && colour == 1 && (site.y() - sensor.red.y()) % 2 != 0;
    const double black = sensor.black[isSecondGreen ? 3 : colour];
    const double sample = withSampleType(source.pixels.sample(), [&]<typename Value>(Value) {
        return double(source.pixels.row<Value>(site.y())[qsizetype(site.x()) * channels + channel]);
    });
    return (sample - black) / (sensor.white - black);
}

} // namespace calotype
