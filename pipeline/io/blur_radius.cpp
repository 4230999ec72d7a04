#include "pipeline/io/blur_radius.h"

#include "pipeline/core/linear_system.h"
#include "pipeline/io/overview.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// The slanted-edge method of ISO 12233, on whatever edges the scene offers: a blurred step is fitted to the samples
// around each. A raw's green samples are read as they are, since a demosaic would add its own guesses.

namespace calotype {
namespace {

constexpr int reach = 5; // Of the disc that is fitted.

struct Reading {
    QPointF offset;
    double light = 0;
};

// A stored pixel that is green, and how far apart such pixels repeat.
std::pair<QPoint, int> greenLattice(const Source &source)
{
    if (!source.sensor || source.pixels.channels() > 1)
        return {{}, 2};
    QPoint site;
    while (site.x() < 6 && colourAt(*source.sensor, site) != 1)
        ++site.rx();
    return {site, source.sensor->xTrans ? 3 : 2};
}

// The places most like a step between two flats, of those that some rows cross.
template <typename Value>
std::vector<QPoint> likelyEdges(const Source &source)
{
    constexpr int rows = 64;
    constexpr int pieces = 32; // Of a row. Each offers one.
    constexpr std::size_t most = 300;
    const auto [first, pitch] = greenLattice(source);
    const int channels = source.pixels.channels();
    const QSize lattice((source.pixels.size().width() - first.x()) / pitch, source.pixels.size().height() / pitch);
    const float black = source.sensor ? source.sensor->black[1] : 0;
    const int piece = std::max(lattice.width() / pieces, reach);

    std::vector<std::pair<float, QPoint>> found;
    std::vector<float> tones(std::max(lattice.width(), 0));
    for (int row = 3; row < lattice.height() - 3; row += std::max(lattice.height() / rows, 2)) {
        const Value *samples = source.pixels.row<Value>(row * pitch) + first.x() * channels + int(channels > 2);
        for (int x = 0; x < lattice.width(); ++x)
            tones[x] = std::sqrt(std::max(0.0F, float(samples[qsizetype(x) * pitch * channels]) - black));
        for (int start = 3; start < lattice.width() - 3; start += piece) {
            std::pair<float, QPoint> best;
            for (int x = start; x < std::min(start + piece, lattice.width() - 3); ++x) {
                const float beside = std::abs(tones[x - 2] - tones[x - 1]) + std::abs(tones[x + 2] - tones[x + 1]);
                if (const float score = std::abs(tones[x + 1] - tones[x - 1]) - beside; score > best.first)
                    best = {score, first + QPoint(x, row) * pitch};
            }
            if (best.first > 0)
                found.push_back(best);
        }
    }
    std::ranges::stable_sort(found, std::greater(), &std::pair<float, QPoint>::first);
    std::vector<QPoint> places;
    for (std::size_t index = 0; index < std::min(found.size(), most); ++index)
        places.push_back(found[index].second);
    return places;
}

// Linear light, or NaN if it is clipped or transparent. A clipped edge would seem sharper than it is.
template <typename Value>
double greenAt(const Source &source, QPoint site)
{
    const int channels = source.pixels.channels();
    if (source.sensor) {
        const double level = levelAt(source, site, int(channels > 1));
        return level < 0.95 ? level : NAN;
    }
    const Value *pixel = source.pixels.row<Value>(site.y()) + qsizetype(site.x()) * channels;
    const int colours = channels - int(source.hasAlpha);
    std::array<float, 4> encoded{};
    for (int channel = 0; channel < source.profile.channels(); ++channel)
        encoded[channel] = float(pixel[std::min(channel, colours - 1)]) / fullScale<Value>;
    std::array<float, 3> working{};
    source.profile.toWorking(encoded.data(), working.data(), 1);
    const bool isHidden = source.hasAlpha && pixel[colours] < fullScale<Value>;
    return isHidden || (std::is_integral_v<Value> && working[1] > 0.99F && !source.sceneReferred) ? NAN : working[1];
}

// From 0 at the darkest to 1 at the lightest. Empty if any is unsound.
template <typename Value>
std::vector<Reading> readingsAround(const Source &source, QPoint centre)
{
    const bool isMosaic = source.sensor && source.pixels.channels() == 1;
    std::vector<Reading> readings;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            // Of any other picture, as many are read as a mosaic has.
            const QPoint site = centre + QPoint(x, y);
            if (x * x + y * y > reach * reach || (isMosaic ? colourAt(*source.sensor, site) != 1 : (x + y) % 2 != 0))
                continue;
            readings.push_back({QPointF(x, y), greenAt<Value>(source, site)});
            if (!std::isfinite(readings.back().light))
                return {};
        }
    }
    const auto [darkest, lightest] = std::ranges::minmax(readings, {}, &Reading::light);
    if (darkest.light == lightest.light)
        return {};
    for (Reading &reading : readings)
        reading.light = (reading.light - darkest.light) / (lightest.light - darkest.light);
    return readings;
}

