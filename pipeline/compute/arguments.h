#pragma once

#include "pipeline/compute/image.h"

#include <type_traits>
#include <vector>

namespace calotype {

// A kernel's `local` array of this many bytes.
struct Local {
    std::size_t bytes = 0;
};

// A launch's arguments, by reference. An Image is the two that INPUT() or OUTPUT() declare; it may be null.
class Arguments {
public:
    struct Argument {
        const void *value = nullptr; // Null for local memory.
        std::size_t bytes = 0;
        const Buffer *buffer = nullptr;
    };

    template <typename... Values>
    explicit Arguments(const Values &...values)
    {
        (add(values), ...);
    }

    const std::vector<Argument> &list() const { return m_list; }

private:
    void add(const Buffer &buffer) { m_list.push_back({.buffer = &buffer}); }
    void add(const Local &local) { m_list.push_back({.bytes = local.bytes}); }
    void add(const Image &image)
    {
        add(image.buffer());
        add(image.layout());
    }

    template <typename Plain>
    void add(const Plain &value)
    {
        static_assert(std::is_trivially_copyable_v<Plain> && alignof(Plain) == 4,
                      "Kernels take floats, ints and structures of them: no double, bool or pointer");
        m_list.push_back({.value = &value, .bytes = sizeof value});
    }

    std::vector<Argument> m_list;
};

} // namespace calotype
