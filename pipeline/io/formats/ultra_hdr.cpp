#include "pipeline/io/formats/ultra_hdr.h"

#include "pipeline/core/text.h"
#include "pipeline/io/formats/hdr_metadata.h"
#include "pipeline/io/formats/jpeg.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"

namespace calotype {
namespace {

constexpr quint32 entriesTag = 0xb002;
constexpr quint32 entryBytes = 16;

// What a JPEG says before its pixels. The segments are without their headers, and empty if it has none such.
struct Headers {
    QSize size{0, 0};
    QByteArrayView exif{}, xmp{}, iso{}, index{};

    QByteArray packet() const { return xmp.toByteArray().replace('\0', ' '); }
};

Headers headersOf(QByteArrayView jpeg)
{
    Headers headers;
    const ByteReader reader(jpeg);
    for (qsizetype place = 2; jpeg.startsWith("\xff\xd8") && place + 4 <= jpeg.size() && jpeg[place] == '\xff';) {
        const quint32 marker = reader.number(place + 1, 1);
        if (marker == 0xff) { // Padding.
            ++place;
            continue;
        }
        const qsizetype length = reader.number(place + 2, 2);
        if (marker == 0xda || length < 2 || place + 2 + length > jpeg.size())
            break;
        const QByteArrayView data = jpeg.sliced(place + 4, length - 2);
        const auto take = [&](quint32 application, std::string_view header, QByteArrayView &segment) {
            if (marker == JPEG_APP0 + application && data.startsWith(header) && segment.isEmpty())
                segment = data.sliced(qsizetype(header.size()));
        };
        take(1, jpegExifHeader, headers.exif);
        take(1, jpegXmpHeader, headers.xmp);
        take(2, jpegIsoHeader, headers.iso);
        take(2, jpegMpfHeader, headers.index);
        const bool startsFrame = (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (startsFrame && data.size() >= 5 && headers.size.isNull())
            headers.size = {int(reader.number(place + 7, 2)), int(reader.number(place + 5, 2))};
        place += 2 + length;
    }
    return headers;
}

// Those after the first, as far as the file holds them. A damaged index lists none.
std::vector<QByteArrayView> furtherPictures(QByteArrayView file, QByteArrayView index)
{
    constexpr quint32 countTag = 0xb001;
    constexpr quint32 mostPictures = 16;
    std::vector<QByteArrayView> pictures;
    if (index.isEmpty())
        return pictures;
    failureOf([&] {
        const ByteReader reader(index, index.startsWith("MM"));
        const qint64 directory = reader.number(4, 4);
        const qint64 entries = reader.entry(directory, entriesTag).value_or(0);
        const qint64 count = std::min(reader.entry(directory, countTag).value_or(0), mostPictures);
        for (qint64 picture = 1; entries > 0 && picture < count; ++picture) {
            const qint64 entry = entries + picture * entryBytes;
            const qint64 start = index.data() - file.data() + qint64(reader.number(entry + 8, 4));
            if (start < file.size())
                pictures.push_back(file.sliced(start));
        }
    });
    return pictures;
}

std::optional<HdrGainMap> gainMapOf(QByteArrayView picture, const Headers &base)
{
    const Headers own = headersOf(picture);
    const QByteArray packet = own.packet();
    HdrGainMap map;
    bool usesBaseSpace = true;
    const auto decoded = [&] {
        checkGainMapSize(own.size, base.size);
        return readJpeg(QByteArray::fromRawData(picture.data(), picture.size()));
    };
    // ISO's description counts for more than the others.
    if (!own.iso.isEmpty())
        usesBaseSpace = readIsoGainMap(own.iso, map);
    else if (packet.contains("http://ns.apple.com/HDRGainMap/"))
        return appleGainMap(decoded().pixels, packet, base.exif.toByteArray());
    else if (!readXmpGainMap(packet, map))
        return {};
    const Source samples = decoded();
    map.pixels = samples.pixels;
    if (const std::optional<Shaper> shaper = samples.profile.shaper();
        !usesBaseSpace && shaper && samples.profile.model() == Profile::Model::Rgb)
        map.toWorking = shaper->toWorking;
    return map;
}

} // namespace

std::optional<HdrGainMap> gainMapInJpeg(const QByteArray &bytes, QSize base)
{
    Headers headers = headersOf(bytes);
    headers.size = base;
    for (const QByteArrayView picture : furtherPictures(bytes, headers.index))
        if (std::optional<HdrGainMap> map = gainMapOf(picture, headers))
            return map;
    if (!headers.iso.isEmpty() || headers.packet().contains("http://ns.adobe.com/hdr-gain-map/"))
        throw Error(Text::tr("it is missing from the file"));
    return {};
}

QByteArray multiPictureIndex(qsizetype place, qsizetype baseBytes, qsizetype mapBytes)
{
    constexpr quint32 undefined = 7;
    constexpr quint32 longs = 4;
    constexpr quint32 primaryPicture = 0x030000;
    QByteArray index("MM\0*", 4);
    appendBigEndian(index, 4, {8});
    appendBigEndian(index, 2, {3});
    appendBigEndian(index, 4, {0xb000U << 16 | undefined, 4, 0x30313030}); // Version "0100".
    appendBigEndian(index, 4, {0xb001U << 16 | longs, 1, 2});              // Two pictures.
    appendBigEndian(index, 4, {entriesTag << 16 | undefined, 2 * entryBytes, quint32(index.size() + 16), 0});
    appendBigEndian(index, 4, {primaryPicture, quint32(baseBytes), 0, 0});
    appendBigEndian(index, 4, {0, quint32(mapBytes), quint32(baseBytes - place), 0});
    return index;
}

} // namespace calotype
