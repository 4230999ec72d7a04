#pragma once

#include "pipeline/sidecar/preset.h"

// Both say on standard error what has no equal here.
namespace calotype::cli {

// As Preset::named(), but the file may be Lightroom's.
Preset anyPresetNamed(const QString &nameOrPath);
// The steps to the photo's Lightroom edit. If it has none, there is a notice and no step.
std::vector<Step> lightroomSteps(const History &history, const SourceInfo &source);

} // namespace calotype::cli
