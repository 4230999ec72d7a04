#pragma once

#include <libheif/heif.h>

#include <array>
#include <memory>

namespace calotype {

inline constexpr std::array heifRgbChannels{heif_channel_R, heif_channel_G, heif_channel_B};

inline std::shared_ptr<heif_context> newHeifContext()
{
    [[maybe_unused]] static const heif_error once = heif_init(nullptr); // Left to itself, two threads could race to it.
    return {heif_context_alloc(), heif_context_free};
}

} // namespace calotype
