#pragma once

#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/record.h"

#include <QHash>

// The LUTs, profiles and layers that an edit names, and the sidecar's list `files`, by which they are found again.
// `path` is the photo's or the sidecar's.
namespace calotype {

// Null unless the parameter names a file.
const Parameter *fileParameter(const Instance &instance, const QString &key);

// As absolute paths.
QStringList filesOf(const Edit &edit, const QString &path);

// `movingFrom` is as for storeEdits().
XmpValue filesToXmp(const Record &record, const XmpValue &old, const QString &path,
                    const QHash<QString, QString> &movingFrom);
// For each stored path whose file is now elsewhere, the one to use. None if `path` is empty.
std::map<QString, QString> movedFiles(const XmpValue &files, const QString &path);

// So that the edit is found when one of its layers is moved.
void noteLayers(const Record &record, const QString &path);

} // namespace calotype
