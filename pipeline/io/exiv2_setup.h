#pragma once

namespace calotype {

// To be called before any use of exiv2, from any thread. It silences the library, and starts its XMP toolkit once
// and with a lock, without which that is not safe to use from two threads.
void prepareExiv2();

} // namespace calotype
