#pragma once

#include <QString>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace calotype {

// Identifies a computation or the state of a file. Only caches store one, so it may change between versions.
using Hash = std::uint64_t;

// Fowler, Noll and Vo's FNV-1a.
inline Hash hashBytes(Hash hash, const void *data, std::size_t size)
{
    for (std::size_t index = 0; index < size; ++index)
        hash = (hash ^ static_cast<const unsigned char *>(data)[index]) * 0x100000001b3;
    return hash;
}

template <typename Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
Hash hashOne(Hash hash, Number number)
{
    return hashBytes(hash, &number, sizeof number);
}

inline Hash hashOne(Hash hash, const QString &text)
{
    return hashBytes(hashOne(hash, text.size()), text.constData(), text.size() * sizeof(QChar));
}

template <typename... Parts>
Hash hashOf(const Parts &...parts)
{
    Hash hash = 0xcbf29ce484222325;
    ((hash = hashOne(hash, parts)), ...);
    return hash;
}

} // namespace calotype
