#include "pipeline/io/encoder.h"

#include "pipeline/colour/profile.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/formats/writers.h"

#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>
#include <map>

namespace calotype {
namespace {

void checkSuits(const Bitmap &pixels, int bits, const Profile &profile, const Format &format)
{
    const auto fits = [&](const Depth &depth) { return depth.sample == pixels.sample() && depth.bits == bits; };
    if (std::ranges::none_of(format.depths, fits))
        throw Error(Text::tr("%1 cannot hold %2 bits a channel").arg(format.label).arg(bits), Error::Kind::Usage);
    if (format.isLinear && (!profile.shaper() || profile.shaper()->curve != ToneCurve{}))
        throw Error(Text::tr("%1 holds only linear light").arg(format.label), Error::Kind::Usage);
    const int extraChannels = pixels.channels() - profile.channels();
    const bool writable =
        profile.model() == Profile::Model::Rgb || (profile.model() == Profile::Model::Grey && format.keepsGrey);
    if (!writable || extraChannels < 0 || extraChannels > 1)
        throw Error(Text::tr("the output profile must be an RGB one"), Error::Kind::Usage);
}

void writeFile(const Bitmap &pixels, const QString &path, const Encoding &encoding, const std::stop_token &stop)
{
    static const std::map<QString, void (*)(const Writing &)> writers{
        {"jpeg", writeJpeg}, {"png", writePng}, {"tiff", writeTiff}, {"webp", writeWebp},
        {"avif", writeAvif}, {"jxl", writeJxl}, {"exr", writeExr}};
    const Format &format = findFormat(encoding.format);
    int bits = encoding.bits > 0 ? encoding.bits : 8 * bytesOf(pixels.sample());
    if ((encoding.gainMap && format.hdr != HdrForm::GainMap) ||
        (encoding.isPq && (format.hdr != HdrForm::Pq || pixels.sample() != Sample::Float32 || pixels.channels() < 3)))
        throw Error(Text::tr("%1 cannot hold this kind of HDR").arg(format.label), Error::Kind::Usage);
    if (encoding.isPq)
        bits = format.name == "avif" ? avifPqBits() : 16;
    else
        checkSuits(pixels, bits, encoding.profile, format);
    if (QFileInfo(path).isDir())
        throw Error(Text::tr("this is a folder"));
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(encoding.metadataFrom))
        throw Error(Text::tr("this is the original, which is never overwritten"));

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.errorString());
    const Metadata metadata(encoding.metadataFrom, encoding.metadata, encoding.annotations,
                            {.size = pixels.size(),
                             .isSrgb = encoding.profile.isSrgb(),
                             .isGrey = encoding.profile.channels() == 1,
                             .isJpeg = format.name == "jpeg",
                             .placement = encoding.placement,
                             .resolution = encoding.resolution.value_or(Metadata::usualResolution)},
                            encoding.sidecars);
    const std::optional<PqPicture> pq = encoding.isPq ? std::optional(PqPicture::of(pixels)) : std::nullopt;
    Writing writing{pq ? pq->pixels : pixels, bits, encoding, metadata, file, stop};
    if (pq)
        writing.pq = pq->levels;
    writers.at(format.name)(writing);
    writing.throwIfCancelled();
    // Qt 6.4's commit() does not notice when the last of its buffer cannot be written.
    if (!file.flush() || !file.commit())
        throw Error(qt_error_string());
}

} // namespace

void Writing::write(const void *data, qint64 size) const
{
    // After a partial write, only the system knows the cause.
    if (file.write(static_cast<const char *>(data), size) != size)
        throw Error(qt_error_string());
}

void Writing::throwIfCancelled() const
{
    if (stop.stop_requested())
        throw Error(Text::tr("cancelled"), Error::Kind::Cancelled);
}

Profile Format::storedProfile(const Profile &wanted) const
{
    if (!isLinear)
        return wanted;
    const std::optional<Primaries> primaries = primariesOf(wanted);
    if (!primaries)
        throw Error(Text::tr("%1 needs an RGB profile that is one curve and a matrix").arg(label), Error::Kind::Usage);
    return Profile::fromPrimaries(*primaries);
}

const std::vector<Format> &writableFormats()
{
    constexpr Depth eight{Sample::UInt8};
    constexpr Depth sixteen{Sample::UInt16};
    constexpr Depth floats{Sample::Float32};
    static const std::vector<Format> formats{
        {.name = "jpeg",
         .label = "JPEG",
         .suffixes = {"jpg", "jpeg"},
         .depths = {eight},
         .hasQuality = true,
         .keepsGrey = true,
         .hdr = HdrForm::GainMap},
        {.name = "png",
         .label = "PNG",
         .suffixes = {"png"},
         .depths = {eight, sixteen},
         .keepsAlpha = true,
         .keepsGrey = true},
        {.name = "tiff",
         .label = "TIFF",
         .suffixes = {"tif", "tiff"},
         .depths = {sixteen, eight, floats},
         .keepsAlpha = true,
         .keepsGrey = true},
        {.name = "webp",
         .label = "WebP",
         .suffixes = {"webp"},
         .depths = {eight},
         .keepsAlpha = true,
         .hasQuality = true},
        {.name = "avif",
         .label = "AVIF",
         .suffixes = {"avif"},
         .depths = {eight, {Sample::UInt16, 12}}, // Asked for 10, libheif 1.15 makes libaom abort.
         .keepsAlpha = true,
         .hasQuality = true,
         .hdr = HdrForm::Pq},
        {.name = "jxl",
         .label = "JPEG XL",
         .suffixes = {"jxl"},
         .depths = {eight, sixteen, floats},
         .keepsAlpha = true,
         .hasQuality = true,
         .hdr = HdrForm::Pq},
        {.name = "exr",
         .label = "OpenEXR",
         .suffixes = {"exr"},
         .depths = {floats, {Sample::Float32, 16}},
         .keepsAlpha = true,
         .isLinear = true},
    };
    return formats;
}

const Format &findFormat(const QString &nameOrSuffix)
{
    const QString wanted = nameOrSuffix.toLower();
    QStringList known;
    for (const Format &format : writableFormats()) {
        if (format.name == wanted || format.suffixes.contains(wanted))
            return format;
        known << format.name;
    }
    throw Error(Text::tr("unknown format '%1'; the formats are %2").arg(nameOrSuffix, known.join(", ")),
                Error::Kind::Usage);
}

void encode(const Bitmap &pixels, const QString &path, const Encoding &encoding, const std::stop_token &stop)
{
    try {
        writeFile(pixels, path, encoding, stop);
    } catch (const Error &error) {
        throw Error(Text::tr("%1: %2").arg(path, error.message()), error.kind());
    } catch (const std::bad_alloc &) {
        throw Error(Text::tr("%1: there is not enough memory to write it").arg(path));
    }
}

} // namespace calotype
