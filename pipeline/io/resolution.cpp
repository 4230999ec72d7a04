#include "pipeline/io/resolution.h"

#include "pipeline/io/formats/readers.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/shooting_exif.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

constexpr double centimetresInInch = 2.54;

// Empty if there is no pHYs chunk, or if it gives only the pixels' shape.
QSizeF pngResolution(QFile &file)
{
    for (qint64 at = 8; file.seek(at);) {
        const QByteArray chunk = file.read(17);
        if (chunk.size() < 17 || chunk.mid(4, 4) == "IDAT")
            break;
        const auto number = [&](int offset) { return qFromBigEndian<quint32>(chunk.constData() + offset); };
        if (chunk.mid(4, 4) == "pHYs" && chunk[16] == 1)
            return QSizeF(number(8), number(12)) * centimetresInInch / 100;
        at += 12 + qint64(number(0));
    }
    return {};
}

// What the format has a place of its own for.
QSizeF headerResolution(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray start = file.peek(18);
    if (start.startsWith("\x89PNG"))
        return pngResolution(file);
    if (start.startsWith("v/1\x01"))
        return exrResolution(path);
    if (start.size() < 18 || !start.startsWith("\xff\xd8\xff\xe0") || start.mid(6, 4) != "JFIF" || start[13] == 0)
        return {};
    const auto number = [&](int offset) { return 256 * quint8(start[offset]) + quint8(start[offset + 1]); };
    return QSizeF(number(14), number(16)) * (start[13] == 2 ? centimetresInInch : 1);
}

struct ExifResolution {
    QSizeF resolution{};
    bool isCameras = false; // Scanners state a make and a model too, but no exposure.
};

ExifResolution exifResolution(const QString &path)
{
    ExifResolution found;
    attempt([&] {
        const ExifFile exif(path);
        found.isCameras = exif.number("Exif.Photo.ExposureTime") > 0 || exif.number("Exif.Photo.FNumber") > 0;
        // 1 is no unit, 3 is centimetres, and the default is inches.
        if (const double unit = exif.number("Exif.Image.ResolutionUnit"); unit != 1)
            found.resolution = QSizeF(exif.number("Exif.Image.XResolution"), exif.number("Exif.Image.YResolution")) *
                               (unit == 3 ? centimetresInInch : 1);
    });
    return found;
}

// Whole dots for each centimetre or metre come near to a whole number for each inch.
double tidied(double resolution)
{
    return std::abs(resolution - std::round(resolution)) < 0.03 ? std::round(resolution) : resolution;
}

} // namespace

std::optional<QSizeF> resolutionOf(const SourceInfo &source)
{
    const ExifResolution exif = exifResolution(source.path);
    const auto isMeant = [&](double resolution) {
        constexpr double camerasHighest = 350;
        const double least = source.sensor || exif.isCameras ? camerasHighest : 10;
        const bool isScreens = std::abs(resolution - 72) < 1.2 || std::abs(resolution - 96) < 1.2;
        return resolution > least && resolution < 1e6 && !isScreens;
    };
    QSizeF header = headerResolution(source.path);
    // A JPEG's header has only whole numbers.
    if (std::abs(header.width() - exif.resolution.width()) < 1 &&
        std::abs(header.height() - exif.resolution.height()) < 1)
        header = exif.resolution;
    for (const QSizeF &stated : {header, exif.resolution}) {
        const QSizeF resolution(tidied(stated.width()), tidied(stated.height()));
        if (isMeant(resolution.width()) && isMeant(resolution.height()))
            return source.orientation.transpose ? resolution.transposed() : resolution;
    }
    return {};
}

} // namespace calotype
