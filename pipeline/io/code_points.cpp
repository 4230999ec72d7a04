#include "pipeline/io/code_points.h"

#include "pipeline/core/text.h"
#include "pipeline/io/reading.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace calotype {
namespace {

// H.273's table 2, but for CIE XYZ.
std::optional<Primaries> codedPrimaries(int code)
{
    constexpr Chromaticity illuminantC{0.310, 0.316};
    constexpr Primaries smpte{{0.630, 0.340}, {0.310, 0.595}, {0.155, 0.070}, d65};
    static const std::map<int, Primaries> known{{1, srgbPrimaries},
                                                {4, {{0.67, 0.33}, {0.21, 0.71}, {0.14, 0.08}, illuminantC}},
                                                {5, {{0.64, 0.33}, {0.29, 0.60}, {0.15, 0.06}, d65}},
                                                {6, smpte},
                                                {7, smpte},
                                                {8, {{0.681, 0.319}, {0.243, 0.692}, {0.145, 0.049}, illuminantC}},
                                                {9, workingPrimaries},
                                                {11, {{0.680, 0.320}, {0.265, 0.690}, {0.150, 0.060}, {0.314, 0.351}}},
                                                {12, {{0.680, 0.320}, {0.265, 0.690}, {0.150, 0.060}, d65}},
                                                {22, {{0.630, 0.340}, {0.295, 0.605}, {0.155, 0.077}, d65}}};
    return known.contains(code) ? std::optional(known.at(code)) : std::nullopt;
}

// Table 3, but for the two logarithmic ones.
bool isKnownTransfer(int code)
{
    return code == 1 || (code >= 4 && code <= 8) || (code >= 11 && code <= 18);
}

// These two are from ITU-R BT.2100, tables 4 and 5. Diffuse white is 203 cd/m2, or 75% of HLG's signal (BT.2408).
float pqLight(float signal)
{
    const float root = std::pow(signal, 32.0F / 2523);
    const float ratio = std::max(root - 107.0F / 128, 0.0F) / (2413.0F / 128 - 2392.0F / 128 * root);
    return std::pow(ratio, 8192.0F / 1305) * (10'000.0F / 203);
}

float hlgLight(float signal)
{
    const auto scene = [](float value) {
        return value <= 0.5F ? value * value / 3 : (std::exp((value - 0.55991073F) / 0.17883277F) + 0.28466892F) / 12;
    };
    return scene(signal) / scene(0.75F);
}

Bitmap linearised(const Bitmap &encoded, int colours, float (*light)(float))
{
    constexpr float last = fullScale<quint16>;
    std::vector<float> table(fullScale<quint16> + 1);
    for (std::size_t index = 0; index < table.size(); ++index)
        table[index] = light(float(index) / last);
    Bitmap linear(encoded.size(), encoded.channels(), Sample::Float32);
    auto *out = linear.row<float>(0);
    encoded.forEachPixel([&]<typename Value>(const Value *pixel) {
        for (int channel = 0; channel < encoded.channels(); ++channel) {
            const float value = float(pixel[channel]) / fullScale<Value>;
            *out++ = channel < colours ? table[std::lround(std::min(std::max(0.0F, value), 1.0F) * last)] : value;
        }
    });
    return linear;
}

} // namespace

bool CodePoints::areKnown() const
{
    return codedPrimaries(primaries) && isKnownTransfer(transfer);
}

void assignCodedProfile(Source &source, const Primaries &primaries, Transfer transfer)
{
    static const std::map<Transfer, ToneCurve> curves{{Transfer::Gamma22, {2.2F}}, {Transfer::Gamma28, {2.8F}},
                                                      {Transfer::Cinema, {2.6F}},  {Transfer::Linear, {}},
                                                      {Transfer::Pq, {}},          {Transfer::Hlg, {}}};
    const ToneCurve curve = curves.contains(transfer) ? curves.at(transfer) : srgbCurve;
    const int colours = source.pixels.channels() - int(source.hasAlpha);
    if (isHdr(transfer)) {
        source.pixels = linearised(source.pixels, colours, transfer == Transfer::Pq ? pqLight : hlgLight);
        source.sceneReferred = true;
    }
    if (colours == 1)
        assignProfile(source, Profile::Model::Grey, Profile::grey(curve).icc());
    else
        assignProfile(source, Profile::Model::Rgb, Profile::fromPrimaries(primaries, curve).icc());
}

void assignCodedProfile(Source &source, const CodePoints &codes)
{
    const std::optional<Primaries> primaries = codedPrimaries(codes.primaries);
    assignCodedProfile(source, primaries.value_or(srgbPrimaries), Transfer(codes.transfer));
    // Some programs write the reserved 0 for "unspecified".
    const auto isStated = [](int code) { return code > CodePoints::unspecified; };
    if ((isStated(codes.primaries) && !primaries) || (isStated(codes.transfer) && !isKnownTransfer(codes.transfer)))
        source.notices +=
            Text::tr("Its colour space (primaries %1, transfer %2) is not supported, so its colours may be wrong.")
                .arg(codes.primaries)
                .arg(codes.transfer);
}

void expandNarrowRange(const Source &source)
{
    const int colours = source.pixels.channels() - int(source.hasAlpha);
    source.pixels.forEachPixel([colours]<typename Value>(Value *pixel) {
        constexpr double full = fullScale<Value>;
        constexpr double level = (full + 1) / 256;
        for (int channel = 0; channel < colours; ++channel)
            pixel[channel] = Value(std::round(std::clamp((pixel[channel] / level - 16) / 219, 0.0, 1.0) * full));
    });
}

} // namespace calotype
