#pragma once

#include "pipeline/sidecar/preset.h"

// The user's own presets, which are the files of one folder. Errors are thrown, and name the file.
namespace calotype::user_presets {

// The nearest that a file can be called.
QString usableName(const QString &name);

void save(const Preset &preset, const QString &name);
// Under that name, with a number if it is taken. Returns the name.
QString add(const Preset &preset, const QString &wanted);
// Never in place of another.
void rename(const QString &name, const QString &newName);
void remove(const QString &name);
// As add(), under the file's name.
QString import(const QString &path);

} // namespace calotype::user_presets
