#pragma once

#include "pipeline/metadata/xmp.h"

namespace calotype {

// Errors leave it to the caller to name the file.

// An absent file gives a packet with no properties.
XmpPacket readXmpFile(const QString &path);
// The file is replaced in one move, so it is always whole.
void writeXmpFile(const QString &path, const XmpPacket &packet);

} // namespace calotype
