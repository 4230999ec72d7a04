#include "pipeline/io/library_versions.h"

#include <QRegularExpression>

#include <OpenEXRConfig.h>
#include <exiv2/version.hpp>
#include <jconfig.h>
#include <jxl/decode.h>
#include <lcms2.h>
#include <lensfun/lensfun.h>
#include <libheif/heif.h>
#include <libraw/libraw.h>
#include <png.h>
#include <tiffio.h>
#include <webp/decode.h>

namespace calotype {
namespace {

QString numberIn(const char *text)
{
    return QRegularExpression(R"(\d+(\.\d+)+)").match(QString::fromLatin1(text)).captured();
}

// From a number with three digits in that base.
QString dotted(unsigned number, unsigned base)
{
    return QString("%1.%2.%3").arg(number / base / base).arg(number / base % base).arg(number % base);
}

} // namespace

QStringList libraryVersions()
{
    const int lcms = cmsGetEncodedCMMversion();
    // Each is asked as the program runs, but for those that only their headers know.
    return {"LibRaw " + numberIn(libraw_version()),
            "libheif " + numberIn(heif_get_version()),
            "libjxl " + dotted(JxlDecoderVersion(), 1000),
            "libjpeg-turbo " + dotted(LIBJPEG_TURBO_VERSION_NUMBER, 1000),
            "libpng " + numberIn(png_get_libpng_ver(nullptr)),
            "libtiff " + numberIn(TIFFGetVersion()),
            "libwebp " + dotted(WebPGetDecoderVersion(), 256),
            "OpenEXR " + numberIn(OPENEXR_VERSION_STRING),
            "Exiv2 " + numberIn(Exiv2::version()),
            QString("Little CMS %1.%2").arg(lcms / 1000).arg(lcms % 1000 / 10),
            "Lensfun " + dotted(LF_VERSION >> 8, 256),
            "Qt " + numberIn(qVersion())};
}

} // namespace calotype
