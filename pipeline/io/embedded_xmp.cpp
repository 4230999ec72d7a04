#include "pipeline/io/embedded_xmp.h"

#include "pipeline/io/exiv2_setup.h"
#include "pipeline/io/metadata_filter.h"

#include <QFile>
#include <QFileInfo>

#include <exiv2/convert.hpp>
#include <exiv2/image.hpp>

namespace calotype {

QByteArrayList embeddedXmp(const QString &path)
{
    prepareExiv2();
    try {
        // Absolute, because exiv2 takes some relative paths for addresses.
        const auto image =
            Exiv2::ImageFactory::open(QFile::encodeName(QFileInfo(path).absoluteFilePath()).toStdString());
        image->readMetadata();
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
