#pragma once

#include "pipeline/io/source.h"

#include <QStringList>

namespace calotype {

// The channels that hold a render's albedo, normal and depth, in the order of Source::passes and empty where there is
// none. Those of the picture's own view layer come first; `picture` is a name such as "ViewLayer.Combined.R".
std::array<QString, Source::passChannels> findPasses(const QStringList &channels, const QString &picture);

} // namespace calotype
