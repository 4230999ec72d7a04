#include "pipeline/metadata/capture_time.h"

#include "pipeline/core/error.h"
#include "pipeline/metadata/xmp_schemas.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace calotype {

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
    const auto original = parse(packet.text(schemas::shooting, "DateTimeOriginal").value_or(QString()));
    return original ? original : parse(packet.text(schemas::photoshop, "DateCreated").value_or(QString()));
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
        const bool isOnlyTheDay = time->clock.time() == QTime(0, 0) && time->clock.date() == camera.date();
        const bool isSameSecond = camera.isValid() && time->clock == camera.addMSecs(-camera.time().msec());
        if (!isSameSecond && !isOnlyTheDay)
            corrected = time;
        else if (isSameSecond && !time->zone.isEmpty())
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
    if (!time)
        return camera;
    // The camera's fraction of a second keeps a burst in order.
    return time->fraction.isEmpty() && camera.isValid() ? time->clock.addMSecs(camera.time().msec()) : time->exact();
}

} // namespace calotype
