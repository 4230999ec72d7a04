#pragma once

namespace Exiv2 {
class ExifData;
class IptcData;
class XmpData;
} // namespace Exiv2

// The fields of EXIF and IPTC that say the same as one of XMP, paired as by the Metadata Working Group's guidelines.
// Programs differ in which they believe, so an export has the same in all.
namespace calotype {

class XmpPacket;
struct CaptureTime;

// IPTC, and of EXIF the copyright and Windows's title and keywords.
Exiv2::XmpData olderFieldsAsXmp(const Exiv2::ExifData &exif, const Exiv2::IptcData &iptc);
// EXIF's description and artist, which an export has no need to repeat in XMP.
XmpPacket exifCaptionAndCreator(const Exiv2::ExifData &exif);
// Each text that the packet has replaces its counterparts, and an empty one removes them. IPTC becomes UTF-8.
void storeInOlderFields(const XmpPacket &packet, Exiv2::ExifData &exif, Exiv2::IptcData &iptc);

void storeTime(const CaptureTime &time, Exiv2::ExifData &exif, Exiv2::IptcData &iptc, Exiv2::XmpData &xmp);
// If `sidecar` has a position. When that is another one, nothing is left of the old.
void storePosition(const Exiv2::XmpData &sidecar, Exiv2::ExifData &exif, Exiv2::XmpData &xmp);

} // namespace calotype
