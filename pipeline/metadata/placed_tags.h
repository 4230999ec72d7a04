#pragma once

#include "pipeline/metadata/placement.h"

#include <QStringList>

namespace Exiv2 {
class XmpData;
}

// The XMP that speaks of places in the picture, and so must follow them into an export of `size` pixels.
namespace calotype {

// Google's Photo Sphere tags (GPano). They are removed if the export is no longer a part of such a panorama.
void movePanorama(Exiv2::XmpData &xmp, const Placement &placement, QSize size);

// Faces and other regions, as the Metadata Working Group, Microsoft, ACDSee and the IPTC write them. They are measured
// in the original as it is stored, which has this EXIF `orientation`. Those that are cropped away are removed.
void moveRegions(Exiv2::XmpData &xmp, const Placement &placement, QSize size, int orientation);
void removeRegionsNamed(Exiv2::XmpData &xmp, const QStringList &names);

} // namespace calotype
