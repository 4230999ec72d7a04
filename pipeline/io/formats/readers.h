#pragma once

#include "pipeline/io/source.h"

// Each takes a whole file's bytes, which the result does not refer to, and throws an error that gives the cause.
namespace calotype {

Source readJpeg(const QByteArray &bytes);
Source readPng(const QByteArray &bytes);
Source readExr(const QByteArray &bytes);

// Most raws are TIFF files too.
Source readTiffOrRaw(const QByteArray &bytes);

// Empty if the file is no raw. LibRaw takes some plain TIFFs for raws: it is also empty if the raw data would be
// the ordinary picture that the caller has found at `pictureOffset`.
std::optional<Source> readRaw(const QByteArray &bytes, qint64 pictureOffset = -1);

} // namespace calotype
