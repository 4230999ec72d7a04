#pragma once

#include <QString>

#include <array>
#include <cstdio>

#include <jpeglib.h>

namespace calotype {

// What precedes the TIFF structure in an APP1 segment.
inline constexpr std::string_view jpegExifHeader{"Exif\0\0", 6};

inline QString jpegMessage(j_common_ptr codec)
{
    std::array<char, JMSG_LENGTH_MAX> text{};
    codec->err->format_message(codec, text.data());
    return QString::fromLatin1(text.data());
}

} // namespace calotype
