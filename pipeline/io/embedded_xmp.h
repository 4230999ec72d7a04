#pragma once

#include <QByteArrayList>

namespace calotype {

// What a photo says about itself, as XMP packets: its EXIF copyright and IPTC fields, and then its own XMP, which takes
// precedence. None if its metadata cannot be read.
QByteArrayList embeddedXmp(const QString &path);

} // namespace calotype
