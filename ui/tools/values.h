#pragma once

#include "pipeline/edit/settings.h"

// Between an operator's settings and what its controls and handles work with.
namespace calotype {

// "Light", or "Light 2".
QString titleOf(const Instance &instance);

// Settings from a newer version are not validated or rendered. Any of their values may be text.
bool isFromNewerVersion(const Settings &settings);

// Safe for those too: text that is not a number gives 0.
double numberIn(const Settings &settings, const QString &key);

// The percentages and degrees that a handle asks for, made short and held within their parameters' ranges.
std::map<QString, Value> storable(const Instance &instance, const std::map<QString, double> &numbers);

} // namespace calotype
