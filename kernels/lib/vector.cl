// A work-item computes LANES neighbouring pixels of a row: 8 or 16 on a processor, whose compiler does not reliably
// vectorise across work-items, and 1 on a GPU. Kernels are written once, over `floatv`.
//
// A comparison gives -1 for a vector and 1 for a scalar, so use it only as the condition of `?:`.
//
// The form for a processor subscripts vectors, which is an extension of Clang's. The form for a GPU must not.

// Mesa inlines everything itself. If LLVM has done it first, 25.0 loses changes that a loop makes to a structure.
// But 22.3, which has Clang 15, crashes without that.
#if defined(RUSTICL) && __clang_major__ > 15
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("nounroll")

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

#define JOINED(first, second) first##second
#define JOIN(first, second) JOINED(first, second)
#define WIDE(name) JOIN(name, LANES) // WIDE(float) is float8 or float16.

typedef WIDE(float) floatv;
typedef WIDE(int) intv;
typedef WIDE(uint) uintv;
#define toFloat WIDE(convert_float)
#define toInt WIDE(convert_int)
#define asFloat WIDE(as_float)
#define asInt WIDE(as_int)
#define asUint WIDE(as_uint)
// PoCL's any() takes the vector apart, with a branch for each pair of lanes.
#if __clang_major__ >= 14
#define anyLane(condition) (__builtin_reduce_or(condition) < 0)
#else
#define anyLane(condition) any(condition)
#endif
#if LANES == 8
#define LANE_INDEX ((intv)(0, 1, 2, 3, 4, 5, 6, 7))
#define FROM_LANES(EACH) ((floatv)(EACH(0), EACH(1), EACH(2), EACH(3), EACH(4), EACH(5), EACH(6), EACH(7)))
#else
#define LANE_INDEX ((intv)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
#define FROM_LANES(EACH)                                                                                               \
    ((floatv)(EACH(0), EACH(1), EACH(2), EACH(3), EACH(4), EACH(5), EACH(6), EACH(7), EACH(8), EACH(9), EACH(10),      \
              EACH(11), EACH(12), EACH(13), EACH(14), EACH(15)))
#endif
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

// Of the lanes of `first` and then `second`: those at even places, and those at odd ones.
INLINE floatv evenLanes(floatv first, floatv second)
{
#if LANES == 1
    return first;
#else
    return (floatv)(first.even, second.even);
#endif
}

INLINE floatv oddLanes(floatv first, floatv second)
{
#if LANES == 1
    return second;
#else
    return (floatv)(first.odd, second.odd);
#endif
}

// Of the same, those from the place `start` on, which must be a constant from 0 to LANES.
INLINE floatv lanesFrom(floatv first, floatv second, int start)
{
#define SHIFTED(lane)                                                                                                  \
    (start + lane < LANES ? laneOf(first, (start + lane) % LANES) : laneOf(second, (start + lane) % LANES))
    return FROM_LANES(SHIFTED);
#undef SHIFTED
}

// Stores even[0], odd[0], even[1], odd[1] and so on.
INLINE void storeInterleaved(global float *first, floatv even, floatv odd)
{
#define LOWER(lane) (lane % 2 ? laneOf(odd, lane / 2) : laneOf(even, lane / 2))
#define UPPER(lane) LOWER((LANES + lane))
    storeFloats(first, FROM_LANES(LOWER));
    storeFloats(first + LANES, FROM_LANES(UPPER));
#undef LOWER
#undef UPPER
}
