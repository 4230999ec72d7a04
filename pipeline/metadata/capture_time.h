#pragma once

#include <QDateTime>
#include <QStringList>

#include <optional>
#include <vector>

namespace calotype {

class XmpPacket;

// When a photo was taken, by the clock at that place.
struct CaptureTime {
    QDateTime clock{};   // To the second, and held as UTC.
    QString fraction{};  // The digits after the point.
    QString zone{};      // Such as +09:00. Empty if it is unknown.
    bool isOurs = false; // It was set in Calotype, which moves the clock and leaves the zone as it was.

    // From XMP's form or EXIF's. Nothing if it is neither.
    static std::optional<CaptureTime> parse(const QString &text);
    static std::optional<CaptureTime> in(const XmpPacket &packet);

    QDateTime exact() const; // With the fraction.
    // The same at another time. The fraction keeps its digits if they still fit.
    CaptureTime movedTo(const QDateTime &time) const;
    QString xmpText() const;
};

// The time from the last of `sidecars` that puts the camera's right. One that only repeats it is no correction, since
// programs copy it into every sidecar. `camera` is invalid if there is none.
std::optional<CaptureTime> correctedTime(const std::vector<XmpPacket> &sidecars, const QDateTime &camera);
// That time, or else the camera's. A file that cannot be read is passed over.
QDateTime timeTaken(const QStringList &sidecars, const QDateTime &camera);

// What one packet puts in the place of the camera's time, if anything.
std::optional<QDateTime> correctionIn(const XmpPacket &packet, const QDateTime &camera);
// An invalid time takes our correction back.
void storeCorrection(XmpPacket &packet, const QDateTime &time);

// Whether every format can hold it.
bool isStorableTime(const QDateTime &time);
// Seconds, from a text such as +01:30, -0:00:20, +2d or -1d 06:00. Nothing if it is none of these.
std::optional<qint64> parseTimeShift(const QString &text);
QString timeShiftText(qint64 seconds);

} // namespace calotype
