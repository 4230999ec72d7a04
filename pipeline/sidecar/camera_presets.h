#pragma once

#include "pipeline/edit/history.h"

// The preset that a camera's photos start from. It is the first group of a new history, and is stored with that, so a
// photo that has an edit never depends on it.
namespace calotype::camera_presets {

// Raws are told from other files, or the JPEGs that are exported from them would get the preset a second time.
struct Camera {
    QString name{}; // Empty if the photo does not say.
    bool isRaw = false;

    static Camera of(const QString &path);
};

// Empty if it has none.
QString presetFor(const Camera &camera);
// An empty name is none. Throws if that cannot be stored, or the preset has to look at each photo.
void set(const Camera &camera, const QString &preset);
// Follows one of the user's presets to its new name, which is empty if it has been deleted.
void rename(const QString &preset, const QString &newName);

// The photo's default look, and its camera's preset. Throws if that or the table of cameras cannot be read.
History startFor(const Source &source);
// Throws if startFor() would.
void check(const QString &path);
// How many of the history's first steps are such a preset's.
int stepsIn(const History &history);
// The preset's name, if that is what this group of a history is.
std::optional<QString> nameIn(const QString &group);

// Each changes when the preset of this photo's camera does, or that of any camera. It is 0 while there is none.
Hash versionFor(const QString &path);
Hash version();

} // namespace calotype::camera_presets
