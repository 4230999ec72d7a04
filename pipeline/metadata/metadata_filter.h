#pragma once

#include <QStringList>

namespace Exiv2 {
class ExifData;
class IptcData;
class XmpData;
class Xmpdatum;
} // namespace Exiv2

// Which of an original's metadata is still true of a picture developed from it.
namespace calotype {

// tifffile and ImageJ keep the array's dimensions in the description, and read the pixels by them.
bool isArrayLayout(const QString &description);

Exiv2::ExifData lastingExif(const Exiv2::ExifData &original);
Exiv2::IptcData lastingIptc(const Exiv2::IptcData &original);
Exiv2::XmpData lastingXmp(const Exiv2::XmpData &original);
Exiv2::ExifData withoutMakerNote(const Exiv2::ExifData &exif);
// XMP must be UTF-8.
Exiv2::ExifData withUtf8Text(const Exiv2::ExifData &exif);

// Leaves only what isKnownField() passes.
void removeUnknown(Exiv2::ExifData &exif, Exiv2::IptcData &iptc, Exiv2::XmpData &xmp);
// Lists and translated texts with nothing in them, of which readers warn.
void removeEmpty(Exiv2::XmpData &xmp);
// From the fields of programs that we do not know, where one is a whole item or a level of a path.
void removeStrayKeywords(Exiv2::XmpData &xmp, const QStringList &keywords);

// Removes the entries whose whole key matches a regular expression. For all three kinds.
template <typename Entries>
void removeKeys(Entries &entries, const char *pattern);
// Adds each property that `to` lacks, with all of its parts.
void addMissing(const Exiv2::XmpData &from, Exiv2::XmpData &to);
// Its text, its items or its translations.
QStringList textsOf(const Exiv2::Xmpdatum &entry);

} // namespace calotype
