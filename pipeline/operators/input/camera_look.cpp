#include "pipeline/operators/input/camera_look.h"

#include "pipeline/core/linear_system.h"
#include "pipeline/develop/camera.h"
#include "pipeline/edit/json_fields.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/formats/gain_table.h"
#include "pipeline/io/lens/lens_data.h"
#include "pipeline/io/preview.h"
#include "pipeline/operators/display/tone_curve.h"
#include "pipeline/operators/input/camera_preview.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace calotype {
namespace {

constexpr int previewEdge = 256;
constexpr double mostFitted = 1e6; // For any number of a look.

// Samples whose `camera` is balanced, and the matrix that the default look gives them.
struct Evidence {
    std::vector<PreviewSample> samples{};
    Matrix3 toWorking{};
};

// The camera has evened out its preview's corners as its raw says, and so will the default look.
double lightArriving(const Sensor &sensor, QPointF place, QSize shape)
{
    if (!sensor.lens || sensor.lens->builtIn.vignetting.empty())
        return 1;
    const double square =
        (std::pow((place.x() - 0.5) * shape.width(), 2) + std::pow((place.y() - 0.5) * shape.height(), 2)) * 4 /
        (shape.width() * shape.width() + shape.height() * shape.height());
    return std::max(valueOf(sensor.lens->builtIn.vignetting, square), 0.05);
}

// The source must have been decoded.
Evidence evidenceOf(const SourceInfo &source, PreviewMaker maker, bool withGainTable)
{
    const std::optional<Source> preview = decodePreview(source.path, previewEdge, maker);
    if (!preview || !source.overview || !source.sensor)
        return {};
    const Sensor &sensor = *source.sensor;
    Development development;
    if (!sensor.hasWhiteBalance)
        development.light = estimateWhitePoint(source);
    Evidence evidence{samplePreview(*source.overview, *preview), matrixFor(sensor, development)};
    const Matrix3 balance = Matrix3::diagonal(multipliersFor(sensor, development));
    const Matrix3 toGainTable = GainTableMap::fromWorking(sensor.baselineExposure) * evidence.toWorking;
    for (PreviewSample &sample : evidence.samples) {
        const Vector3 balanced = balance * sample.camera;
        const double gain =
            (withGainTable && sensor.gainTable ? sensor.gainTable->gainAt(sample.place, toGainTable * balanced) : 1) /
            lightArriving(sensor, sample.place, source.overview->size);
        sample.camera = Matrix3::diagonal({gain, gain, gain}) * balanced;
    }
    return evidence;
}

double luminanceOf(const Vector3 &working)
{
    static const Vector3 weights = rgbToXyz(workingPrimaries).rows[1];
    return weights[0] * working[0] + weights[1] * working[1] + weights[2] * working[2];
}

// Each sample says by how much it would have to be raised for our curve to show it as the preview does. Those nearest
// to middle grey decide, since elsewhere the two curves differ. If all lie to one side, their trend is continued.
std::optional<double> baselineOf(const Evidence &evidence)
{
    struct Vote {
        double stops;
        double tone; // In stops from middle grey.
        double evenness;
    };
    std::vector<Vote> votes;
    for (const PreviewSample &sample : evidence.samples) {
        const double level = luminanceOf(evidence.toWorking * sample.camera);
        const double shown = luminanceOf(sample.shown);
        if (level > 0 && shown > 0.006 && shown < 0.92) {
            const double tone = DisplayCurve().stopsFor(shown);
            votes.push_back({tone - std::log2(level / DisplayCurve::grey), tone, sample.evenness});
        }
    }
    if (votes.size() < 30)
        return {};
    const auto weightOf = [](const Vote &vote, double reach) {
        return vote.evenness * std::exp(-std::pow(vote.tone / reach, 2));
    };
    const auto meanOf = [&](double reach, const auto &measure) {
        double sum = 0;
        double total = 0;
        for (const Vote &vote : votes) {
            sum += weightOf(vote, reach) * measure(vote);
            total += weightOf(vote, reach);
        }
        return sum / total;
    };
    constexpr double near = 0.7;
    constexpr double far = 1.5;
    const double centre = meanOf(far, [](const Vote &vote) { return vote.tone; });
    const double trend = meanOf(far, [&](const Vote &vote) { return (vote.tone - centre) * vote.stops; }) /
                         (0.03 + meanOf(far, [&](const Vote &vote) { return std::pow(vote.tone - centre, 2); }));
    double total = 0;
    for (Vote &vote : votes) {
        vote.stops -= std::clamp(trend, -0.3, 0.3) * vote.tone;
        total += weightOf(vote, near);
    }
    std::ranges::sort(votes, {}, &Vote::stops);
    double below = 0;
    return std::ranges::find_if(votes, [&](const Vote &vote) { return (below += weightOf(vote, near)) >= total / 2; })
        ->stops;
}

// CIELAB of the colour as a preview can hold it, which is within sRGB.
Vector3 labOf(const Vector3 &working)
{
    static const Matrix3 toSrgb = rgbToRgb(workingPrimaries, srgbPrimaries);
    static const Matrix3 toXyz = Matrix3::diagonal(reciprocal(d65.xyz())) * rgbToXyz(srgbPrimaries);
    Vector3 srgb = toSrgb * working;
    // Not quite clipped, or the fit could not find its way back in.
    for (double &channel : srgb)
        channel = std::lerp(std::clamp(channel, 0.0, 1.0), channel, 0.1);
    Vector3 f = toXyz * srgb;
    for (double &t : f)
        t = t > 216.0 / 24389 ? std::cbrt(t) : t * 841 / 108 + 4.0 / 29;
    return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
}

// A matrix and a tone curve, by Gauss and Newton's method with Huber's weights.
class LookFit {
public:
    LookFit(const Evidence &evidence, double gain, bool trustsMatrix) : m_matrixPull(trustsMatrix ? 3 : 0.1)
    {
        for (int index = 0; index < 9; ++index)
            m_start[index] = evidence.toWorking.rows[index / 3][index % 3];
        m_numbers = m_start;

        // A colour that fills the frame must not drown out the others.
        constexpr std::size_t mostSamples = 2000;
        std::map<std::array<long, 3>, double> crowds;
        const auto crowdOf = [&](const Vector3 &lab) -> double & {
            return crowds[{std::lround(lab[0] / 8), std::lround(lab[1] / 8), std::lround(lab[2] / 8)}];
        };
        for (std::size_t index = 0; index < evidence.samples.size();
             index += 1 + evidence.samples.size() / mostSamples) {
            const PreviewSample &sample = evidence.samples[index];
            m_points.push_back(
                {Matrix3::diagonal({gain, gain, gain}) * sample.camera, labOf(sample.shown), sample.evenness});
            crowdOf(m_points.back().lab) += sample.evenness;
        }
        double total = 0;
        for (Point &point : m_points)
            total += point.weight /= std::sqrt(1 + crowdOf(point.lab));
        for (Point &point : m_points)
            point.weight /= total;
    }

