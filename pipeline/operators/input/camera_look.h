#pragma once

#include "pipeline/develop/development.h"

// What is learnt from the preview that a camera has put in its raw.
namespace calotype {

// The stops that take the level which the camera's own preview shows as middle grey to 18%. Nothing if there is no
// such preview, or it has no tone near enough to grey.
std::optional<double> measureBaseline(const SourceInfo &source);

// The look that, at this baseline and with or without a phone's gain table, comes nearest to the preview. Nothing if
// there is none.
std::optional<CameraLook> fitCameraLook(const SourceInfo &source, double baseline, bool withGainTable);

QString toJson(CameraLook look);
CameraLook cameraLookFromJson(const QString &json); // Throws what is wrong with it.

} // namespace calotype
