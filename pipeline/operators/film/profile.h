#pragma once

#include "pipeline/operators/film/field.h"
#include "pipeline/operators/film/stock.h"

namespace calotype::film {

inline constexpr int curveLength = 256;

// A stock with only what a profile's `info` says of it.
Stock readInfo(const Field &info);

// A measured stock, in the format of Andrea Volpato's spektrafilm. Throws an error that names the faulty field.
Stock readProfile(const Field &file);

} // namespace calotype::film
