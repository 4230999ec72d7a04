#include "pipeline/metadata/embedded_xmp.h"

#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/metadata_filter.h"
#include "pipeline/metadata/shooting_exif.h"

#include <exiv2/convert.hpp>

namespace calotype {
namespace {

QByteArrayList packetsOf(Exiv2::Image &image)
{
    Exiv2::ExifData rights;
    const Exiv2::ExifData &exif = image.exifData();
    if (const auto found = exif.findKey(Exiv2::ExifKey("Exif.Image.Copyright")); found != exif.end())
        rights.add(*found);
    Exiv2::XmpData older;
    Exiv2::copyExifToXmp(withUtf8Text(rights), older);
    Exiv2::copyIptcToXmp(image.iptcData(), older);
    std::string converted;
    Exiv2::XmpParser::encode(converted, older);
    // Some programs end the packet with a zero.
    return {QByteArray::fromStdString(converted), QByteArray(image.xmpPacket().c_str())};
}

// Null if it cannot be read.
std::unique_ptr<Exiv2::Image> read(const QString &path, QByteArrayList &packets)
{
    std::unique_ptr<Exiv2::Image> image;
    attempt([&] {
        const Exiv2Lock lock;
        image = withMetadata(path, lock);
        packets = packetsOf(*image);
    });
    return image;
}

} // namespace

QByteArrayList embeddedXmp(const QString &path)
{
    QByteArrayList packets;
    read(path, packets);
    return packets;
}

OwnMetadata OwnMetadata::of(const QString &path)
{
    OwnMetadata own;
    if (auto image = read(path, own.xmp))
        attempt([&] { own.shooting = Shooting::of(ExifFile(std::move(image))); });
    return own;
}

} // namespace calotype
