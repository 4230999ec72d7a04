#include "pipeline/metadata/capture_time.h"

#include "pipeline/core/error.h"
#include "pipeline/metadata/xmp_schemas.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace calotype {
namespace {

using schemas::markNotes;

constexpr qint64 secondsInDay = 86'400;

bool isSameSecond(const CaptureTime &time, const QDateTime &camera)
{
    return camera.isValid() && time.clock == camera.addMSecs(-camera.time().msec());
}

bool isCorrection(const CaptureTime &time, const QDateTime &camera)
{
    const bool isOnlyTheDay = time.clock.time() == QTime(0, 0) && time.clock.date() == camera.date();
    return time.isOurs || (!isSameSecond(time, camera) && !isOnlyTheDay);
}

// The camera's fraction of a second keeps a burst in order.
QDateTime withFraction(const CaptureTime &time, const QDateTime &camera)
{
    const bool takesCameras = time.fraction.isEmpty() && !time.isOurs && camera.isValid();
    return takesCameras ? time.clock.addMSecs(camera.time().msec()) : time.exact();
}

std::optional<CaptureTime> timeIn(const XmpPacket &packet, const XmpSchema &schema, const QString &name)
{
    const std::optional<QString> text = packet.text(schema, name);
    return text ? CaptureTime::parse(*text) : std::nullopt;
}

} // namespace

std::optional<CaptureTime> CaptureTime::parse(const QString &text)
{
    static const QRegularExpression form(
        R"(^(\d{4})[-:](\d\d)[-:](\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:\.(\d{1,9}))?)?(Z|[-+]\d\d:\d\d)?)?$)");
    const QRegularExpressionMatch match = form.match(text);
    const auto number = [&](int index) { return match.captured(index).toInt(); };
    const QDate date(number(1), number(2), number(3));
    const QTime time(number(4), number(5), number(6));
    if (!date.isValid() || !time.isValid())
        return std::nullopt;
    return CaptureTime{QDateTime(date, time, QTimeZone::utc()), match.captured(7),
                       match.captured(8).replace('Z', "+00:00")};
}

std::optional<CaptureTime> CaptureTime::in(const XmpPacket &packet)
{
    std::optional<CaptureTime> time = timeIn(packet, schemas::shooting, "DateTimeOriginal");
    if (!time)
        time = timeIn(packet, schemas::photoshop, "DateCreated");
    if (time)
        time->isOurs = timeIn(packet, markNotes, "time").value_or(CaptureTime()).clock == time->clock;
    return time;
}

CaptureTime CaptureTime::movedTo(const QDateTime &time) const
{
    const int milliseconds = time.time().msec();
    CaptureTime moved{QDateTime(time.date(), time.time().addMSecs(-milliseconds), QTimeZone::utc()), fraction, zone,
                      true};
    // Some readers round a longer fraction, and some cut it.
    if (std::abs(1000 * ("0." + fraction + '0').toDouble() - milliseconds) >= 1)
        moved.fraction = QString::number(milliseconds).rightJustified(3, '0');
    return moved;
}

QDateTime CaptureTime::exact() const
{
    return clock.addMSecs(fraction.leftJustified(3, '0', true).toInt());
}

QString CaptureTime::xmpText() const
{
    return clock.toString(Qt::ISODate).left(19) + (fraction.isEmpty() ? fraction : '.' + fraction) + zone;
}

std::optional<CaptureTime> correctedTime(const std::vector<XmpPacket> &sidecars, const QDateTime &camera)
{
    std::optional<CaptureTime> corrected;
    std::optional<CaptureTime> withZone;
    for (const XmpPacket &packet : sidecars) {
        std::optional<CaptureTime> time;
        failureOf([&] { time = CaptureTime::in(packet); });
        if (!time)
            continue;
        if (time->isOurs && time->zone.isEmpty())
            time->zone = corrected.value_or(withZone.value_or(CaptureTime())).zone;
        if (isCorrection(*time, camera))
            corrected = time;
        else if (isSameSecond(*time, camera) && !time->zone.isEmpty())
            withZone = time;
    }
    return corrected ? corrected : withZone;
}

