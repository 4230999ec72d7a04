#include "pipeline/operators/lens/shot.h"

#include "pipeline/io/exiv2_setup.h"
#include "pipeline/io/source.h"
#include "pipeline/operators/film/memo.h"

#include <QFile>
#include <QFileInfo>

#include <exiv2/easyaccess.hpp>
#include <exiv2/image.hpp>

#include <cmath>

namespace calotype::lens {
namespace {

Shot shotIn(const Exiv2::ExifData &exif)
{
    using Entry = Exiv2::ExifData::const_iterator;
    const auto named = [&](const char *key) { return exif.findKey(Exiv2::ExifKey(key)); };
    const auto text = [&](Entry entry) {
        return entry == exif.end() ? QString() : QString::fromUtf8(entry->print(&exif).c_str()).trimmed();
    };
    const auto number = [&](Entry entry) {
        const double value = entry == exif.end() || entry->count() == 0 ? 0 : entry->toFloat();
        return std::isfinite(value) && value > 0 ? value : 0;
    };
    // A maker note's number names the lens best, unless exiv2 does not know it, and prints no focal length.
    const QString lens = text(Exiv2::lensName(exif));
    return {.maker = text(Exiv2::make(exif)),
            .camera = text(Exiv2::model(exif)),
            .lens = lens.contains("mm") ? lens : text(named("Exif.Photo.LensModel")),
            .focalLength = number(Exiv2::focalLength(exif)),
            .equivalent = number(named("Exif.Photo.FocalLengthIn35mmFilm")),
            .aperture = number(Exiv2::fNumber(exif)),
            .distance = number(named("Exif.Photo.SubjectDistance"))};
}

Shot read(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return {};
    prepareExiv2();
    try {
        const auto image = Exiv2::ImageFactory::open(QFile::encodeName(path).toStdString());
        image->readMetadata();
        return shotIn(image->exifData());
    } catch (const std::exception &) {
        return {}; // As for a photo with no metadata.
    }
}

} // namespace

Shot Shot::of(const Source &source)
{
    static film::Memo<Shot> shots(64);
    return *shots.get(source.id, [&] { return read(source.path); });
}

// It is stored. The lens's name is left out, because another version of exiv2 may word it differently.
QString Shot::key() const
{
    if (camera.isEmpty() || focalLength == 0)
        return {};
    return QString("%1, %2 mm, f/%3, %4 m").arg(camera).arg(focalLength).arg(aperture).arg(distance);
}

} // namespace calotype::lens
