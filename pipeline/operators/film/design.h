#pragma once

#include "pipeline/operators/film/stock.h"

#include <QStringList>

namespace calotype::film {

// The built-in stocks, each described by a few figures in resources/film/ID.json. docs/internals/methods.md has the
// format.
QStringList designIds();

// Expands one into the tables of a measured stock.
Stock expandDesign(const QString &id);

} // namespace calotype::film
