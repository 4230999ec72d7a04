#pragma once

#include <QByteArray>
#include <QString>

namespace calotype {

// A JPEG XL file's metadata, compressed or not. What is absent or damaged is empty, as is all for another kind of file.
struct JxlBoxes {
    QByteArray exif; // A TIFF structure.
    QByteArray xmp;

    static JxlBoxes of(const QString &path);
};

} // namespace calotype
