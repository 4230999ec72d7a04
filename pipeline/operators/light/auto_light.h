#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/io/source.h"

#include <stop_token>

namespace calotype {

class Engine;

// A value for each slider of the Light operator, from the picture as it reaches that operator in `edit`. So the
// present sliders make no difference. It renders, so keep it off the window's thread.
std::map<QString, Value> autoLight(Engine &engine, const SourcePointer &source, const Edit &edit,
                                   const std::stop_token &stop = {});
// The median tone there, in stops from middle grey.
double brightnessOf(Engine &engine, const SourcePointer &source, const Edit &edit, const std::stop_token &stop = {});

} // namespace calotype
