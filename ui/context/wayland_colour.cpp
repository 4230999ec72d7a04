#include "ui/context/wayland_colour.h"

#include <wayland-client.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace calotype {

bool compositorManagesColour()
{
    // A connection of our own, as Qt 6.4 does not lend its.
    wl_display *display = wl_display_connect(nullptr);
    if (!display)
        return false;
    const auto note = [](void *found, wl_registry *, std::uint32_t, const char *interface, std::uint32_t) {
        // The standard one, and its forerunners in Plasma 6.0 to 6.2.
        constexpr std::array<std::string_view, 3> names{"wp_color_manager_v", "xx_color_manager_v",
                                                        "frog_color_management"};
        *static_cast<bool *>(found) |= std::ranges::any_of(
            names, [&](std::string_view name) { return std::string_view(interface).starts_with(name); });
    };
    const wl_registry_listener listener{note, [](void *, wl_registry *, std::uint32_t) {}};
    bool found = false;
    wl_registry *registry = wl_display_get_registry(display);
    wl_registry_add_listener(registry, &listener, &found);
    wl_display_roundtrip(display);
    wl_registry_destroy(registry);
    wl_display_disconnect(display);
    return found;
}

} // namespace calotype
