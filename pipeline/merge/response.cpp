// Debevec and Malik's least squares for the response and the exposures together (1997), on the medians of matching
// values, which Mann calls the comparagram. The ambiguity that is left is Grossberg and Nayar's (2003).

#include "pipeline/merge/response.h"

#include "pipeline/core/linear_system.h"

#include <numbers>

namespace calotype::merge {
namespace {

constexpr int tableSteps = 1024;
constexpr int knots = 24;
constexpr double darkest = 0.002;
constexpr double brightest = 0.96;

// The logarithm of a knot's value. They are evenly spaced in the square root.
double placeOf(int knot)
{
    return 2 * std::log(double(knot + 1) / knots);
}

// The knot below a value, and how far it is towards the next. Below the first knot all is as at that.
std::pair<int, double> knotOf(double value)
{
    const int knot = std::clamp(int(std::sqrt(value) * knots) - 1, 0, knots - 2);
    return {knot, std::max((std::log(value) - placeOf(knot)) / (placeOf(knot + 1) - placeOf(knot)), 0.0)};
}

struct Median {
    double darker;
    double brighter;
    double weight;
};

std::vector<Median> mediansOf(const Response::Matches &matches)
{
    constexpr int binCount = 48;
    std::array<std::array<std::vector<float>, 2>, binCount> bins;
    for (const auto &[darker, brighter] : matches) {
        auto &bin = bins[std::clamp(int((std::sqrt(darker) + std::sqrt(brighter)) / 2 * binCount), 0, binCount - 1)];
        bin[0].push_back(darker);
        bin[1].push_back(brighter);
    }
    std::vector<Median> medians;
    for (const auto &[darkers, brighters] : bins) {
        const double darker = quantileOf(darkers);
        const double brighter = quantileOf(brighters);
        const auto count = double(darkers.size());
        // A level of an 8-bit file is a large step in the dark.
        if (const auto [low, high] = std::minmax(darker, brighter); count >= 5 && low > darkest && high < brightest)
            medians.push_back({darker, brighter, count / (count + 100) * low / (low + 0.02)});
    }
    return medians;
}

// The unknowns are what is added to the logarithm of the value at each knot, and then that of each step's ratio.
class Fit {
public:
    explicit Fit(int steps) : m_rows(knots + steps, Equation(knots + steps + 1)) {}

    using Terms = std::vector<std::pair<int, double>>;

    void add(const Terms &terms, double target, double weight)
    {
        for (const auto &[row, factor] : terms) {
            for (const auto &[column, other] : terms)
                m_rows[row][column] += weight * factor * other;
            m_rows[row][m_rows.size()] += weight * factor * target;
        }
    }

