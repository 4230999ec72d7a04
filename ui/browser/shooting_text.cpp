#include "ui/browser/shooting_text.h"

#include "pipeline/core/text.h"
#include "pipeline/library/photo_filter.h"

#include <QLocale>

namespace calotype {
namespace {

// Empty for zero.
QString filledIn(const QString &pattern, double value, double step)
{
    constexpr int mostDigits = 9; // With the usual six, ISO 1638400 would get an exponent.
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return value == 0 ? QString() : pattern.arg(locale.toString(std::round(value / step) * step, 'g', mostDigits));
}

QString shutterText(double seconds)
{
    constexpr double longestFraction = 0.26; // Cameras show 1/4, and then 0.3.
    return seconds > 0 && seconds < longestFraction ? filledIn(Text::tr("1/%1 s"), 1 / seconds, 1)
                                                    : filledIn(Text::tr("%1 s"), seconds, 0.1);
}

QString apertureText(double aperture)
{
    return filledIn(Text::tr("f/%1"), aperture, aperture < 1 ? 0.01 : 0.1);
}

} // namespace

// With the century: a camera whose clock has been reset may be in another.
QString dateFormat()
{
    const QString format = QLocale().dateFormat(QLocale::ShortFormat);
    return format.contains("yyyy") ? format : QString(format).replace("yy", "yyyy");
}

QString timeText(const QDateTime &taken)
{
    return taken.isValid() ? QLocale().toString(taken.date(), dateFormat()) + ' ' + taken.time().toString() : QString();
}

QString exposureText(const Shooting &shooting)
{
    QStringList parts{shutterText(shooting.exposureTime), apertureText(shooting.aperture),
                      filledIn(Text::tr("ISO %1"), shooting.iso, 1)};
    parts.removeAll({});
    return parts.join(QStringLiteral(" · "));
}

std::vector<std::pair<QString, QString>> factsAbout(const PhotoInfo &info)
{
    const Shooting &shooting = info.shooting;
    const QString sign = shooting.compensation > 0 ? QLocale().positiveSign() : QString();
    const bool isCropped = shooting.equivalent != shooting.focalLength;
    return {{Text::tr("Taken"), timeText(shooting.taken)},
            {Text::tr("Camera"), cameraOf(shooting)},
            {Text::tr("Lens"), shooting.lens},
            {Text::tr("Focal length"), filledIn(Text::tr("%1 mm"), shooting.focalLength, 0.1)},
            {Text::tr("On full frame"), filledIn(Text::tr("%1 mm"), isCropped ? shooting.equivalent : 0, 1)},
            {Text::tr("Shutter"), shutterText(shooting.exposureTime)},
            {Text::tr("Aperture"), apertureText(shooting.aperture)},
            {Text::tr("ISO"), filledIn("%1", shooting.iso, 1)},
            {Text::tr("Compensation"), sign + filledIn(Text::tr("%1 EV"), shooting.compensation, 0.1)},
            {Text::tr("File size"),
             info.bytes > 0 ? QLocale().formattedDataSize(info.bytes, 1, QLocale::DataSizeSIFormat) : QString()}};
}

} // namespace calotype
