#include "pipeline/edit/operator_type.h"
#include "pipeline/operators/local/local.h"

namespace calotype {
namespace operators {

template <typename Self>
OperatorType typeOf();

template <typename Self>
struct Entry {
    static OperatorType type() { return typeOf<Self>(); }
};

// Marks an operator whose instances each have a mask, an opacity and a blend mode.
template <typename Self>
struct Maskable;

template <typename Self>
struct Entry<Maskable<Self>> {
    static OperatorType type() { return local::madeLocal(typeOf<Self>()); }
};

template <typename... All>
struct List {
    static std::vector<OperatorType> types() { return {Entry<All>::type()...}; }
};

// In the order of processing. Stored edits depend on it: add to it, but never reorder it.
// clang-format off
using Catalogue = List<
    struct Input,
    struct WhiteBalance,
    struct HotPixels,
    struct Spots,
    Maskable<struct Regression>,
    Maskable<struct NonLocalMeans>,
    struct Lens,
    struct Crop,
    Maskable<struct Dehaze>,
    Maskable<struct Exposure>,
    Maskable<struct Clarity>,
    Maskable<struct Blur>,
    struct Display,
    struct Tonemap,
    struct Film,
    Maskable<struct Curves>,
    Maskable<struct Colour>,
    Maskable<struct Mixer>,
    Maskable<struct Monochrome>,
    Maskable<struct Grading>,
    Maskable<struct Lut>,
    struct Vignette,
    struct Composite,
    Maskable<struct Sharpen>
>;
// clang-format on

} // namespace operators

std::span<const OperatorType> operatorTypes()
{
    static const std::vector<OperatorType> types = operators::Catalogue::types();
    return types;
}

} // namespace calotype
