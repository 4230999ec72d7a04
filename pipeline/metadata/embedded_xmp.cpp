#include "pipeline/metadata/embedded_xmp.h"

#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/older_fields.h"
#include "pipeline/metadata/shooting_exif.h"

namespace calotype {
namespace {

QByteArrayList packetsOf(Exiv2::Image &image)
{
    std::string converted;
    Exiv2::XmpParser::encode(converted, olderFieldsAsXmp(image.exifData(), image.iptcData()));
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
