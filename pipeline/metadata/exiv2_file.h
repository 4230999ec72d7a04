#pragma once

#include <QString>

#include <exiv2/image.hpp>

#include <mutex>

namespace calotype {

// Silences exiv2, and has it read Canon's CR3 and the other files of that kind. Any thread may call it.
void prepareExiv2();

// To be held while exiv2 reads any metadata, since all kinds may have XMP inside, and for as long as XMP entries are
// used. An entry names its namespace by a prefix, in one table for the whole process that each file writes to and that
// exiv2 does not guard. Each holder starts with exiv2's own prefixes only.
class Exiv2Lock {
public:
    Exiv2Lock();

private:
    std::scoped_lock<std::mutex> m_lock;
};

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
