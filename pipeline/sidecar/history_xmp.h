#pragma once

#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/record.h"

namespace calotype {

// Our own properties in XMP, as docs/sidecar.md gives them. Errors leave it to the caller to name the file.

// Nothing if the packet holds no history. Both throw if it is damaged or in a newer format.
std::optional<History> historyIn(const XmpPacket &packet);
std::vector<Snapshot> snapshotsIn(const XmpPacket &packet);

void storeHistory(XmpPacket &packet, const std::optional<History> &history);
void storeSnapshots(XmpPacket &packet, const std::vector<Snapshot> &snapshots);

} // namespace calotype
