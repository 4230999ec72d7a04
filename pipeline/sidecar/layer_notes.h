#pragma once

#include <QStringList>

// Notes in the user's data folder, by which an edit and its layer find each other when they are in different folders. A
// note may be out of date. All paths are those of real folders, with no links in them, and nothing here fails.
namespace calotype {

// An edit or a preset in `user` has been read or saved with a layer from `source`.
void noteLayerUse(const QString &user, const QString &source);
QStringList foldersWithLayersFrom(const QString &source);

// Photos go from one folder to the other.
void noteMove(const QString &from, const QString &to);
// The folder itself, those to which photos have gone from it, and so on from these.
QStringList foldersReachedFrom(const QString &folder);

} // namespace calotype
