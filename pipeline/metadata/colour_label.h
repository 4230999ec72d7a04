#pragma once

#include "pipeline/metadata/annotations.h"

#include <optional>

// The colour label, for which programs have fields of their own beside the standard one.
namespace calotype {

// Where the fields disagree, the one that was changed last counts. Nothing if the packet has none of them.
std::optional<ColourLabel> labelIn(const XmpPacket &packet);
// In the standard field, and in each program's own if that program has been at the packet.
void storeLabel(XmpPacket &packet, ColourLabel label);
// For our own sidecar, before it is saved: brings its fields in step, and notes the label, so that the field which
// another program changes later stands out.
void noteLabel(XmpPacket &packet);
bool hasLabelNote(const XmpPacket &packet);

} // namespace calotype
