#pragma once

#include "pipeline/metadata/xmp.h"

namespace calotype::lightroom {

// The table of an .lrtemplate file, as XMP would hold it. The file is a Lua program, but only one assignment of plain
// values is understood, and nothing is run. Throws an error that gives the line.
XmpValue readTemplate(const QByteArray &bytes);

} // namespace calotype::lightroom
