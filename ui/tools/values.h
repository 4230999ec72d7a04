#pragma once

#include "pipeline/edit/settings.h"

// Between an operator's settings and the numbers that its controls and handles work with.
namespace calotype {

// Such settings have not been checked and are not rendered. Any of their values may be text.
bool isFromNewerVersion(const Settings &settings);

// Also from such settings: 0 for text that is no number.
double numberIn(const Settings &settings, const QString &key);

// The percentages and degrees that a handle asks for, made short and held within their parameters' ranges.
std::map<QString, Value> storable(const Instance &instance, const std::map<QString, double> &numbers);

} // namespace calotype
