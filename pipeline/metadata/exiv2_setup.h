#pragma once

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

} // namespace calotype
