#pragma once

namespace Exiv2 {
class ExifData;
class IptcData;
class XmpData;
} // namespace Exiv2

// Which of an original's metadata is still true of a picture developed from it.
namespace calotype {

struct Annotations;

Exiv2::ExifData lastingExif(const Exiv2::ExifData &original);
Exiv2::IptcData lastingIptc(const Exiv2::IptcData &original);
Exiv2::XmpData lastingXmp(const Exiv2::XmpData &original);
Exiv2::ExifData withoutMakerNote(const Exiv2::ExifData &exif);
// XMP must be UTF-8.
Exiv2::ExifData withUtf8Text(const Exiv2::ExifData &exif);
// Where an annotation has changed, the other fields that still say what it was.
void removeSuperseded(const Annotations &before, const Annotations &after, Exiv2::ExifData &exif, Exiv2::IptcData &iptc,
                      Exiv2::XmpData &xmp);
// Coordinates and the names of places. The maker note goes too, as it may hold either in any form.
void removeLocation(Exiv2::ExifData &exif, Exiv2::IptcData &iptc, Exiv2::XmpData &xmp);

} // namespace calotype
