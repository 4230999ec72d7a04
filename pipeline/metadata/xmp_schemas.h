#pragma once

#include "pipeline/metadata/xmp.h"

// The namespaces in which marks and descriptions are kept.
namespace calotype::schemas {

inline const XmpSchema basic{"xmp", "http://ns.adobe.com/xap/1.0/"};
inline const XmpSchema dublinCore{"dc", "http://purl.org/dc/elements/1.1/"};
inline const XmpSchema shooting{"exif", "http://ns.adobe.com/exif/1.0/"};
inline const XmpSchema photoshop{"photoshop", "http://ns.adobe.com/photoshop/1.0/"};
inline const XmpSchema dynamicMedia{"xmpDM", "http://ns.adobe.com/xmp/1.0/DynamicMedia/"};
inline const XmpSchema darktable{"darktable", "http://darktable.sf.net/"};
inline const XmpSchema digiKam{"digiKam", "http://www.digikam.org/ns/1.0/"};
inline const XmpSchema lightroom{"lr", "http://ns.adobe.com/lightroom/1.0/"};
// Our URIs end in a slash because exiv2, and so darktable and digiKam, would add one when they rewrite the file.
inline const XmpSchema edit{"calotype", "urn:calotype:xmp:1/"};
// Our notes of what the marks were at the last save, from which a later change by another program is told.
inline const XmpSchema markNotes{"calotypeMarks", "urn:calotype:marks:1/"};
inline const XmpSchema library{"calotypeLibrary", "urn:calotype:library:1/"};

} // namespace calotype::schemas
