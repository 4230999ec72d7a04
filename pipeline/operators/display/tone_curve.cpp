#include "pipeline/operators/display/tone_curve.h"

#include "pipeline/colour/camera_profile.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

using namespace kernels;

double stopsAt(int entry)
{
    return LOWEST_SHIFT_STOP + double(entry) / SHIFTS_PER_STOP;
}

} // namespace

Sigmoid DisplayCurve::sigmoid() const
{
    const double top = std::exp2(double(white) * contrast);
    const double slope = (top - 1 / grey) / (top - 1);
    return {contrast, float(top), float(slope), float(1 / grey - slope)};
}

double DisplayCurve::stopsFor(double shown) const
{
    const Sigmoid curve = sigmoid();
    const double held = std::clamp(shown, 1e-9, 1.0);
    return std::log2(held * curve.offset / (1 - held * curve.slope)) / contrast;
}

// No curve may fall, or stand still.
ToneShift::ToneShift(std::vector<float> table) : m_table(std::move(table))
{
    constexpr float steepest = 0.9F / SHIFTS_PER_STOP;
    constexpr int middle = -LOWEST_SHIFT_STOP * SHIFTS_PER_STOP;
    for (int entry = middle + 1; entry < SHIFT_COUNT; ++entry)
        m_table[entry] = std::max(m_table[entry], m_table[entry - 1] - steepest);
    for (int entry = middle - 1; entry >= 0; --entry)
        m_table[entry] = std::min(m_table[entry], m_table[entry + 1] + steepest);
}

ToneShift ToneShift::fromKnots(std::span<const double> knots)
{
    std::vector<float> table;
    for (int entry = 0; entry < SHIFT_COUNT; ++entry) {
        const auto knot = [&](int offset) {
            return knots[std::clamp(entry / SHIFTS_PER_STOP + offset, 0, knotCount - 1)];
        };
        const double t = double(entry % SHIFTS_PER_STOP) / SHIFTS_PER_STOP;
        const double s = 1 - t;
        table.push_back(float((s * s * s * knot(-1) + (4 - 3 * t * t * (1 + s)) * knot(0) +
                               (4 - 3 * s * s * (1 + t)) * knot(1) + t * t * t * knot(2)) /
                              6));
    }
    return ToneShift(std::move(table));
}

ToneShift ToneShift::fromProfile(const CameraProfile &profile)
{
    std::vector<double> inputs;
    inputs.reserve(SHIFT_COUNT);
    for (int entry = 0; entry < SHIFT_COUNT; ++entry)
        inputs.push_back(profile.middleGrey * std::exp2(stopsAt(entry)));
    const std::vector<double> outputs = profile.tones(inputs);
    std::vector<float> table;
    table.reserve(SHIFT_COUNT);
    for (int entry = 0; entry < SHIFT_COUNT; ++entry)
        table.push_back(float(DisplayCurve().stopsFor(outputs[entry]) - stopsAt(entry)));
    return ToneShift(std::move(table));
}

// As the kernel `display` has it, less what that does for colours at the gamut's edge.
Vector3 ToneShift::shown(const Vector3 &scene) const
{
    static const Sigmoid curve = DisplayCurve().sigmoid();
    const auto curved = [this](double level) {
        const double stops = std::log2(level / DisplayCurve::grey);
        const double place = std::clamp((stops - LOWEST_SHIFT_STOP) * SHIFTS_PER_STOP, 0.0, SHIFT_COUNT - 1.001);
        const int entry = int(place);
        const double shift = m_table[entry] + (m_table[entry + 1] - m_table[entry]) * (place - entry);
        const double t = std::min<double>(std::exp2(curve.contrast * (stops + shift)), curve.top);
        return t / (t * curve.slope + curve.offset);
    };
    const double low = std::max(std::min({scene[0], scene[1], scene[2]}), 1e-9);
    const double high = std::max({scene[0], scene[1], scene[2], low * 1.000001});
    const double peak = curved(high);
    const double weakest = curved(low);
    const double base =
        weakest - DisplayCurve().colour * std::max(weakest - peak * low / high, 0.0) * (1 - weakest * weakest);
    const auto between = [&](double level) { return base + std::max(level - low, 0.0) * (peak - base) / (high - low); };
    return {between(scene[0]), between(scene[1]), between(scene[2])};
}

} // namespace calotype
