#include "pipeline/io/formats/gain_maps.h"

#include "pipeline/core/text.h"
#include "pipeline/io/reading.h"
#include "pipeline/io/source.h"

#include <QDataStream>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

constexpr float largestGain = 64;

void require(bool isSound)
{
    if (!isSound)
        throw damaged(Text::tr("its gain maps are not valid"));
}

// Down or across a gain map.
struct Axis {
    qint32 first = 0;
    qint32 end = 0;
    qint32 pitch = 0;
    qint32 points = 0;
    double spacing = 0;
    double origin = 0;

    bool isSound() const
    {
        return first >= 0 && end >= first && pitch > 0 && points > 0 && std::isfinite(origin) &&
               (points == 1 || (std::isfinite(spacing) && spacing > 0));
    }
    // With a pixel to spare: the map for a quad's second photosite starts at 1, and is meant for the whole picture.
    bool spans(double pixel) const { return pixel >= first - 1.0 && pixel <= end + 1.0; }
    bool hits(int pixel) const { return (qint64(pixel) - first) % pitch == 0; }
    double indexOf(double share) const
    {
        return points == 1 ? 0 : std::clamp((share - origin) / spacing, 0.0, points - 1.0);
    }
};

// The DNG specification's GainMap opcode.
struct GainMap {
    Axis down;
    Axis across;
    qint32 plane = 0;
    qint32 planes = 0;
    qint32 mapPlanes = 0;
    std::vector<float> gains;

    explicit GainMap(const QByteArray &parameters)
    {
        QDataStream in(parameters);
        in >> down.first >> across.first >> down.end >> across.end >> plane >> planes >> down.pitch >> across.pitch >>
            down.points >> across.points >> down.spacing >> across.spacing >> down.origin >> across.origin >> mapPlanes;
        const double count = double(down.points) * across.points * mapPlanes;
        require(in.status() == QDataStream::Ok && down.isSound() && across.isSound() && plane >= 0 && mapPlanes > 0 &&
                count * sizeof(float) <= double(in.device()->bytesAvailable()));
        gains.resize(std::size_t(count));
        in.setFloatingPointPrecision(QDataStream::SinglePrecision);
        for (float &gain : gains) {
            in >> gain;
            require(std::isfinite(gain) && gain >= 0);
        }
    }

    // For one of the picture's planes, at a point in pixels of the active area.
    double at(QPointF point, QSize area, int picturePlane) const
    {
        const int layer = picturePlane - plane;
        if (layer < 0 || layer >= planes || !across.spans(point.x()) || !down.spans(point.y()))
            return 1;
        const double x = across.indexOf(point.x() / area.width());
        const double y = down.indexOf(point.y() / area.height());
        const auto along = [&](double row) {
            const auto gain = [&](double column) -> double {
                return gains[std::size_t((row * across.points + column) * mapPlanes) + std::min(layer, mapPlanes - 1)];
            };
            return std::lerp(gain(std::floor(x)), gain(std::ceil(x)), x - std::floor(x));
        };
        return std::lerp(along(std::floor(y)), along(std::ceil(y)), y - std::floor(y));
    }

    // How many of each colour's photosites it applies to, from 0 to 1.
    Vector3 shares(const Source &source, QPoint corner) const
    {
        constexpr int side = 48;
        Vector3 hit{};
        Vector3 all{};
        for (int index = 0; index < side * side; ++index) {
            const QPoint site(index % side, index / side);
            const bool hits = across.hits(site.x() + corner.x()) && down.hits(site.y() + corner.y());
            const int colour = colourAt(*source.sensor, site);
            all[colour] += 1;
            hit[colour] += hits ? 1 : 0;
        }
        return {hit[0] / all[0], hit[1] / all[1], hit[2] / all[2]};
    }
};

std::vector<GainMap> gainMapsIn(const QByteArray &opcodes)
{
    constexpr quint32 gainMapId = 9;
    constexpr std::size_t mostMaps = 256;
    QDataStream in(opcodes);
    quint32 count = 0;
    in >> count;
    std::vector<GainMap> maps;
    for (; count > 0; --count) {
        quint32 id = 0;
        quint32 version = 0;
        quint32 flags = 0;
        quint32 bytes = 0;
        in >> id >> version >> flags >> bytes;
        require(in.status() == QDataStream::Ok && bytes <= in.device()->bytesAvailable() && maps.size() < mostMaps);
        const QByteArray parameters = in.device()->read(bytes);
        if (id == gainMapId)
            maps.emplace_back(parameters);
    }
    return maps;
}

} // namespace

ColourGrid shadingOf(const QByteArray &opcodes, const Source &source, QSize activeArea, QPoint corner, bool hasPlanes)
{
    const std::vector<GainMap> maps = gainMapsIn(opcodes);
    if (maps.empty())
        return {};

    // Every point of the usual map of 17 x 13 is one of these.
    constexpr int columns = 129;
    constexpr int rows = 97;
    ColourGrid grid{{columns, rows}, {std::size_t(columns) * rows, {1, 1, 1}}};
    const QSizeF cell(source.pixels.size().width() / (columns - 1.0), source.pixels.size().height() / (rows - 1.0));
    for (const GainMap &map : maps) {
        const Vector3 shares = map.shares(source, corner);
        for (int colour = 0; colour < 3; ++colour) {
            for (int index = 0; shares[colour] > 0 && index < columns * rows; ++index) {
                const auto [row, column] = std::div(index, columns);
                const QPointF point = corner + QPointF(column * cell.width(), row * cell.height());
                const double gain = std::pow(map.at(point, activeArea, hasPlanes ? colour : 0), shares[colour]);
                float &total = grid.points[index][colour];
                total = float(std::clamp<double>(total * gain, 1 / largestGain, largestGain));
            }
        }
    }
    return grid;
}

} // namespace calotype
