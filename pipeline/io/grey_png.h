#pragma once

#include "pipeline/core/bitmap.h"

#include <QByteArray>

// PNG in memory, for pictures of one 8-bit channel that are not photos, such as masks.
namespace calotype {

// Any PNG, as grey on black. Throws if it is damaged or has more than `mostPixels`.
Bitmap readGreyPng(const QByteArray &png, qint64 mostPixels);
QByteArray writeGreyPng(const Bitmap &grey);

} // namespace calotype
