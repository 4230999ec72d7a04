#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/core/error.h"
#include "pipeline/io/source.h"

// What the formats' readers share. Their errors give only the cause: decode() adds the file's name.
namespace calotype {

Error cutOff();
Error damaged(const QString &detail);
Error unknownRaw();
// For SourceInfo::notices.
QString decoderErrorsNotice(int count);

// Some programs give a copy its full length first. If they are interrupted, the rest of it is zeros.
Error endsInZeros();
qsizetype zerosAtEnd(QByteArrayView bytes);

class TooManyPixels : public Error {
public:
    using Error::Error;
};

// Throws if the size is empty, and TooManyPixels if it is beyond the limit. To be called before anything of that size
// is allocated.
QSize checkedSize(qint64 width, qint64 height);

// Divides, in place, colours that are premultiplied by the last channel.
void unpremultiply(const Bitmap &pixels);

// Gives a source whose pixels are in `model` the embedded profile if that is sound and fits them, or else the
// default for such pixels. CMYK has no default, so those pixels become sRGB.
void assignProfile(Source &source, Profile::Model model, const QByteArray &embedded);

// Fills in, from their neighbours, those samples of a float picture that stand for no light: NaN, infinity, and what
// is further below zero than noise or a colour outside the gamut can be. A blur would spread each into a blot, and one
// would be enough to spoil the maximum that tone mapping goes by.
void mendBrokenSamples(const Bitmap &pixels);

} // namespace calotype
