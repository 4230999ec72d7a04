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

// Transfer characteristics, as ITU-T H.273 numbers them for HEIF and JPEG XL.
enum class Transfer { Gamma22 = 4, Gamma28 = 5, Linear = 8, Srgb = 13, Pq = 16, Cinema = 17, Hlg = 18 };

// For an RGB or grey source that is described by code points. PQ and HLG pixels become linear floats, in which
// diffuse white is 1. Any transfer that is not named above is taken as sRGB's, as browsers take video's.
void assignCodedProfile(Source &source, const Primaries &primaries, Transfer transfer);

// Fills in, from their neighbours, those samples of a float picture that stand for no light: NaN, infinity, and what
// is further below zero than noise or a colour outside the gamut can be. A blur would spread each into a blot, and one
// would be enough to spoil the maximum that tone mapping goes by.
void mendBrokenSamples(const Bitmap &pixels);

} // namespace calotype