// The width of the step that fits best, by Gauss and Newton's method. Nothing if these are no clean step.
std::optional<double> widthOf(const std::vector<Reading> &readings)
{
    enum Term { Low, Height, Angle, Offset, Width, Count };
    const auto count = double(readings.size());
    double mean = 0;
    for (const Reading &reading : readings)
        mean += reading.light / count;
    QPointF slope;
    for (const Reading &reading : readings)
        slope += reading.offset * (reading.light - mean);
    std::array<double, Count> step{0, 1, std::atan2(slope.y(), slope.x()), (0.5 - mean) * 1.5 * reach, 0.9};

    double misfit = 0;
    for (int round = 0; round < 6; ++round) {
        const QPointF normal(std::cos(step[Angle]), std::sin(step[Angle]));
        std::vector<Equation> rows(Count, Equation(Count + 1));
        misfit = 0;
        for (const auto &[offset, light] : readings) {
            const double across = (QPointF::dotProduct(offset, normal) - step[Offset]) / step[Width];
            const double along = offset.y() * normal.x() - offset.x() * normal.y();
            const double share = std::erfc(-across / std::numbers::sqrt2) / 2;
            const double rise =
                step[Height] * std::exp(-across * across / 2) / std::sqrt(2 * std::numbers::pi) / step[Width];
            const double error = light - step[Low] - step[Height] * share;
            const std::array terms{1.0, share, rise * along, -rise, -rise * across, error};
            for (int row = 0; row < Count; ++row)
                for (int column = 0; column <= Count; ++column)
                    rows[row][column] += terms[row] * terms[column];
            misfit += error * error / count;
        }
        if (round >= 2 && misfit > 0.1 * 0.1)
            return {};
        for (int row = 0; row < Count; ++row)
            rows[row][row] += 1e-3;
        solve(rows);
        for (int row = 0; row < Count; ++row)
            step[row] += std::clamp(rows[row][Count], -0.5, 0.5);
        step[Width] = std::max(step[Width], 0.2);
    }
    const bool isClean = std::sqrt(misfit) < 0.05 * step[Height] && std::abs(step[Offset]) < reach / 2.0;
    return isClean ? std::optional(step[Width]) : std::nullopt;
}

} // namespace

double blurRadiusOf(const Source &source)
{
    std::vector<double> widths;
    withSampleType(source.pixels.sample(), [&]<typename Value>(Value) {
        for (const QPoint place : likelyEdges<Value>(source))
            if (const std::vector<Reading> readings = readingsAround<Value>(source, place); !readings.empty())
                if (const std::optional<double> width = widthOf(readings))
                    widths.push_back(*width);
    });
    if (widths.size() < 5)
        return source.sensor ? 0.6 : 0.5;
    // The wider ones are out of focus, or were soft in the scene.
    std::ranges::sort(widths);
    return std::round(100 * std::clamp(widths[widths.size() / 5], 0.3, 1.5)) / 100;
}

} // namespace calotype
