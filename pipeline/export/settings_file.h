#pragma once

#include "pipeline/export/export_settings.h"

// Export settings as an INI file that people also type. QSettings cannot read such a file: to it a quote swallows the
// lines that follow, a semicolon ends the value and a backslash changes the next letter, all without an error.
namespace calotype {

// A value is what stands after the first equals sign. An error gives the line.
ExportSettings readSettingsFile(const QString &path);
// The folder is made if need be.
void writeSettingsFile(const QString &path, const ExportSettings &settings);

} // namespace calotype
