#pragma once

#include <QStringList>

namespace calotype {

// What came of adding files to the user's presets.
struct PresetImport {
    QStringList names{};
    QStringList failures{};
    QStringList unmatched{}; // Lightroom's settings that have no equal here.

    // Calotype's presets and sidecars, Lightroom's, and folders of them with their sub-folders.
    static PresetImport of(const QStringList &paths);
};

} // namespace calotype
