#pragma once

#include <string>

namespace calotype {

// Whether an export has this EXIF, IPTC or XMP entry by default, by exiv2's key. It is a list of what is known to tell
// no place and to identify no device or person but the author, since new devices keep inventing fields that do.
bool isKnownField(const std::string &key);

} // namespace calotype
