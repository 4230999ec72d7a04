#pragma once

#include "pipeline/io/encoder.h"
#include "pipeline/io/formats/hdr_metadata.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"

// Small files with gain maps, which lead up to two stops above white.
namespace calotype::test {

inline HdrGainMap twoStopMap(const Bitmap &pixels)
{
    return {.pixels = pixels, .coding = {{0, 0, 0}, {2, 2, 2}, {1, 1, 1}, {0, 0, 0}, {0, 0, 0}}, .fullHeadroom = 2};
}

// With both ISO's description and Adobe's. `path` is written on the way.
inline QByteArray gainMapJpeg(const QString &path, QSize size = {16, 16}, QSize mapSize = {8, 8})
{
    const auto map = std::make_shared<const HdrGainMap>(twoStopMap(rampBitmap(mapSize, 3, Sample::UInt8)));
    encode(rampBitmap(size, 3, Sample::UInt8), path, {.metadata = KeptMetadata::None, .gainMap = map});
    return bytesIn(path);
}

inline QByteArray withoutIsoRecord(QByteArray jpeg)
{
    return jpeg.replace("urn:iso:std", "urn:xyz:std");
}

// A maker note whose two figures are in thousandths.
inline QByteArray appleMakerNote(quint32 range, quint32 gain)
{
    constexpr quint32 signedFraction = 10;
    QByteArray note("Apple iOS\0\0\1MM\0\2", 16);
    appendBigEndian(note, 4, {33U << 16 | signedFraction, 1, 44, 48U << 16 | signedFraction, 1, 52, 0});
    appendBigEndian(note, 4, {range, 1000, gain, 1000});
    return note;
}

} // namespace calotype::test
