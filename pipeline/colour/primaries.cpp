#include "pipeline/colour/primaries.h"

#include "pipeline/colour/icc_shaper.h"
#include "pipeline/colour/standard_spaces.h"

namespace calotype {

std::optional<Primaries> primariesOf(const Profile &profile)
{
    const std::optional<Shaper> shaper = profile.shaper();
    if (!shaper || profile.model() != Profile::Model::Rgb)
        return {};
    for (const StandardSpace &space : standardSpaces)
        if (icc::workingMatrix(space.primaries).rows == shaper->toWorking.rows)
            return space.primaries;
    const Matrix3 toXyz = rgbToXyz(workingPrimaries) * shaper->toWorking;
    const auto of = [&](const Vector3 &colour) { return Chromaticity::of(toXyz * colour); };
    return Primaries{of({1, 0, 0}), of({0, 1, 0}), of({0, 0, 1}), d65};
}

} // namespace calotype
