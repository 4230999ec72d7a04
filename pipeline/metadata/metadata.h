#pragma once

#include "pipeline/metadata/annotations.h"
#include "pipeline/metadata/placement.h"

#include <QByteArray>
#include <QSize>
#include <QString>

#include <limits>
#include <memory>
#include <optional>

namespace calotype {

enum class KeptMetadata {
    All,
    AllButLocation, // Only known fields: no position, serial number, owner or face.
    None,
};

// What EXIF says about how to show the pixels.
struct ExifHints {
    int orientation = 1;
    bool adobeRgb = false; // By the cameras' convention (DCF), in place of a profile.

    // From EXIF's TIFF structure. If that is damaged, the defaults.
    static ExifHints of(QByteArrayView exif);
};

enum class Maker { Calotype, Camera, Unknown };

// What a picture file says of where it comes from. Another program's export of a camera's picture counts as a camera's.
Maker makerOf(const QString &path);

// The metadata of an export: what is still true of the original's, and what describes the new file.
class Metadata {
public:
    // In pixels for each inch. The formats require a figure, and print shops expect this one.
    static constexpr QSizeF usualResolution{300, 300};
    static constexpr qsizetype anySize = std::numeric_limits<qsizetype>::max();

    // The file that is being written.
    struct Output {
        QSize size;
        bool isSrgb = true;
        bool isGrey = false;
        bool isJpeg = false;
        Placement placement{};
        QSizeF resolution = usualResolution;
    };

    // `original` may be empty. `annotations` take the place of the original's own, and so do the captions, the time,
    // the position and the like in `sidecars`, of which a later one counts for more.
    // Nothing is carried over from an original whose metadata cannot be read.
    Metadata(const QString &original, KeptMetadata kept, const std::optional<Annotations> &annotations,
             const Output &output, const QStringList &sidecars = {});
    ~Metadata();
    Q_DISABLE_COPY_MOVE(Metadata)

    // Each is empty if there is nothing to write, and leaves out the largest entries until it fits.
    QByteArray exif(qsizetype mostBytes) const; // A TIFF structure. The maker note is the first to go.
    QByteArray xmp(qsizetype mostBytes) const;
    QByteArray iptcResource(qsizetype mostBytes) const; // As a Photoshop image resource.

    // XMP that holds the EXIF entries too, for a format that has no other place for them.
    QByteArray allAsXmp() const;

    // A whole TIFF file, with all three put in.
    QByteArray addedToTiff(const QByteArray &tiff) const;

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

} // namespace calotype
