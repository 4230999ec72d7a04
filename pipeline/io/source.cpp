#include "pipeline/io/source.h"

#include <QDir>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace calotype {

Orientation Orientation::fromExif(int tag)
{
    return {.mirrorX = tag == 2 || tag == 3 || tag == 7 || tag == 8,
            .mirrorY = tag == 3 || tag == 4 || tag == 6 || tag == 7,
            .transpose = tag >= 5 && tag <= 8};
}

QString SourceInfo::beside(const QString &relative) const
{
    // Paths are stored from the real folder, which is where ".." leads from if the photo is reached through a link.
    const QDir folder = QFileInfo(path).dir();
    return QDir::cleanPath(QDir(folder.exists() ? folder.canonicalPath() : folder.path()).filePath(relative));
}

Hash SourceInfo::nextId()
{
    static std::atomic<Hash> count;
    return hashOf(++count);
}

int colourAt(const Sensor &sensor, QPoint site)
{
    if (sensor.xTrans)
        return (*sensor.xTrans)[(site.y() % 6 + 6) % 6 * 6 + (site.x() % 6 + 6) % 6];
    const QPoint place = site - sensor.red;
    return (place.x() & 1) + (place.y() & 1);
}

Matrix3 matrixUnder(const Sensor &sensor, double kelvin)
{
    if (sensor.calibrations.size() != 2)
        return sensor.xyzToCamera;
    const auto &[firstKelvin, first] = sensor.calibrations.front();
    const auto &[secondKelvin, second] = sensor.calibrations.back();
    const double share = std::clamp((1 / kelvin - 1 / firstKelvin) / (1 / secondKelvin - 1 / firstKelvin), 0.0, 1.0);
    return lerp(first, second, share);
}

// The DNG specification's "Mapping Camera Color Space to CIE XYZ Space": the light depends on the mix of the
// calibrations and the mix on the light, so it is found by iteration.
Temperature lightOf(const Sensor &sensor, const Vector3 &neutral)
{
    Temperature light{5000};
    for (int pass = 0; pass < (sensor.calibrations.empty() ? 1 : 20); ++pass)
        light = Temperature::of(Chromaticity::of(matrixUnder(sensor, light.kelvin).inverted() * neutral));
    return light;
}

Vector3 reciprocal(const Vector3 &values)
{
    return {1 / values[0], 1 / values[1], 1 / values[2]};
}

} // namespace calotype
