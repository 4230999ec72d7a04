#pragma once

#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/sidecar.h"

// For a file that has further properties beside its history, as a preset's has.
namespace calotype {

History readEditFile(const QString &path, const std::function<void(const XmpPacket &, const History &)> &readExtras);
void writeSidecar(const QString &path, const History &history, const std::function<void(XmpPacket &)> &storeExtras);

} // namespace calotype
