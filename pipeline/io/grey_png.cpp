#include "pipeline/io/grey_png.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QScopeGuard>

#include <png.h>

namespace calotype {
namespace {

void require(int succeeded, const png_image &image)
{
    if (succeeded == 0)
        throw Error(Text::tr("it is not a sound PNG: %1").arg(QString::fromUtf8(image.message)));
}

} // namespace

Bitmap readGreyPng(const QByteArray &png, qint64 mostPixels)
{
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const auto release = qScopeGuard([&] { png_image_free(&image); });
    require(png_image_begin_read_from_memory(&image, png.constData(), png.size()), image);
    if (qint64(image.width) * image.height > mostPixels)
        throw Error(Text::tr("it is over the limit of %1 megapixels").arg(mostPixels / 1'000'000));

    image.format = PNG_FORMAT_GRAY;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // Or 16-bit values would be taken as linear, and changed.
    Bitmap grey({int(image.width), int(image.height)}, 1, Sample::UInt8);
    const png_color black{};
    require(png_image_finish_read(&image, &black, grey.row(0), int(grey.rowBytes()), nullptr), image);
    return grey;
}

QByteArray writeGreyPng(const Bitmap &grey)
{
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = grey.size().width();
    image.height = grey.size().height();
    image.format = PNG_FORMAT_GRAY;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    QByteArray png(qsizetype(size), Qt::Uninitialized);
    require(png_image_write_to_memory(&image, png.data(), &size, 0, grey.row(0), int(grey.rowBytes()), nullptr), image);
    return png.first(qsizetype(size));
}

} // namespace calotype
