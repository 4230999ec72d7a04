#pragma once

#include <QDateTime>
#include <QString>

namespace calotype {

class ExifFile;

// How a photo was taken. What its metadata does not say is empty, or zero.
struct Shooting {
    QDateTime taken{}; // What the camera's clock showed, held as UTC.
    QString maker{};
    QString camera{};
    QString lens{};
    double focalLength = 0; // Millimetres.
    double equivalent = 0;  // The focal length that has the same view on full frame.
    double aperture = 0;
    double distance = 0;     // Metres.
    double exposureTime = 0; // Seconds.
    double compensation = 0; // Stops.
    int iso = 0;

    // A file that cannot be read counts as one with no metadata.
    static Shooting of(const QString &path);
    static Shooting of(const ExifFile &file);
};

} // namespace calotype
