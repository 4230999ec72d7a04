#pragma once

#include "pipeline/edit/json_fields.h"
#include "pipeline/operators/film/stock.h"

namespace calotype::film {

inline constexpr int curveLength = 256;
inline constexpr Range anyFigure{-1000, 1000}; // For a number in a stock's file that has no narrower range.

// A profile, or a built-in design. Throws if it cannot be read, is too large or is not JSON.
JsonNode readStockFile(const QString &path);
// Identifies a stock's data. It is the same on every machine and for any layout of the file.
QString digestOf(const QJsonValue &value);

// A stock with only what a profile's `info` says of it.
Stock readInfo(const JsonNode &info);

// A measured stock, in the format of Andrea Volpato's spektrafilm. Throws an error that names the faulty field.
Stock readProfile(const JsonNode &file);

} // namespace calotype::film
