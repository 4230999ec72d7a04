#pragma once

#include "pipeline/io/decoder.h"
#include "tests/support/make_dng.h"

#include <QDir>

namespace calotype::test {

inline void writeGreyRaw(const QString &path, double grey)
{
    QDir().mkpath(QFileInfo(path).path());
    writeDng(path, {64, 48}, [=](int, int) { return Vector3{grey, grey, grey}; });
}

template <typename Type>
Type centreOf(const QString &path)
{
    const Bitmap pixels = decode(path)->pixels;
    return pixels.row<Type>(pixels.size().height() / 2)[pixels.size().width() / 2 * pixels.channels() + 1];
}

} // namespace calotype::test
