#pragma once

// Photos well above the preview's size, which are made at test time since they are too large to store, and the digest
// that stands for a rendering of one. Stored files depend on every number here, so none of them may change.

#include "pipeline/io/encoder.h"
#include "tests/support/make_dng.h"

#include <algorithm>

namespace calotype::test::large {

// No side is a multiple of a tile, a cell or the preview's edge.
constexpr QSize rawSize(2410, 1606);
constexpr QSize pictureSize(1203, 1811);
constexpr int white = 8192;

using Levels = std::array<int, 3>;

// From 0 to `count` - 1.
inline int scrambled(int x, int y, int seed, int count)
{
    quint32 bits = quint32(x) * 0x9e3779b1U + quint32(y) * 0x85ebca77U + quint32(seed) * 0xc2b2ae3dU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 12) * 0x297a2d39U;
    return int((bits ^ bits >> 15) % quint32(count));
}

inline int zigzag(int position, int height)
{
    return std::abs(position % (2 * height) - height);
}

// A clouded sky over slanted fields of colour that span six stops and fade into haze, with stripes, lamps that clip
// and noise. It takes only integers, so that every compiler and processor makes the same.
inline Levels sceneAt(int x, int y)
{
    const int depth = y - 330 - zigzag(x, 370) / 3 - zigzag(x, 53) / 2;
    const int column = (x + y / 5) / 131;
    const int row = (y + x / 9) / 97;
    const int cloud = zigzag(x + 3 * y, 410) * zigzag(x + 7 * (2000 - y), 630) / 90;
    const int lampX = x % 301 - 150;
    const int lampY = y % 263 - 131;
    const int lampRadius = scrambled(x / 301, y / 263, 0, 50) - 22;
    const bool isLamp = lampRadius > 0 && lampX * lampX + lampY * lampY < lampRadius * lampRadius;

    Levels levels{};
    for (int channel = 0; channel < 3; ++channel) {
        int level = 1100 + 900 * channel + 2 * y + cloud;
        if (depth > 0) {
            const int field = (60 + scrambled(column, row, 1 + channel, 200)) * 20 >> scrambled(column, row, 4, 6);
            const int stripes = zigzag(x + (row % 3) * y, 2 + column % 7) * 60 / (2 + column % 7);
            const int haze = std::max(0, 500 - depth);
            level = field * (140 + stripes + scrambled(x / 7, y / 5, 5, 40)) / 200 + haze * (2 + channel) / 2;
        }
        if (isLamp)
            level = 3 * white - channel * white * (x / 301 % 2);
        const int spread = 12 + level / 24;
        const int noise = scrambled(x, y, 6 + channel, spread) - scrambled(x, y, 9 + channel, spread);
        levels[channel] = std::max(0, level + noise);
    }
    return levels;
}

// The range and the neutral are exact in binary, so the writer's arithmetic is exact too.
inline void writeRaw(const QString &path, int orientation)
{
    const auto light = [](int x, int y) {
        const Levels levels = sceneAt(x, y);
        return Vector3{double(levels[0]) / white, double(levels[1]) / white, double(levels[2]) / white};
    };
    writeDng(
        path, rawSize, light,
        {.black = {512, 512, 512, 512}, .white = 512 + white, .neutral = {0.5, 1, 0.625}, .orientation = orientation});
}

// An 8-bit PNG, which turns partly clear towards its bottom.
inline void writePicture(const QString &path)
{
    const Bitmap pixels(pictureSize, 4, Sample::UInt8);
    for (int y = 0; y < pictureSize.height(); ++y) {
        quint8 *sample = pixels.row<quint8>(y);
        for (int x = 0; x < pictureSize.width(); ++x) {
            for (const int level : sceneAt(x, y))
                *sample++ = quint8(std::min(255, 320 * level / (level + 2000)));
            *sample++ = quint8(255 - std::clamp(y - 1400 - zigzag(x, 150), 0, 160));
        }
    }
    encode(pixels, path, {.format = "png"});
}

// A digest has 16-bit samples, and two parts side by side:
// - The means of blocks that cover the picture. They average rounding away, so a faint but wide change shows.
// - Patches at 100%, from corner to corner, for noise and sharpness.
// Below them is a row whose first two samples are the picture's width and height.
constexpr QSize digestPart(78, 54);
constexpr int patchSide = 6;
constexpr QRect meansInDigest({0, 0}, digestPart);
constexpr QRect patchesInDigest({digestPart.width(), 0}, digestPart);

inline QSize sizeInDigest(const Bitmap &digest)
{
    const quint16 *last = digest.row<quint16>(digestPart.height());
    return {last[0], last[1]};
}

inline Bitmap digestOf(const Bitmap &picture)
{
    const auto [width, height] = std::pair(picture.size().width(), picture.size().height());
    const auto [columns, rows] = std::pair(digestPart.width(), digestPart.height());
    const int channels = picture.channels();
    const auto inPatch = [](int index, int count, int length) {
        return index / patchSide * (length - patchSide) / (count / patchSide - 1) + index % patchSide;
    };

    const Bitmap digest({2 * columns, rows + 1}, channels, Sample::UInt16);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QRect block(QPoint(column * width / columns, row * height / rows),
                              QPoint((column + 1) * width / columns - 1, (row + 1) * height / rows - 1));
            const qint64 count = qint64(block.width()) * block.height();
            for (int channel = 0; channel < channels; ++channel) {
                const auto at = [&](int x, int y) { return picture.row<quint16>(y)[x * channels + channel]; };
                qint64 sum = 0;
                for (int y = block.top(); y <= block.bottom(); ++y)
                    for (int x = block.left(); x <= block.right(); ++x)
                        sum += at(x, y);
                quint16 *out = digest.row<quint16>(row) + channel;
                out[column * channels] = quint16((sum + count / 2) / count);
                out[(columns + column) * channels] = at(inPatch(column, columns, width), inPatch(row, rows, height));
            }
        }
    }
    quint16 *last = digest.row<quint16>(rows);
    std::fill_n(last, 2 * columns * channels, 0);
    last[0] = quint16(width);
    last[1] = quint16(height);
    return digest;
}

} // namespace calotype::test::large
