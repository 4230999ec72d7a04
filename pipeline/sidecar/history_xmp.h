#pragma once

#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/record.h"

#include <QHash>

// Our own properties in XMP, as docs/reference/sidecar.md gives them: a record's history and snapshots. Errors leave it
// to the caller to name the file. `path` is the photo's or the sidecar's, from whose folder the files that an edit
// names are looked for; if it is empty, their paths are taken as they stand.
namespace calotype {

// With no annotations. Throws if it is damaged or in a newer format.
Record editsIn(const XmpPacket &packet, const QString &path);
// In the current format. The annotations are left alone. For each file that is about to be moved to a path,
// `movingFrom` has where it is now.
void storeEdits(XmpPacket &packet, const QString &path, const Record &record,
                const QHash<QString, QString> &movingFrom = {});

} // namespace calotype
