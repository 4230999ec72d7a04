#include "pipeline/metadata/shooting.h"

#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/shooting_exif.h"

#include <QTimeZone>

#include <exiv2/easyaccess.hpp>

#include <algorithm>

namespace calotype {
namespace {

// Scans and some PNGs have it only there.
QDateTime timeInXmp(const Exiv2::Image &image)
{
    for (const char *key : {"Xmp.exif.DateTimeOriginal", "Xmp.photoshop.DateCreated"})
        for (const Exiv2::Xmpdatum &entry : image.xmpData())
            if (entry.key() == key)
                if (const auto time = CaptureTime::parse(QString::fromStdString(entry.toString())))
                    return time->exact();
    return {};
}

QDateTime timeIn(const ExifFile &file)
{
    QString stamp = file.text("Exif.Photo.DateTimeOriginal");
    if (stamp.isEmpty())
        stamp = file.text("Exif.Image.DateTimeOriginal");
    // The digits after the point, which keep a burst in order.
    const double fraction = ("0." + file.text("Exif.Photo.SubSecTimeOriginal")).toDouble();
    // Date and time are parsed separately, or the hour that daylight saving skips would be refused.
    const QDate date = QDate::fromString(stamp.left(10), "yyyy:MM:dd");
    const QTime time = QTime::fromString(stamp.mid(11, 8), Qt::ISODate);
    return date.isValid() ? QDateTime(date, time, QTimeZone::utc()).addMSecs(qRound(std::min(999.0, 1000 * fraction)))
                          : timeInXmp(file.image());
}

// A maker note's number names the lens best, unless exiv2 does not know it, and prints no focal length. Canon's RF
// lenses all have one number, from which it guesses.
QString lensIn(const ExifFile &file)
{
    constexpr double anyRfLens = 61182;
    const QString byNumber = file.text(Exiv2::lensName);
    const bool isKnown = byNumber.contains("mm") && file.number("Exif.CanonCs.LensType") != anyRfLens;
    return isKnown ? byNumber : file.text("Exif.Photo.LensModel");
}

// A CRW has it only in Canon's own array, after a code, and in units that another array gives.
double focalLengthIn(const ExifFile &file)
{
    const double units = file.number("Exif.CanonCs.Lens", 2);
    const bool isCanons = units > 0 && file.number("Exif.Photo.FocalLength") == 0;
    return std::max(0.0, isCanons ? file.number("Exif.Canon.FocalLength", 1) / units : file.number(Exiv2::focalLength));
}

} // namespace

Shooting Shooting::of(const ExifFile &file)
{
    const auto positive = [&](auto key) { return std::max(0.0, file.number(key)); };
    return {.taken = timeIn(file),
            .maker = file.text(Exiv2::make),
            .camera = file.text(Exiv2::model),
            .lens = lensIn(file),
            .focalLength = focalLengthIn(file),
            .equivalent = positive("Exif.Photo.FocalLengthIn35mmFilm"),
            .aperture = positive(Exiv2::fNumber),
            .distance = positive("Exif.Photo.SubjectDistance"),
            .exposureTime = positive(Exiv2::exposureTime),
            .compensation = file.number("Exif.Photo.ExposureBiasValue"),
            .iso = file.text(Exiv2::isoSpeed).toInt()};
}

Shooting Shooting::of(const QString &path)
{
    try {
        return of(ExifFile(path));
    } catch (const std::exception &) {
        return {};
    }
}

} // namespace calotype
