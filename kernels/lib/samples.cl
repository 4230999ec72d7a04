// As Sample in pipeline/io/bitmap.h.
enum { UInt8, UInt16, Float32 };
