#pragma once

#include "pipeline/io/source.h"

class LibRaw;

namespace calotype {

struct DngTags;

// A sensor with only its white balance and matrices filled in. One that has not three colours counts as balanced sRGB.
Sensor cameraColourOf(const LibRaw &raw, const DngTags &tags);

// Gives a decoded raw the camera profile in its file, and notices for what is missing of its colour.
void completeColour(Source &source, const QByteArray &bytes);

} // namespace calotype
