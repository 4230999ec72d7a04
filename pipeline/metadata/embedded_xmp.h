#pragma once

#include "pipeline/metadata/shooting.h"

#include <QByteArrayList>

namespace calotype {

// What a photo says about itself, as XMP packets: its EXIF and IPTC fields, its own XMP, and last the camera's time
// with what must outlast blanks in that XMP. A later one takes precedence. None if its metadata cannot be read.
QByteArrayList embeddedXmp(const QString &path);

// The packets and the shooting data, from one reading of the file.
struct OwnMetadata {
    Shooting shooting;
    QByteArrayList xmp;

    static OwnMetadata of(const QString &path);
};

} // namespace calotype
