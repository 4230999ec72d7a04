#pragma once

#include "pipeline/core/bitmap.h"

#include <jxl/types.h>

#include <array>

namespace calotype {

inline JxlPixelFormat jxlFormatOf(const Bitmap &pixels)
{
    constexpr std::array types{JXL_TYPE_UINT8, JXL_TYPE_UINT16, JXL_TYPE_FLOAT};
    return {std::uint32_t(pixels.channels()), types[int(pixels.sample())], JXL_NATIVE_ENDIAN, pixels.rowBytes()};
}

// From the first pixel to the last.
inline std::size_t jxlBytesOf(const Bitmap &pixels)
{
    return pixels.rowBytes() * (pixels.size().height() - 1) + pixels.pixelBytes() * pixels.size().width();
}

} // namespace calotype
