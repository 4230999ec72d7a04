#pragma once

#include "pipeline/io/source.h"
#include "pipeline/metadata/xmp.h"

namespace calotype::lightroom {

// What Lightroom or Camera Raw has stored of an edit or a preset.
struct DevelopSettings {
    XmpValue values{}; // A structure, with Adobe's names. A look's own settings lie further down, in "Look".
    QString name{};    // A preset's own, if it has one.
    std::optional<Orientation> orientation{}; // From the stored pixels to the picture as Lightroom shows it.
    QSize size{};                             // Of the stored pixels, if the file gives it.

    // Each gives nothing if there are no settings, and throws if they cannot be read.

    // From XMP, or an .lrtemplate.
    static std::optional<DevelopSettings> parse(const QByteArray &bytes);
    // The same from a file, which its errors name.
    static std::optional<DevelopSettings> read(const QString &path);
    // From IMG_1.xmp, or else from inside the photo. Those that an export has in its pixels already do not count.
    static std::optional<DevelopSettings> ofPhoto(const QString &path);
};

} // namespace calotype::lightroom
