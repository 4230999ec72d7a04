#pragma once

#include "pipeline/export/export_settings.h"

// Export settings that have a name: the built-in ones, and the user's own, each an INI file in the data folder.
namespace calotype::savedSettings {

// The built-in ones first. One of the user's takes the place of a built-in one with its key.
std::vector<Option> list();
bool isUsers(const QString &name);

// By a key of list(), or the path of a file. An unknown one throws a usage error that lists the nearest, as does
// an unknown key.
ExportSettings load(const QString &nameOrPath);
// Whether those are what it loads. False if it cannot.
bool holds(const QString &name, const ExportSettings &settings);
// A batch for `settings`, and one for each of the named ones that differs. Throws a usage error if any is wrong, or two
// would write the same files.
std::vector<Batch> batchesFor(const ExportSettings &settings, const QStringList &others);
// Both throw if they cannot.
void save(const QString &name, const ExportSettings &settings);
void remove(const QString &name);

} // namespace calotype::savedSettings