    CameraLook run()
    {
        // Halved steps keep it from overshooting when it starts far off, as with a guessed matrix.
        for (int pass = 0; pass < 12; ++pass) {
            const Numbers before = m_numbers;
            const Numbers step = nextStep();
            const double cost = costOf(before);
            for (int halvings = 0; halvings < 5 && (halvings == 0 || !(costOf(m_numbers) < cost)); ++halvings)
                for (int index = 0; index < count; ++index)
                    m_numbers[index] = before[index] + std::ldexp(step[index], -halvings);
            if (!(costOf(m_numbers) < cost))
                m_numbers = before;
            if (costOf(m_numbers) > 0.997 * cost)
                break;
        }
        return lookOf(m_numbers);
    }

private:
    static constexpr int count = 9 + ToneShift::knotCount;
    static constexpr double knee = 2; // The difference beyond which a sample counts for less.
    using Numbers = std::array<double, count>;

    struct Point {
        Vector3 camera;
        Vector3 lab;
        double weight;
    };

    static CameraLook lookOf(const Numbers &numbers)
    {
        CameraLook look{.tones = {numbers.begin() + 9, numbers.end()}};
        for (int index = 0; index < 9; ++index)
            look.toWorking.rows[index / 3][index % 3] = numbers[index];
        return look;
    }

    // Three for each point. Those that follow hold the look near the default, and its curve smooth, where the picture
    // says little.
    std::vector<double> errorsOf(const Numbers &numbers) const
    {
        const CameraLook look = lookOf(numbers);
        const ToneShift shift = ToneShift::fromKnots(look.tones);
        std::vector<double> errors;
        errors.reserve(3 * m_points.size() + std::size_t(2) * count);
        for (const Point &point : m_points) {
            const Vector3 lab = labOf(shift.shown(look.toWorking * point.camera));
            errors.insert(errors.end(), {lab[0] - point.lab[0], lab[1] - point.lab[1], lab[2] - point.lab[2]});
        }
        for (int index = 0; index < count; ++index)
            errors.push_back((index < 9 ? m_matrixPull : 0.1) * (numbers[index] - m_start[index]));
        for (int index = 10; index + 1 < count; ++index)
            errors.push_back(numbers[index - 1] - 2 * numbers[index] + numbers[index + 1]);
        return errors;
    }

