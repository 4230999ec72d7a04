#pragma once

#include <QByteArray>
#include <QSize>
#include <QString>

#include <memory>

namespace calotype {

// What EXIF says about how to show the pixels.
struct ExifHints {
    int orientation = 1;
    bool adobeRgb = false; // By the cameras' convention (DCF), in place of a profile.

    // From EXIF's TIFF structure. If that is damaged, the defaults.
    static ExifHints of(QByteArrayView exif);
};

// The metadata of an export: what is still true of the original's, and what describes the new file.
class Metadata {
public:
    static constexpr int dotsPerInch = 300; // The formats require a figure, and print shops expect this one.

    // `original` may be empty, or a file whose metadata cannot be read: nothing is carried over then.
    Metadata(const QString &original, QSize size, bool srgb);
    ~Metadata();
    Q_DISABLE_COPY_MOVE(Metadata)

    // Each is empty if there is nothing to write, and leaves out the largest entries until it fits.
    QByteArray exif(qsizetype mostBytes) const; // A TIFF structure. The maker note is the first to go.
    QByteArray xmp(qsizetype mostBytes) const;
    QByteArray iptcResource(qsizetype mostBytes) const; // As a Photoshop image resource.

    // A whole TIFF file, with all three put in.
    QByteArray addedToTiff(const QByteArray &tiff) const;

private:
    struct Data;
    std::unique_ptr<Data> m_data;
};

} // namespace calotype
