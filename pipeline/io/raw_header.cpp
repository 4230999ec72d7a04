#include "pipeline/io/raw_header.h"

#include "pipeline/core/text.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/formats/raw_colour.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/reading.h"

#include <QFile>

#include <libraw.h>

namespace calotype {

Sensor readRawHeader(const QString &path)
{
    const auto raw = std::make_unique<LibRaw>();
    if (const int status = raw->open_file(QFile::encodeName(path).constData()); status != LIBRAW_SUCCESS)
        throw Error(Text::tr("%1: %2").arg(path, damaged(QString::fromLatin1(LibRaw::strerror(status))).message()));
    QFile file(path);
    const bool hasTags = raw->imgdata.idata.dng_version && file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    return cameraColourOf(*raw, hasTags ? DngTags::of(TiffFile(file, "r")) : DngTags());
}

} // namespace calotype
