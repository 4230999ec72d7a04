#pragma once

#include "pipeline/metadata/exiv2_setup.h"

#include <QString>

#include <exiv2/image.hpp>

namespace calotype {

// Metadata that exiv2 cannot read or write never stops a photo from being opened or exported.
template <typename Function>
void attempt(Function function)
{
    try {
        function();
    } catch (const std::exception &) {
        return;
    }
}

inline const Exiv2::byte *exiv2Bytes(QByteArrayView bytes)
{
    return reinterpret_cast<const Exiv2::byte *>(bytes.data());
}

// Older cameras and programs write Latin-1.
QString exifText(const std::string &stored);

// A file with its metadata read, as far as that is sound. Throws if it is no file of a format that exiv2 knows.
std::unique_ptr<Exiv2::Image> withMetadata(const QString &path, const Exiv2Lock &lock);

} // namespace calotype
