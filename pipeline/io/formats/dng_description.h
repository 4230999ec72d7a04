#pragma once

#include <QByteArray>

namespace calotype {

struct FloatDng;

// A TIFF file of linear samples, with the tags that make it a DNG. They are the inverse of what the readers take a
// Sensor from.
QByteArray describedAsDng(const QByteArray &tiff, const FloatDng &dng, int whiteLevel);

} // namespace calotype
