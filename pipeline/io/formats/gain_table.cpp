#include "pipeline/io/formats/gain_table.h"

#include "pipeline/colour/spaces.h"

#include <QDataStream>
#include <QFloat16>
#include <QIODevice>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

enum DataType : quint32 { Bytes, Words, Halves, Floats };

float readGain(QDataStream &in, quint32 type, float least, float most)
{
    const auto next = [&in](auto number) {
        in >> number;
        return number;
    };
    if (type == Bytes)
        return std::lerp(least, most, float(next(quint8())) / 255);
    if (type == Floats)
        return next(0.F);
    const quint16 word = next(quint16());
    return type == Words ? std::lerp(least, most, float(word) / 65535) : float(qFromUnaligned<qfloat16>(&word));
}

std::optional<GainTableMap> parse(const QByteArray &tag, bool isSecondVersion, QDataStream::ByteOrder order)
{
    QDataStream in(tag);
    in.setByteOrder(order);
    GainTableMap map;
    in >> map.points.rheight() >> map.points.rwidth() >> map.spacing.ry() >> map.spacing.rx() >> map.origin.ry() >>
        map.origin.rx() >> map.levels;
    in.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (float &weight : map.weights)
        in >> weight;
    quint32 type = Floats;
    float least = 1;
    float most = 1;
    if (isSecondVersion)
        in >> type >> map.gamma >> least >> most;
    // Along a side with one point, these may be anything.
    if (map.points.width() == 1)
        std::tie(map.origin.rx(), map.spacing.rx()) = std::pair(0, 1);
    if (map.points.height() == 1)
        std::tie(map.origin.ry(), map.spacing.ry()) = std::pair(0, 1);

    const auto isModest = [](double number) { return std::abs(number) < 1e4; };
    const auto isUsable = [](double number) { return number > 1e-6 && number < 1e4; };
    const double count = double(map.points.width()) * map.points.height() * map.levels;
    if (in.status() != QDataStream::Ok || map.points.isEmpty() || map.levels < 1 || type > Floats ||
        count * std::array{1, 2, 2, 4}[type] > double(in.device()->bytesAvailable()) ||
        !std::ranges::all_of(std::array<double, 3>{map.spacing.x(), map.spacing.y(), map.gamma}, isUsable) ||
        !isModest(map.origin.manhattanLength()) || !std::ranges::all_of(map.weights, isModest))
        return {};
    map.gains.resize(std::size_t(count));
    std::ranges::generate(map.gains, [&] { return readGain(in, type, least, most); });
    if (!std::ranges::all_of(map.gains, [&](float gain) { return gain >= 0 && isModest(gain); }))
        return {};
    return map;
}

} // namespace

// It should be in the file's byte order, but programs that rewrite a file in the other one copy it as it is. Its sizes
// make sense in only one.
std::shared_ptr<const GainTableMap> GainTableMap::read(const QByteArray &tag, bool isSecondVersion, const QRect &frame,
                                                       const QRect &picture)
{
    for (const auto order : {QDataStream::LittleEndian, QDataStream::BigEndian}) {
        if (std::optional<GainTableMap> map = parse(tag, isSecondVersion, order)) {
            const auto inShares = [&](QPointF share, QPointF offset) {
                return QPointF((share.x() * frame.width() + offset.x()) / picture.width(),
                               (share.y() * frame.height() + offset.y()) / picture.height());
            };
            map->origin = inShares(map->origin, frame.topLeft() - picture.topLeft());
            map->spacing = inShares(map->spacing, {});
            return std::make_shared<const GainTableMap>(std::move(*map));
        }
    }
    return {};
}

Matrix3 GainTableMap::fromWorking(double baselineExposure)
{
    const double gain = std::exp2(std::clamp(baselineExposure, -32.0, 32.0));
    return Matrix3::diagonal({gain, gain, gain}) * rgbToRgb(workingPrimaries, proPhotoPrimaries);
}

// As kernels/gain_table.cl.
double GainTableMap::gainAt(QPointF place, const Vector3 &rgb) const
{
    const double brightness = weights[0] * rgb[0] + weights[1] * rgb[1] + weights[2] * rgb[2] +
                              weights[3] * std::ranges::min(rgb) + weights[4] * std::ranges::max(rgb);
    const auto between = [](double index, int count, const auto &valueAt) {
        index = std::min(std::max(0.0, index), count - 1.0);
        return std::lerp(valueAt(int(index)), valueAt(std::min(int(index) + 1, count - 1)), index - std::floor(index));
    };
    const double level = std::pow(std::clamp(brightness, 0.0, 1.0), gamma) * levels;
    return between((place.y() - origin.y()) / spacing.y(), points.height(), [&](int row) {
        return between((place.x() - origin.x()) / spacing.x(), points.width(), [&](int column) {
            const std::size_t first = (std::size_t(row) * points.width() + column) * levels;
            return between(level, levels, [&](int index) { return double(gains[first + index]); });
        });
    });
}

} // namespace calotype
