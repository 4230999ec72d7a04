#pragma once

#include "pipeline/colour/camera_profile.h"

#include <QString>

#include <memory>

namespace calotype {

// The profile in a DCP file. The last few are kept. Throws an error that names the file.
std::shared_ptr<const CameraProfile> readDcp(const QString &path);

// The profile in a DNG. Null for any other file, and if it has no more than colour matrices. Throws if it is unsound.
std::shared_ptr<const CameraProfile> profileInDng(const QByteArray &bytes);

} // namespace calotype
