#include "pipeline/io/encoder.h"

#include "pipeline/error.h"
#include "pipeline/io/formats/writers.h"
#include "pipeline/text.h"

#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>
#include <map>

namespace calotype {
namespace {

void checkSuits(const Bitmap &pixels, const Profile &profile, const Format &format)
{
    if (std::ranges::find(format.samples, pixels.sample()) == format.samples.end()) {
        throw Error(Text::tr("%1 cannot hold %2 bits a channel").arg(format.label).arg(8 * bytesOf(pixels.sample())),
                    Error::Kind::Usage);
    }
    const int extraChannels = pixels.channels() - profile.channels();
    const bool writable = profile.model() == Profile::Model::Rgb || profile.model() == Profile::Model::Grey;
    if (!writable || extraChannels < 0 || extraChannels > 1)
        throw Error(Text::tr("the output profile must be an RGB one"), Error::Kind::Usage);
}

void writeFile(const Bitmap &pixels, const QString &path, const Encoding &encoding, const std::stop_token &stop)
{
    static const std::map<QString, void (*)(const Writing &)> writers{
        {"jpeg", writeJpeg}, {"png", writePng}, {"tiff", writeTiff}};
    const Format &format = findFormat(encoding.format);
    checkSuits(pixels, encoding.profile, format);
    if (QFileInfo(path).isDir())
        throw Error(Text::tr("this is a folder"));
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(encoding.metadataFrom))
        throw Error(Text::tr("this is the original, which is never overwritten"));

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.errorString());
    const Metadata metadata(encoding.metadataFrom, pixels.size(), encoding.profile.isSrgb());
    const Writing writing{pixels, encoding, metadata, file, stop};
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

const std::vector<Format> &writableFormats()
{
    static const std::vector<Format> formats{
        {"jpeg", "JPEG", {"jpg", "jpeg"}, {Sample::UInt8}, false, true},
        {"png", "PNG", {"png"}, {Sample::UInt8, Sample::UInt16}, true, false},
        {"tiff", "TIFF", {"tif", "tiff"}, {Sample::UInt16, Sample::UInt8, Sample::Float32}, true, false},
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
    throw Error(Text::tr("unknown format \"%1\"; the formats are %2").arg(nameOrSuffix, known.join(", ")),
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
