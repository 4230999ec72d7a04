#include "pipeline/edit/operator_type.h"

namespace calotype {
namespace operators {

template <typename Self>
OperatorType typeOf();

template <typename... All>
struct List {
    static std::vector<OperatorType> types() { return {typeOf<All>()...}; }
};

// In the order of processing. Stored edits depend on it: add to it, but never reorder it.
// clang-format off
using Catalogue = List<
    struct Input,
    struct WhiteBalance,
    struct HotPixels,
    struct Lens,
    struct Regression,
    struct NonLocalMeans,
    struct Crop,
    struct Dehaze,
    struct Exposure,
    struct Clarity,
    struct Blur,
    struct Display,
    struct Tonemap,
    struct Film,
    struct Curves,
    struct Colour,
    struct Mixer,
    struct Grading,
    struct Monochrome,
    struct Lut,
    struct Vignette,
    struct Composite,
    struct Sharpen
>;
// clang-format on

} // namespace operators

std::span<const OperatorType> operatorTypes()
{
    static const std::vector<OperatorType> types = operators::Catalogue::types();
    return types;
}

} // namespace calotype
