#include "pipeline/sidecar/lightroom/geometry.h"

#include "pipeline/core/error.h"
#include "pipeline/edit/mask.h"
#include "pipeline/io/overview.h"
#include "pipeline/metadata/shooting_exif.h"

#include <QFileInfo>
#include <QtMath>

namespace calotype::lightroom {
namespace {

QPointF turned(QPointF fractions, const Orientation &orientation)
{
    const QPointF mirrored(orientation.mirrorX ? 1 - fractions.x() : fractions.x(),
                           orientation.mirrorY ? 1 - fractions.y() : fractions.y());
    return orientation.transpose ? mirrored.transposed() : mirrored;
}

bool mirrors(const Orientation &orientation)
{
    return orientation.mirrorX != (orientation.mirrorY != orientation.transpose);
}

} // namespace

Geometry Geometry::of(const SourceInfo &source)
{
    Geometry geometry{source.overview->pixels, source.orientation};
    // libheif hands the pixels over upright.
    if (QStringList{"avif", "heic", "heif", "hif"}.contains(QFileInfo(source.path).suffix().toLower())) {
        failureOf([&] { geometry.orientation = Orientation::fromExif(ExifFile(source.path).orientation()); });
        geometry.stored = geometry.upright();
    }
    return geometry;
}

Geometry Geometry::statedIn(const DevelopSettings &settings)
{
    constexpr int longest = 100'000;
    const bool isKnown = !settings.size.isEmpty() && longEdge(settings.size) <= longest;
    return {isKnown ? settings.size : QSize(6000, 4000), settings.orientation.value_or(Orientation())};
}

QPointF Geometry::place(QPointF inStored) const
{
    return turned(inStored, orientation);
}

Box Geometry::box(QPointF first, QPointF second, double degrees) const
{
    const QPointF diagonal = inPixels(second - first, stored);
    const QPointF across(std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees)));
    const QSizeF size(std::abs(QPointF::dotProduct(diagonal, across)),
                      std::abs(QPointF::dotProduct(diagonal, {-across.y(), across.x()})));
    // A quarter turn more swaps the sides, and keeps the angle within what a crop allows.
    const double quarters = std::round(degrees / 90);
    const double angle = degrees - 90 * quarters;
    const bool swaps = orientation.transpose != (std::fmod(quarters, 2) != 0);
    return {inPixels(place((first + second) / 2), upright()), swaps ? size.transposed() : size,
            mirrors(orientation) ? -angle : angle};
}

crop::CropParameters Geometry::cropTo(const std::optional<Box> &kept, const Orientation &shown) const
{
    crop::CropParameters crop;
    crop.flipHorizontal = mirrors(orientation) != mirrors(shown);
    // No turn or flip leaves this point where it is.
    constexpr QPointF probe(0.125, 0.25);
    while (crop.turns < 3 && turned(place(probe), crop::Framing(crop, upright()).orientation()) != turned(probe, shown))
        ++crop.turns;
    if (!kept)
        return crop;

    crop.angle = float(crop.flipHorizontal ? kept->angle : -kept->angle);
    const crop::Framing framing(crop, upright());
    const QSizeF percent = framing.turnedSize() / 100;
    const QPointF centre = framing.toPlane(kept->centre);
    const QSizeF size = framing.orientation().transpose ? kept->size.transposed() : kept->size;
    crop.x = float(centre.x() / percent.width());
    crop.y = float(centre.y() / percent.height());
    crop.width = float(size.width() / percent.width());
    crop.height = float(size.height() / percent.height());
    return crop;
}

} // namespace calotype::lightroom
