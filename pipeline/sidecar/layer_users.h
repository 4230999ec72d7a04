#pragma once

#include <QStringList>

// Which edits use a photo as a layer, and so have to change when it is renamed. Those beside it can be looked through.
// For the others, the user's data folder has a note from when they were read or saved. A note may be out of date.
namespace calotype {

inline constexpr char layerOperator[] = "composite";

// Both are paths of files. It never fails.
void noteLayerUse(const QString &edit, const QString &layer);

// The other folders in which an edit or a preset has had a layer from `folder`.
QStringList foldersWithLayersFrom(const QString &folder);

} // namespace calotype