    std::vector<double> solved()
    {
        solve(m_rows);
        std::vector<double> unknowns(m_rows.size());
        std::ranges::transform(m_rows, unknowns.begin(), [](const Equation &row) { return row[row.size() - 1]; });
        return unknowns;
    }

private:
    std::vector<Equation> m_rows;
};

void addSmoothness(Fit &fit)
{
    for (int knot = 0; knot + 1 < knots; ++knot) {
        const double after = 1 / (placeOf(knot + 1) - placeOf(knot));
        fit.add({{knot, -after}, {knot + 1, after}}, 0, 1e-5);
        if (const double before = knot > 0 ? 1 / (placeOf(knot) - placeOf(knot - 1)) : 0; knot > 0)
            fit.add({{knot - 1, before}, {knot, -before - after}, {knot + 1, after}}, 0, knot < knots / 2 ? 0.1 : 0.01);
    }
    fit.add({{knots / 2, 1}}, 0, 1);
}

} // namespace

Response::Response() : Response([](double value) { return value; }) {}

Response::Response(const std::function<double(double)> &light) : m_table(tableSteps + 1)
{
    const double top = light(1);
    for (int step = 1; step <= tableSteps; ++step)
        m_table[step] = float(light(std::pow(double(step) / tableSteps, 2)) / top);
}

// Only from smooth places, where a small misalignment does not matter. A colour's weak channels are left out, as they
// tell more of the camera's saturation than of its curve.
Response::Matches Response::matchesOf(const Rgb &darker, const Rgb &brighter, const Grey &covered)
{
    const int step = stepFor(darker.size(), 60'000);
    Matches matches;
    for (int y = 1; y + 1 < darker.height(); y += step) {
        for (int x = 1; x + 1 < darker.width(); x += step) {
            const Pixel own = brighter[y][x];
            const float slope = std::abs(brighter[y][x + 1][1] - brighter[y][x - 1][1]) +
                                std::abs(brighter[y + 1][x][1] - brighter[y - 1][x][1]);
            for (int colour = 0; colour < 3 && covered[y / 2][x / 2] > 0.9F && slope < 0.3F * own[1]; ++colour)
                if (own[colour] > 0.4F * brightestOf(own) && darker[y][x][colour] > 0)
                    matches.emplace_back(float(darker[y][x][colour]), float(own[colour]));
        }
    }
    return matches;
}

Response Response::measured(const std::vector<Matches> &steps, std::optional<double> stops)
{
    Fit fit(int(steps.size()));
    Fit::Terms allSteps;
    double span = 0;
    for (int unknown = knots; const Matches &matches : steps) {
        std::vector<float> ratios;
        for (const auto &[darker, brighter, weight] : mediansOf(matches)) {
            const auto [low, lowShare] = knotOf(darker);
            const auto [high, highShare] = knotOf(brighter);
            fit.add({{high, 1 - highShare},
                     {high + 1, highShare},
                     {low, lowShare - 1},
                     {low + 1, -lowShare},
                     {unknown, -1}},
                    std::log(darker / brighter), weight);
            ratios.push_back(float(std::log(brighter / darker)));
        }
        fit.add({{unknown, 1}}, quantileOf(ratios), 1e-4);
        span += quantileOf(ratios);
        allSteps.emplace_back(unknown++, 1);
    }
    if (span < 0.1)
        return {};
    // Or no curve at all, with no steps, would fit best.
    fit.add(allSteps, span, 1e4);
    addSmoothness(fit);
    std::vector<double> added = fit.solved();
    for (int knot = 1; knot < knots; ++knot)
        added[knot] = std::max(added[knot], added[knot - 1] - 0.7 * (placeOf(knot) - placeOf(knot - 1)));
    const auto logLight = [&](double value) {
        const auto [knot, share] = knotOf(value);
        return std::log(value) + std::lerp(added[knot], added[knot + 1], share);
    };

    constexpr std::pair middleTones(0.03, 0.35);
    double power =
        std::log(middleTones.second / middleTones.first) / (logLight(middleTones.second) - logLight(middleTones.first));
    // Shutter speeds are stated only roughly, and a bracket may have been made with a filter or in changing light.
    if (const double found = power * span / std::numbers::ln2;
        stops && std::abs(*stops - found) > 0.15 && *stops > found / 2 && *stops < found * 2)
        power *= *stops / found;
    return Response([&](double value) { return std::exp(power * logLight(value)); });
}

float Response::lightOf(float value) const
{
    const float place = std::sqrt(std::clamp(value, 0.F, 1.F)) * tableSteps;
    const int step = std::min(int(place), tableSteps - 1);
    return m_table[step] + (place - float(step)) * (m_table[step + 1] - m_table[step]);
}

void Response::applyTo(const Rgb &frame) const
{
    frame.forEach([this](Pixel &pixel, int, int) {
        pixel = Pixel{lightOf(pixel[0]), lightOf(pixel[1]), lightOf(pixel[2]), pixel[3]};
    });
}

std::vector<float> Response::toneCurve(float scale) const
{
    constexpr int points = 64;
    std::vector<float> pairs;
    for (int point = 0; point <= points; ++point) {
        const float value = float(point * point) / (points * points);
        pairs.insert(pairs.end(), {scale * lightOf(value), value});
    }
    if (scale < 1)
        pairs.insert(pairs.end(), {1, 1});
    return pairs;
}

} // namespace calotype::merge
