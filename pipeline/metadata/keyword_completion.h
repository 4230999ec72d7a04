#pragma once

#include <QStringList>

namespace calotype {

// Sorted, each once, and with each parent as a keyword too.
QStringList withAllParents(const QStringList &keywords);

// Those of `known` that have a level with a word that starts as the last one typed does, under any parents that are
// typed before it. Those that end in that level come first. There are a few dozen at most.
QStringList completionsOf(const QString &typed, const QStringList &known);

} // namespace calotype
