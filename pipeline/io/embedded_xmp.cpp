#include "pipeline/io/embedded_xmp.h"

#include "pipeline/io/exiv2_file.h"
#include "pipeline/io/metadata_filter.h"

#include <exiv2/convert.hpp>

namespace calotype {

QByteArrayList embeddedXmp(const QString &path)
{
    try {
        const Exiv2Lock lock;
        const auto image = withMetadata(path, lock);
        Exiv2::ExifData rights;
        const Exiv2::ExifData &exif = image->exifData();
        if (const auto found = exif.findKey(Exiv2::ExifKey("Exif.Image.Copyright")); found != exif.end())
            rights.add(*found);
        Exiv2::XmpData older;
        Exiv2::copyExifToXmp(withUtf8Text(rights), older);
        Exiv2::copyIptcToXmp(image->iptcData(), older);
        std::string converted;
        Exiv2::XmpParser::encode(converted, older);
        // Some programs end the packet with a zero.
        return {QByteArray::fromStdString(converted), QByteArray(image->xmpPacket().c_str())};
    } catch (const std::exception &) {
        return {};
    }
}

} // namespace calotype
