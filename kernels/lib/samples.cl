// As Sample in pipeline/core/bitmap.h.
enum { UInt8, UInt16, Float32 };
