#pragma once

// The headers in this folder are compiled twice: as C++ in the namespace calotype::kernels, and as OpenCL C. They hold
// the structures and constants that the host hands to kernels. A member is a float or an int, or made of those.
//
//     SHARED_ARRAY(float, gain, 3);    float gain[3], which is a std::array on the host
//     float gamma HOST_DEFAULT(1);     a default that only the host knows
//     SHARED_INT(RADIUS, 3);           a constant

// clang-format off
#ifdef __cplusplus
#include <array>
#define BEGIN_SHARED namespace calotype::kernels {
#define END_SHARED }
#define SHARED_ARRAY(type, name, count) std::array<type, count> name
#define HOST_DEFAULT(value) = value
#define SHARED_INT(name, value) inline constexpr int name = value
#else
#define BEGIN_SHARED
#define END_SHARED
#define SHARED_ARRAY(type, name, count) type name[count]
#define HOST_DEFAULT(value)
#define SHARED_INT(name, value) enum { name = value }
#endif
// clang-format on

BEGIN_SHARED

typedef SHARED_ARRAY(float, Floats3, 3);

// Where an image lies in its raster and in its buffer. Offsets and strides count floats.
typedef struct ImageLayout {
    int x, y, width, height, offset, stride, planeStride, planes;
} ImageLayout;

typedef struct Matrix {
    SHARED_ARRAY(float, m, 9); // Row by row, as Matrix3::floats() gives them.
} Matrix;

// The ICC's parametric curve from an encoded value to a linear one: (a x + b)^gamma from x = d up, and c x below.
typedef struct ToneCurve {
    float gamma HOST_DEFAULT(1);
    float a HOST_DEFAULT(1);
    float b HOST_DEFAULT(0);
    float c HOST_DEFAULT(1);
    float d HOST_DEFAULT(0);

#ifdef __cplusplus // Defined in pipeline/colour.
    float linear(float value) const;
    float encoded(float value) const;
    bool operator==(const ToneCurve &) const = default;
#endif
} ToneCurve;

END_SHARED
