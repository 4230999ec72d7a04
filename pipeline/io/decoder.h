#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// Reads a photo, whose format is told from its content. Throws an error that names the file and the cause.
SourcePointer decode(const QString &path);

// The usual endings of the files that decode() reads, in lower case and without the dot.
QStringList readableSuffixes();
// Those, and the endings of photos that it refuses. They are listed too, or a card might seem to be empty.
QStringList photoSuffixes();
// The raws among the readable ones.
QStringList rawSuffixes();

// A raw's colour, without reading its pixels. Throws an error that names the file.
Sensor readRawHeader(const QString &path);

} // namespace calotype
