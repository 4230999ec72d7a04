#pragma once

#include <QStringList>

namespace calotype {

class TiffFile;

// Throws if the picture's strips or tiles end in zeros that are no part of it. Where that is only likely, it returns
// a notice.
QStringList checkForZerosAtEnd(const TiffFile &file);

} // namespace calotype
