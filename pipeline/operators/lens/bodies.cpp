#include "pipeline/operators/lens/bodies.h"

#include "pipeline/metadata/shooting.h"
#include "pipeline/metadata/shooting_exif.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace calotype::lens {
namespace {

struct Family {
    const char *name; // A pattern for the maker and the model, with a space between.
    double cropFactor;
    const char *mount;
};

// The first that matches counts. One without a crop factor has sensors of both sizes.
constexpr std::array families{
    Family{R"(Canon EOS R(7|\d0+)(?!\d))", 1.6, "Canon RF"},
    Family{R"(Canon EOS R([13568P](?!\d)|$))", 1, "Canon RF"},
    Family{R"(Canon EOS R\d)", 0, "Canon RF"},
    Family{R"(Canon EOS M\d)", 1.613, "Canon EF-M"},
    Family{R"(NIKON Z ?(fc|\d0))", 1.53, "Nikon Z"},
    Family{R"(NIKON Z ?[5-9fR])", 1, "Nikon Z"},
    Family{R"(SONY (ILCE-\d{4}|ZV-E10|ILME-FX30))", 1.534, "Sony E"},
    Family{R"(SONY (ILCE-[179]|ZV-E1|ILME-FX\d))", 1, "Sony E"},
    Family{R"(FUJIFILM GFX ?\d+(?!\d|RF))", 0.79, "Fujifilm G"},
    Family{R"(FUJIFILM X-(A|E|H|M|Pro|S|T)\d)", 1.529, "Fujifilm X"},
    Family{R"(^(OM Digital|OLYMPUS).* (OM-\d|E-M\d|E-P))", 2, "Micro 4/3 System"},
    Family{R"(Panasonic DC-B?G)", 2, "Micro 4/3 System"},
    Family{R"(Panasonic DC-B?S\d|LEICA SL\d|SIGMA (fp|BF))", 1, "Leica L"},
    Family{R"(PENTAX K-1\b)", 1, "Pentax KAF2"},
    Family{R"(PENTAX K)", 1.53, "Pentax KAF2"},
};

// From how many of the picture's pixels there are to an inch of the sensor. A program that scales or crops a picture
// seldom keeps that true, so it is the last resort.
double cropFactorOfFocalPlane(const ExifFile &file)
{
    constexpr double fullFrameDiagonal = 43.27;
    const double unit = file.number("Exif.Photo.FocalPlaneResolutionUnit");
    const double millimetres = unit == 3 ? 10 : unit == 4 ? 1 : 25.4;
    const double pixels =
        std::hypot(file.number("Exif.Photo.PixelXDimension"), file.number("Exif.Photo.PixelYDimension"));
    const double factor = fullFrameDiagonal * file.number("Exif.Photo.FocalPlaneXResolution") / (pixels * millimetres);
    return factor > 0.6 && factor < 3 ? factor : 0;
}

} // namespace

Body Body::of(const Shooting &shooting, const ExifFile &file)
{
    Body body;
    for (const Family &family : families) {
        const QRegularExpression name(QString::fromLatin1(family.name), QRegularExpression::CaseInsensitiveOption);
        if (name.match(shooting.maker + ' ' + shooting.camera).hasMatch()) {
            body = {family.cropFactor, family.mount};
            break;
        }
    }
    if (body.cropFactor == 0 && shooting.focalLength > 0)
        body.cropFactor = shooting.equivalent / shooting.focalLength;
    if (body.cropFactor == 0)
        body.cropFactor = cropFactorOfFocalPlane(file);
    return body;
}

} // namespace calotype::lens
