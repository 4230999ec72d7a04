#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/edit/xmp.h"

namespace calotype {

// The form of a history in XMP, as docs/sidecar.md gives it. Errors leave it to the caller to name the file.

// Nothing if the packet holds no history. Throws if it is damaged or in a newer format.
std::optional<History> historyIn(const XmpPacket &packet);
void storeHistory(XmpPacket &packet, const History &history);

} // namespace calotype
