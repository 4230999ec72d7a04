#include "pipeline/core/text.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/formats/tiff_samples.h"
#include "pipeline/io/formats/tiff_zeros.h"
#include "pipeline/io/reading.h"

#include <algorithm>

namespace calotype {
namespace {

int photometricOf(const TiffFile &file)
{
    return file.field<quint16>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
}

QSize sizeOf(const TiffFile &file)
{
    return checkedSize(file.field<quint32>(TIFFTAG_IMAGEWIDTH), file.field<quint32>(TIFFTAG_IMAGELENGTH));
}

bool isDng(const TiffFile &file)
{
    const quint8 *version = nullptr;
    return file.handle() && TIFFGetField(file.handle(), TIFFTAG_DNGVERSION, &version);
}

// Moves to the first directory that is not a thumbnail. False if there is none, or if it is a raw's mosaic.
bool findPicture(const TiffFile &file)
{
    const bool canonRaw = file.bytes().mid(8, 3) == "CR\2";
    if (!file.handle() || canonRaw || isDng(file))
        return false;
    while (file.field<quint32>(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE)
        if (!TIFFReadDirectory(file.handle()))
            return false;
    return photometricOf(file) != PHOTOMETRIC_CFA && photometricOf(file) != photometricLinearRaw;
}

// Empty for the old and rare encodings that are left to libtiff's own conversion.
std::optional<Profile::Model> modelOf(const TiffFile &file)
{
    switch (photometricOf(file)) {
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK:
        return Profile::Model::Grey;
    case PHOTOMETRIC_PALETTE:
    case PHOTOMETRIC_RGB:
        return Profile::Model::Rgb;
    case PHOTOMETRIC_SEPARATED:
        return Profile::Model::Cmyk;
    case PHOTOMETRIC_CIELAB:
    case PHOTOMETRIC_ICCLAB:
        return Profile::Model::Lab;
    default:
        return {};
    }
}

Bitmap readAsRgba(const TiffFile &file, QSize size)
{
    Bitmap pixels(size, 4, Sample::UInt8);
    auto *packed = pixels.row<quint32>(0);
    // Asked for the file's own orientation, libtiff leaves the pixels as they are stored.
    const int orientation = file.field<quint16>(TIFFTAG_ORIENTATION);
    if (!TIFFReadRGBAImageOriented(file.handle(), size.width(), size.height(), packed, orientation, 1))
        throwTiffError(file);
    Bitmap rgb(size, 3, Sample::UInt8);
    rgb.forEachPixel([&packed](auto *pixel) {
        pixel[0] = TIFFGetR(*packed);
        pixel[1] = TIFFGetG(*packed);
        pixel[2] = TIFFGetB(*packed++);
    });
    return rgb;
}

Bitmap lookUpPalette(const TiffFile &file, const Bitmap &indices)
{
    std::array<const quint16 *, 3> maps{};
    auto &[red, green, blue] = maps;
    if (indices.sample() == Sample::Float32 || !TIFFGetField(file.handle(), TIFFTAG_COLORMAP, &red, &green, &blue))
        throw damaged(Text::tr("no palette"));
    const double last = (1 << std::min<int>(file.field<quint16>(TIFFTAG_BITSPERSAMPLE), 16)) - 1;
    Bitmap colours(indices.size(), indices.channels() + 2, Sample::UInt16);
    auto *out = colours.row<quint16>(0);
    indices.forEachPixel([&]<typename Value>(const Value *pixel) {
        for (const quint16 *map : maps)
            *out++ = map[qRound(pixel[0] * last / fullScale<Value>)];
        if (indices.channels() == 2)
            *out++ = qRound(pixel[1] * 65535.0 / fullScale<Value>);
    });
    return colours;
}

// TIFF's a* and b* are signed, in steps of 1 or 1/256; the ICC's run from -128 at zero to 127 at full scale.
void toIccLab(const Bitmap &pixels)
{
    pixels.forEachPixel([]<typename Value>(Value *pixel) {
        for (Value *axis : {pixel + 1, pixel + 2}) {
            if constexpr (std::is_integral_v<Value>) {
                constexpr double step = 256.0 / (fullScale<Value> + 1);
                const double value = std::make_signed_t<Value>(*axis) * step;
                *axis = Value(qRound(std::min((value + 128) / 255, 1.0) * fullScale<Value>));
            } else {
                *axis = (*axis + 128) / 255;
            }
        }
        if constexpr (!std::is_integral_v<Value>)
            pixel[0] /= 100;
    });
}

void readPixels(const TiffFile &file, QSize size, Profile::Model model, Source &source)
{
    const int photometric = photometricOf(file);
    const bool single = model == Profile::Model::Grey || photometric == PHOTOMETRIC_PALETTE;
    const int colours = single ? 1 : (model == Profile::Model::Cmyk ? 4 : 3);
    const int samples = file.field<quint16>(TIFFTAG_SAMPLESPERPIXEL);
    if (samples < colours)
        throw damaged(Text::tr("too few channels"));

    // An unspecified extra sample is a saved selection or a scanner's infrared, not transparency.
    quint16 extraCount = 0;
    const quint16 *extras = nullptr;
    TIFFGetField(file.handle(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    const int extra = extraCount > 0 && samples > colours ? extras[0] : EXTRASAMPLE_UNSPECIFIED;
    source.hasAlpha = extra != EXTRASAMPLE_UNSPECIFIED;
    source.pixels = readTiffSamples(file, size, colours + (source.hasAlpha ? 1 : 0));

    if (photometric == PHOTOMETRIC_PALETTE)
        source.pixels = lookUpPalette(file, source.pixels);
    else if (photometric == PHOTOMETRIC_CIELAB)
        toIccLab(source.pixels);
    if (extra == EXTRASAMPLE_ASSOCALPHA && model != Profile::Model::Lab)
        unpremultiply(source.pixels);
    if (photometric == PHOTOMETRIC_MINISWHITE)
        source.pixels.forEachPixel([]<typename Value>(Value *pixel) { *pixel = fullScale<Value> - *pixel; });
}

bool isLogLuv(const TiffFile &file)
{
    return photometricOf(file) == PHOTOMETRIC_LOGLUV || photometricOf(file) == PHOTOMETRIC_LOGL;
}

// Greg Ward's encoding of scene light, which libtiff turns into CIE XYZ, or Y alone. Its white is equal energy.
void readLogLuv(const TiffFile &file, QSize size, Source &source)
{
    const bool grey = photometricOf(file) == PHOTOMETRIC_LOGL;
    if (!TIFFSetField(file.handle(), TIFFTAG_SGILOGDATAFMT, SGILOGDATAFMT_FLOAT) ||
        file.field<quint16>(TIFFTAG_SAMPLESPERPIXEL) != (grey ? 1 : 3))
        throw Error(Text::tr("this kind of LogLuv TIFF is not supported"));
    source.pixels = readTiffSamples(file, size, grey ? 1 : 3);
    source.sceneReferred = true;
    source.profile = grey ? Profile::grey({}) : Profile::fromPrimaries(srgbPrimaries);
    Primaries primaries = srgbPrimaries;
    primaries.white = {1.0 / 3, 1.0 / 3};
    const Matrix3 toRgb = rgbToXyz(primaries).inverted();
    for (int y = 0; !grey && y < size.height(); ++y)
        for (float *pixel = source.pixels.row<float>(y), *end = pixel + 3LL * size.width(); pixel != end; pixel += 3)
            std::ranges::copy(toRgb * Vector3{pixel[0], pixel[1], pixel[2]}, pixel);
}

Source readTiff(const TiffFile &file, QSize size)
{
    TIFF *tiff = file.handle();
    const int compression = file.field<quint16>(TIFFTAG_COMPRESSION);
    if (!TIFFIsCODECConfigured(compression))
        throw Error(Text::tr("this TIFF's compression (%1) is not supported").arg(compression));

    Source source;
    const std::optional<Profile::Model> model = modelOf(file);
    if (isLogLuv(file))
        readLogLuv(file, size, source);
    else if (model)
        readPixels(file, size, *model, source);
    else
        source.pixels = readAsRgba(file, size);
    if (file.readPastEnd())
        throw cutOff();
    source.notices += checkForZerosAtEnd(file);

    quint32 iccSize = 0;
    const char *icc = nullptr;
    TIFFGetField(tiff, TIFFTAG_ICCPROFILE, &iccSize, &icc);
    if (!isLogLuv(file))
        assignProfile(source, model.value_or(Profile::Model::Rgb), {icc, iccSize});
    source.orientation = Orientation::fromExif(file.field<quint16>(TIFFTAG_ORIENTATION));
    return source;
}

} // namespace

void checkTiffSize(QIODevice &device)
{
    const TiffFile file(device, "r");
    if (isDng(file) ? goToRawDirectory(file) : findPicture(file))
        sizeOf(file);
}

Source readTiffOrRaw(const QByteArray &bytes)
{
    const TiffFile file(bytes, "r");
    // LibRaw would make up the tags that are lost. The makers' own formats stray too far from TIFF to be judged so.
    if (isDng(file) && file.readPastEnd())
        throw cutOff();
    if (findPicture(file)) {
        const QSize size = sizeOf(file);
        // The raws of some studio backs and early cameras do not mark their thumbnail as one.
        const std::optional<Source> raw = readRaw(bytes, size);
        return raw ? *raw : readTiff(file, size);
    }
    if (const std::optional<Source> raw = readRaw(bytes))
        return *raw;
    // Most programs put the directory last.
    if (!file.handle() && zerosAtEnd(bytes) >= 512)
        throw endsInZeros();
    throw file.readPastEnd() ? cutOff() : unknownRaw();
}

} // namespace calotype