QDateTime timeTaken(const QStringList &sidecars, const QDateTime &camera)
{
    std::vector<XmpPacket> packets;
    for (const QString &path : sidecars) {
        failureOf([&] {
            // Most have a long history and no time, and the grid asks for thousands. UTF-16 has zeros.
            if (const QByteArray bytes = readXmpBytes(path);
                bytes.contains("DateTimeOriginal") || bytes.contains("DateCreated") || bytes.contains('\0'))
                packets.emplace_back(bytes);
        });
    }
    const std::optional<CaptureTime> time = correctedTime(packets, camera);
    return time ? withFraction(*time, camera) : camera;
}

std::optional<QDateTime> correctionIn(const XmpPacket &packet, const QDateTime &camera)
{
    const std::optional<CaptureTime> time = CaptureTime::in(packet);
    return time && isCorrection(*time, camera) ? std::optional(withFraction(*time, camera)) : std::nullopt;
}

// The note of our time makes it count even where it is the camera's again. That of the former one is for Undo.
void storeCorrection(XmpPacket &packet, const QDateTime &time)
{
    const std::optional<CaptureTime> old = CaptureTime::in(packet);
    std::optional<CaptureTime> next = timeIn(packet, markNotes, "formerTime");
    // It may be a date of its own, such as that of the print which was scanned.
    const std::optional<CaptureTime> created = timeIn(packet, schemas::photoshop, "DateCreated");
    const bool createdFollows =
        !packet.property(schemas::photoshop, "DateCreated") || (created && old && created->clock == old->clock);
    if (time.isValid()) {
        next = old.value_or(CaptureTime()).movedTo(time);
        if (next->exact().time() != time.time())
            next->fraction = time.toString("zzz");
        packet.setText(markNotes, "time", next->xmpText());
        if (old && !old->isOurs)
            packet.setText(markNotes, "formerTime", old->xmpText());
    } else {
        packet.remove(markNotes, "time");
        packet.remove(markNotes, "formerTime");
    }
    const auto store = [&](const XmpSchema &schema, const QString &name) {
        if (next)
            packet.setText(schema, name, next->xmpText());
        else
            packet.remove(schema, name);
    };
    store(schemas::shooting, "DateTimeOriginal");
    if (createdFollows)
        store(schemas::photoshop, "DateCreated");
}

bool isStorableTime(const QDateTime &time)
{
    return time.isValid() && time.date().year() >= 1 && time.date().year() <= 9999;
}

std::optional<qint64> parseTimeShift(const QString &text)
{
    static const QRegularExpression form(
        R"(^([-+\x{2212}]?) ?(?=\d)(?:(\d{1,7}) ?d ?)?(?:(\d{1,6}):([0-5]\d)(?::([0-5]\d))?)?$)");
    const QRegularExpressionMatch match = form.match(text.simplified());
    if (!match.hasMatch())
        return std::nullopt;
    const auto number = [&](int index) { return match.captured(index).toLongLong(); };
    const qint64 seconds = number(2) * secondsInDay + number(3) * 3600 + number(4) * 60 + number(5);
    return match.captured(1).isEmpty() || match.captured(1) == "+" ? seconds : -seconds;
}

QString timeShiftText(qint64 seconds)
{
    const qint64 days = std::abs(seconds) / secondsInDay;
    const QTime rest = QTime(0, 0).addSecs(int(std::abs(seconds) % secondsInDay));
    return QString(seconds < 0 ? "-" : "+") + (days > 0 ? QString::number(days) + "d " : QString()) +
           rest.toString("HH:mm:ss").chopped(rest.second() == 0 ? 3 : 0);
}

} // namespace calotype
