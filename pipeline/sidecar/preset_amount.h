#pragma once

#include "pipeline/edit/settings.h"

namespace calotype {

// `amount` of the way from a tool's settings to those that a preset gives it, or beyond them if that is over 1. Both
// must have all their values. What has no half-way, such as a film or a crop, is the preset's.
Settings withAmount(const Settings &before, Settings after, double amount);

} // namespace calotype
