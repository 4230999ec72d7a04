#pragma once

#include "pipeline/sidecar/preset.h"

namespace calotype::lightroom {

// One of Lightroom's presets, or one of its sidecars used as a preset.
struct ConvertedPreset {
    Preset preset;
    QString name; // Its title, or else its file's.
    QStringList unmatched;

    // Nothing if the file is Calotype's, or has none of Lightroom's settings. Throws an error that names it if it is
    // damaged, or if nothing in it has an equal here.
    static std::optional<ConvertedPreset> read(const QString &path);
};

} // namespace calotype::lightroom
