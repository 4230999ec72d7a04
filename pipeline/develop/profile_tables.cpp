#include "pipeline/develop/profile_tables.h"

#include "pipeline/colour/camera_profile.h"
#include "pipeline/colour/profile.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/develop/camera.h"
#include "pipeline/develop/gain_table.h"

namespace calotype {
namespace {

// With a fourth number in each entry, which makes it one load, and the first hue again after the last.
std::vector<float> forKernel(const HsvTable &table)
{
    std::vector<float> entries;
    for (int value = 0; value < table.values; ++value) {
        for (int hue = 0; hue <= table.hues; ++hue) {
            const float *entry =
                &table.entries[std::size_t(3) * (value * table.hues + hue % table.hues) * table.saturations];
            for (int saturation = 0; saturation < table.saturations; ++saturation, entry += 3)
                entries.insert(entries.end(), {entry[0] / 60, entry[1], entry[2], 0});
        }
    }
    return entries;
}

// `scale` takes working RGB to the levels that the table is for.
Image apply(Queue &queue, const Image &in, const HsvTable &shape, const Buffer &entries, double scale)
{
    static const Matrix3 toProPhoto = rgbToRgb(workingPrimaries, proPhotoPrimaries);
    const Matrix3 there = Matrix3::diagonal({scale, scale, scale}) * toProPhoto;
    const kernels::HsvLayout layout{shape.hues, shape.saturations, shape.values,
                                    shape.hasSrgbValues && shape.values > 1 ? srgbCurve : ToneCurve()};
    return queue.compute({"camera_profile", "apply_table"}, in.rect(), 3, in, entries, layout, there.floats(),
                         there.inverted().floats());
}

} // namespace

// The look table comes before the user's exposure, not after it as in the DNG specification: so hues do not twist as a
// slider moves, and it holds under any display transform.
Image applyProfileTables(Queue &queue, const Source &source, const Development &development, Image working, int pitch,
                         QPoint origin)
{
    const std::shared_ptr<const CameraProfile> profile =
        source.sensor ? profileFor(*source.sensor, development) : nullptr;
    if (!profile)
        return applyGainTable(queue, source, development, working, pitch, origin);
    const Hash version = development.profile.isEmpty() ? source.id : versionOfFile(development.profile);
    if (const HsvTable &shape = profile->calibrations.front().corrections; !shape.isEmpty()) {
        const double kelvin = lightFor(*profile, *source.sensor, development).kelvin;
        const Buffer entries = queue.table(hashOf(version, QStringLiteral("corrections"), kelvin),
                                           [&] { return forKernel(profile->under(kelvin, true).corrections); });
        working = apply(queue, working, shape, entries, 1 / development.gain);
    }
    working = applyGainTable(queue, source, development, working, pitch, origin);
    if (development.usesProfileLook && !profile->look.isEmpty()) {
        const Buffer entries =
            queue.table(hashOf(version, QStringLiteral("look")), [&] { return forKernel(profile->look); });
        working = apply(queue, working, profile->look, entries, profile->middleGrey / 0.18);
    }
    return working;
}

} // namespace calotype
