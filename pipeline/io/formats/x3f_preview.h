#pragma once

#include <QByteArray>

class QIODevice;

namespace calotype {

// The JPEG in one of Sigma's X3F raws, which exiv2 does not know. Empty if it has none.
QByteArray x3fPreview(QIODevice &file);

} // namespace calotype
