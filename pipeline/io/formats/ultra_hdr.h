#pragma once

#include "pipeline/io/hdr_gain_map.h"

#include <string_view>

// A JPEG whose gain map follows it as a second JPEG, listed in a Multi-Picture Format index (CIPA DC-007). Ultra HDR,
// Adobe, Apple and ISO 21496-1 all do that, and differ in how they describe the map.
namespace calotype {

// What the segments begin with: the first in APP1, and the others in APP2.
inline constexpr std::string_view jpegXmpHeader{"http://ns.adobe.com/xap/1.0/\0", 29};
inline constexpr std::string_view jpegIsoHeader{"urn:iso:std:iso:ts:21496:-1\0", 28};
inline constexpr std::string_view jpegMpfHeader{"MPF\0", 4};

// Nothing if the file has none. Throws if it is damaged, or the file says that it has one and has not.
std::optional<HdrGainMap> gainMapInJpeg(const QByteArray &bytes, QSize base);

// The index of the two pictures, which is always of one length. `place` is its own in the file.
QByteArray multiPictureIndex(qsizetype place, qsizetype baseBytes, qsizetype mapBytes);

} // namespace calotype
