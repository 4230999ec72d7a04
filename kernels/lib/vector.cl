// A work-item computes LANES neighbouring pixels of a row: 8 on a processor, whose compiler does not reliably
// vectorise across work-items, and 1 on a GPU. Kernels are written once, over `floatv`.
//
// A comparison gives -1 for a vector and 1 for a scalar, so use it only as the condition of `?:`.
//
// The form for a processor subscripts vectors, which is an extension of Clang's. The form for a GPU must not.

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")

#if LANES == 1

typedef float floatv;
typedef int intv;
typedef uint uintv;
#define LANE_INDEX 0
#define toFloat convert_float
#define toInt convert_int // Towards zero.
#define asFloat as_float
#define asInt as_int
#define asUint as_uint
#define anyLane(condition) (condition)
// Builds a vector from EACH(0) to EACH(LANES - 1).
#define FROM_LANES(EACH) (EACH(0))
#define laneOf(vector, lane) (vector)

#else

typedef float8 floatv;
typedef int8 intv;
typedef uint8 uintv;
#define LANE_INDEX ((int8)(0, 1, 2, 3, 4, 5, 6, 7))
#define toFloat convert_float8
#define toInt convert_int8
#define asFloat as_float8
#define asInt as_int8
#define asUint as_uint8
#define anyLane(condition) any(condition)
#define FROM_LANES(EACH) ((floatv)(EACH(0), EACH(1), EACH(2), EACH(3), EACH(4), EACH(5), EACH(6), EACH(7)))
#define laneOf(vector, lane) ((vector)[lane])

#endif

typedef floatv __attribute__((aligned(4))) UnalignedFloats;

INLINE floatv loadFloats(global const float *first)
{
    return *(global const UnalignedFloats *)first;
}

INLINE void storeFloats(global float *first, floatv values)
{
    *(global UnalignedFloats *)first = values;
}

// Lanes past the end of a row hold anything, even NaN, so clamp an index after converting it to an integer.
INLINE floatv gather(global const float *table, intv index)
{
#define GATHERED(lane) table[laneOf(index, lane)]
    return FROM_LANES(GATHERED);
#undef GATHERED
}

// The built-in fmin and fmax take three instructions to treat NaN alike in either place. These give `b` for it.
INLINE floatv lesser(floatv a, floatv b)
{
    return a < b ? a : b;
}

INLINE floatv greater(floatv a, floatv b)
{
    return a > b ? a : b;
}

// NaN gives `low`.
INLINE floatv within(floatv value, floatv low, floatv high)
{
    return lesser(greater(value, low), high);
}

INLINE intv withinInt(intv value, int low, int high)
{
    return min(max(value, (intv)low), (intv)high);
}

// Stores even[0], odd[0], even[1], odd[1] and so on.
INLINE void storeInterleaved(global float *first, floatv even, floatv odd)
{
#if LANES == 1
    first[0] = even;
    first[1] = odd;
#else
    storeFloats(first, (floatv)(even.s0, odd.s0, even.s1, odd.s1, even.s2, odd.s2, even.s3, odd.s3));
    storeFloats(first + LANES, (floatv)(even.s4, odd.s4, even.s5, odd.s5, even.s6, odd.s6, even.s7, odd.s7));
#endif
}
