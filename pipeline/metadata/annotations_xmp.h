#pragma once

#include "pipeline/metadata/annotations.h"
#include "pipeline/metadata/xmp.h"

namespace calotype {

// `fallback`, with each annotation that the packet has in place of its own.
Annotations annotationsIn(const XmpPacket &packet, Annotations fallback = {});
// Touches only the fields that differ.
void storeAnnotations(XmpPacket &packet, const Annotations &before, const Annotations &after);

} // namespace calotype
