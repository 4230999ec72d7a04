#pragma once

#include <QDateTime>
#include <QStringList>

#include <optional>
#include <vector>

namespace calotype {

class XmpPacket;

// When a photo was taken, by the clock at that place.
struct CaptureTime {
    QDateTime clock{};  // To the second, and held as UTC.
    QString fraction{}; // The digits after the point.
    QString zone{};     // Such as +09:00. Empty if it is unknown.

    // From XMP's form or EXIF's. Nothing if it is neither.
    static std::optional<CaptureTime> parse(const QString &text);
    static std::optional<CaptureTime> in(const XmpPacket &packet);

    QDateTime exact() const; // With the fraction.
    QString xmpText() const;
};

// The time from the last of `sidecars` that puts the camera's right. One that only repeats it is no correction, since
// programs copy it into every sidecar. `camera` is invalid if there is none.
std::optional<CaptureTime> correctedTime(const std::vector<XmpPacket> &sidecars, const QDateTime &camera);
// That time, or else the camera's. A file that cannot be read is passed over.
QDateTime timeTaken(const QStringList &sidecars, const QDateTime &camera);

} // namespace calotype
