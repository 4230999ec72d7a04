#include "tests/support/device_profiles.h"

#include "pipeline/colour/icc.h"

#include <lcms2.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace calotype::test {
namespace {

constexpr Primaries p3{{0.680, 0.320}, {0.265, 0.690}, {0.150, 0.060}, d65};
constexpr double deviceGamma = 2.2;

using Sampler = std::function<void(const cmsUInt16Number *, cmsUInt16Number *)>;

QByteArray bytesOf(const icc::Handle &profile)
{
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile.get(), nullptr, &size);
    QByteArray bytes(size, 0);
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
    return bytes;
}

void writeTable(const icc::Handle &profile, cmsTagSignature tag, int inputs, int outputs, Sampler sampler)
{
    const std::shared_ptr<cmsPipeline> steps(cmsPipelineAlloc(nullptr, inputs, outputs), cmsPipelineFree);
    cmsStage *table = cmsStageAllocCLut16bit(nullptr, inputs == 4 ? 17 : 33, inputs, outputs, nullptr);
    cmsStageSampleCLut16bit(
        table,
        [](const cmsUInt16Number *in, cmsUInt16Number *out, void *function) {
            (*static_cast<Sampler *>(function))(in, out);
            return 1;
        },
        &sampler, 0);
    cmsPipelineInsertStage(steps.get(), cmsAT_END, cmsStageAllocToneCurves(nullptr, inputs, nullptr));
    cmsPipelineInsertStage(steps.get(), cmsAT_END, table);
    cmsPipelineInsertStage(steps.get(), cmsAT_END, cmsStageAllocToneCurves(nullptr, outputs, nullptr));
    cmsWriteTag(profile.get(), tag, steps.get());
}

// Four channels are inks, each of which takes away one of the primaries, and black.
icc::Handle tableProfile(const Primaries &primaries, double black, int channels)
{
    icc::Handle profile(cmsCreateProfilePlaceholder(nullptr), [](void *handle) { cmsCloseProfile(handle); });
    const bool prints = channels == 4;
    cmsSetProfileVersion(profile.get(), 4.3);
    cmsSetDeviceClass(profile.get(), prints ? cmsSigOutputClass : cmsSigDisplayClass);
    cmsSetColorSpace(profile.get(), prints ? cmsSigCmykData : cmsSigRgbData);
    cmsSetPCS(profile.get(), cmsSigLabData);

    const Matrix3 toXyz = adapt(d65, d50) * rgbToXyz(primaries);
    const Sampler toLab = [&](const cmsUInt16Number *device, cmsUInt16Number *encoded) {
        Vector3 light{};
        for (int channel = 0; channel < 3; ++channel) {
            const double value = device[channel] / 65535.0;
            const double drive = prints ? (1 - value) * (1 - device[3] / 65535.0) : value;
            light[channel] = std::lerp(black, 1.0, std::pow(drive, deviceGamma));
        }
        const auto [x, y, z] = toXyz * light;
        const cmsCIEXYZ xyz{x, y, z};
        cmsCIELab lab{};
        cmsXYZ2Lab(nullptr, &lab, &xyz);
        cmsFloat2LabEncoded(encoded, &lab);
    };
    const Sampler fromLab = [&, fromXyz = toXyz.inverted()](const cmsUInt16Number *encoded, cmsUInt16Number *device) {
        cmsCIELab lab{};
        cmsLabEncoded2Float(&lab, encoded);
        cmsCIEXYZ xyz{};
        cmsLab2XYZ(nullptr, &xyz, &lab);
        const Vector3 light = fromXyz * Vector3{xyz.X, xyz.Y, xyz.Z};
        std::fill_n(device, channels, 0);
        for (int channel = 0; channel < 3; ++channel) {
            const double drive =
                std::pow(std::clamp((light[channel] - black) / (1 - black), 0.0, 1.0), 1 / deviceGamma);
            device[channel] = cmsUInt16Number(std::lround(65535 * (prints ? 1 - drive : drive)));
        }
    };
    for (const cmsTagSignature tag : {cmsSigAToB0Tag, cmsSigAToB1Tag})
        writeTable(profile, tag, channels, 3, toLab);
    for (const cmsTagSignature tag : {cmsSigBToA0Tag, cmsSigBToA1Tag})
        writeTable(profile, tag, 3, channels, fromLab);
    return profile;
}

} // namespace

QByteArray swappedScreenProfile()
{
    return icc::makeRgb({srgbPrimaries.green, srgbPrimaries.red, srgbPrimaries.blue, d65}, srgbCurve, "Swapped");
}

QByteArray measuredScreenProfile()
{
    const icc::Handle profile = icc::open(icc::makeRgb(p3, {2.2F}, "Measured"));
    for (const auto &[tag, power] :
         {std::pair{cmsSigRedTRCTag, 2.0}, {cmsSigGreenTRCTag, 2.2}, {cmsSigBlueTRCTag, 2.4}}) {
        const std::shared_ptr<cmsToneCurve> curve(cmsBuildGamma(nullptr, power), cmsFreeToneCurve);
        cmsWriteTag(profile.get(), tag, curve.get());
    }
    return bytesOf(profile);
}

QByteArray tableScreenProfile()
{
    return bytesOf(tableProfile(p3, 0, 3));
}

QByteArray printerProfile()
{
    const icc::Handle profile = tableProfile({{0.55, 0.33}, {0.30, 0.52}, {0.19, 0.14}, d65}, 0.02, 4);
    const cmsCIEXYZ paper{0.84, 0.87, 0.62};
    cmsWriteTag(profile.get(), cmsSigMediaWhitePointTag, &paper);
    return bytesOf(profile);
}

} // namespace calotype::test
