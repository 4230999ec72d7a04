#pragma once

#include "pipeline/error.h"
#include "pipeline/io/source.h"

// What the formats' readers share. Their errors give only the cause: decode() adds the file's name.
namespace calotype {

Error cutOff();
Error damaged(const QString &detail);

// Throws if the size is empty or beyond the limit. To be called before anything of that size is allocated.
QSize checkedSize(qint64 width, qint64 height);

// Divides, in place, colours that are premultiplied by the last channel.
void unpremultiply(const Bitmap &pixels);

// Gives a source whose pixels are in `model` the embedded profile if that is sound and fits them, or else the
// default for such pixels. CMYK has no default, so those pixels become sRGB.
void assignProfile(Source &source, Profile::Model model, const QByteArray &embedded);

} // namespace calotype
