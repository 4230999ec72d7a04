#pragma once

#include "pipeline/io/source.h"

class QIODevice;

// Each takes a whole file's bytes, which the result does not refer to, and throws an error that gives the cause.
namespace calotype {

Source readJpeg(const QByteArray &bytes);
Source readJpegWithGainMap(const QByteArray &bytes);
// Quicker, at a half, a quarter or an eighth of its size if that still has `longEdge`.
Source readJpegReduced(const QByteArray &bytes, int longEdge);
Source readPng(const QByteArray &bytes);
Source readExr(const QByteArray &bytes);
// The pixels for each inch that a file states, if it does.
QSizeF exrResolution(const QString &path);
Source readHeif(const QByteArray &bytes); // HEIC and AVIF.
Source readWebp(const QByteArray &bytes);
Source readJxl(const QByteArray &bytes);
Source readRadiance(const QByteArray &bytes);

// Most raws are TIFF files too.
Source readTiffOrRaw(const QByteArray &bytes);
// Holds the size of a TIFF or DNG to the limit, and reads only its directories.
void checkTiffSize(QIODevice &device);

// For a file that begins as a raw does.
Source readKnownRaw(const QByteArray &bytes);
// Empty if the file is no raw. LibRaw takes some plain TIFFs for raws, so it is also empty if the caller has found an
// ordinary picture, of `pictureSize`, that is too large to be the raw's thumbnail.
std::optional<Source> readRaw(const QByteArray &bytes, QSizeF pictureSize = {0, 0});
// Its colour alone, from a file that is not read in.
Sensor readRawSensor(const QString &path);

} // namespace calotype