    std::vector<double> weightsFor(const std::vector<double> &errors) const
    {
        std::vector<double> weights(errors.size(), 1);
        for (std::size_t index = 0; index < m_points.size(); ++index) {
            const double distance = std::hypot(errors[3 * index], errors[3 * index + 1], errors[3 * index + 2]);
            std::fill_n(&weights[3 * index], 3, m_points[index].weight * knee / std::max(distance, knee));
        }
        return weights;
    }

    double costOf(const Numbers &numbers) const
    {
        const std::vector<double> errors = errorsOf(numbers);
        double cost = 0;
        for (std::size_t index = 0; index < m_points.size(); ++index) {
            const double distance = std::hypot(errors[3 * index], errors[3 * index + 1], errors[3 * index + 2]);
            cost += m_points[index].weight * (distance < knee ? distance * distance : knee * (2 * distance - knee));
        }
        for (std::size_t index = 3 * m_points.size(); index < errors.size(); ++index)
            cost += errors[index] * errors[index];
        return cost;
    }

    Numbers nextStep() const
    {
        constexpr double nudge = 1e-3;
        const std::vector<double> errors = errorsOf(m_numbers);
        const std::vector<double> weights = weightsFor(errors);
        std::vector<std::vector<double>> slopes;
        for (int index = 0; index < count; ++index) {
            Numbers nudged = m_numbers;
            nudged[index] += nudge;
            std::vector<double> &slope = slopes.emplace_back(errorsOf(nudged));
            std::ranges::transform(slope, errors, slope.begin(), [](double a, double b) { return (a - b) / nudge; });
        }
        const auto product = [&](const std::vector<double> &a, const std::vector<double> &b) {
            double sum = 0;
            for (std::size_t index = 0; index < weights.size(); ++index)
                sum += weights[index] * a[index] * b[index];
            return sum;
        };
        std::vector<Equation> rows(count, Equation(count + 1));
        for (int row = 0; row < count; ++row) {
            for (int column = 0; column <= row; ++column)
                rows[row][column] = rows[column][row] = product(slopes[row], slopes[column]);
            rows[row][count] = -product(slopes[row], errors);
        }
        solve(rows);
        Numbers step{};
        std::ranges::transform(rows, step.begin(), [](const Equation &row) { return row[count]; });
        return step;
    }

    double m_matrixPull;
    Numbers m_start{};
    Numbers m_numbers{};
    std::vector<Point> m_points;
};

void listFields(JsonFields &fields, CameraLook &look)
{
    look.tones.resize(ToneShift::knotCount);
    fields.numbers("red", look.toWorking.rows[0], {-mostFitted, mostFitted});
    fields.numbers("green", look.toWorking.rows[1], {-mostFitted, mostFitted});
    fields.numbers("blue", look.toWorking.rows[2], {-mostFitted, mostFitted});
    fields.numbers("tones", look.tones, {-mostFitted, mostFitted});
}

} // namespace

std::optional<double> measureBaseline(const SourceInfo &source)
{
    return baselineOf(evidenceOf(source, PreviewMaker::CameraOnly, false));
}

std::optional<CameraLook> fitCameraLook(const SourceInfo &source, double baseline, bool withGainTable)
{
    const SourcePointer decoded = source.overview ? nullptr : decode(source.path);
    const Evidence evidence =
        evidenceOf(decoded ? static_cast<const SourceInfo &>(*decoded) : source, PreviewMaker::Any, withGainTable);
    if (evidence.samples.empty())
        return {};
    const double usual = baselineOf(evidence).value_or(baseline);
    CameraLook look = LookFit(evidence, std::exp2(usual), source.sensor->hasMatrix).run();
    const double rest = std::exp2(usual - baseline);
    look.toWorking = Matrix3::diagonal({rest, rest, rest}) * look.toWorking;
    return look;
}

QString toJson(CameraLook look)
{
    return JsonFields::write([&](JsonFields &fields) { listFields(fields, look); });
}

CameraLook cameraLookFromJson(const QString &json)
{
    CameraLook look;
    JsonFields::read(json, [&](JsonFields &fields) { listFields(fields, look); });
    return look;
}

} // namespace calotype
