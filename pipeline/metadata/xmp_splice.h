#pragma once

#include "pipeline/metadata/xmp.h"

namespace calotype {

// For a file that belongs to another program. `changed` was read from `original`, and has since had texts or arrays of
// texts set or removed. Returns `original` with those changes, and with every other byte as it was. Only a packet that
// is not in UTF-8, has no rdf:Description or has one of the properties twice is laid out anew.
QByteArray splicedXmp(const QByteArray &original, const XmpPacket &changed);

} // namespace calotype
