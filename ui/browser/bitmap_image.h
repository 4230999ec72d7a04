#pragma once

#include "pipeline/core/bitmap.h"
#include "ui/widgets/theme.h"

#include <QImage>

namespace calotype {

// Shares the pixels of an 8-bit RGB or RGBA bitmap, and keeps them alive. A null bitmap gives a null image.
inline QImage imageOf(const Bitmap &bitmap)
{
    if (bitmap.isNull())
        return {};
    return {bitmap.row<const uchar>(0),
            bitmap.size().width(),
            bitmap.size().height(),
            qsizetype(bitmap.rowBytes()),
            bitmap.channels() == 3 ? QImage::Format_RGB888 : QImage::Format_RGBA8888,
            [](void *owner) { delete static_cast<Bitmap *>(owner); },
            new Bitmap(bitmap)};
}

// What a canvas shows until a photo has been rendered. Without a preview, it is blank.
inline QImage placeholderImage(const Bitmap &preview)
{
    if (!preview.isNull())
        return imageOf(preview);
    QImage blank(3, 2, QImage::Format_RGB32);
    blank.fill(theme::surround);
    return blank;
}

} // namespace calotype
