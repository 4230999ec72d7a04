#pragma once

#include "pipeline/library/photo_info.h"

#include <vector>

namespace calotype {

QString dateFormat();
// Empty if it is invalid.
QString timeText(const QDateTime &taken);

// As in "1/125 s · f/5.6 · ISO 200".
QString exposureText(const Shooting &shooting);

// Captions and their values, in the user's locale. A value that is not known is empty.
std::vector<std::pair<QString, QString>> factsAbout(const PhotoInfo &info);

} // namespace calotype
