#include "pipeline/operators/curves/curve.h"

#include "pipeline/edit/json_fields.h"

#include <QJsonDocument>

#include <algorithm>

namespace calotype {
namespace {

constexpr std::size_t pieceLength = 5;
const QStringList channelKeys{"rgb", "red", "green", "blue"};

// Fritsch and Butland, "A method for constructing local monotone piecewise cubic interpolants" (1984).
std::vector<double> slopesAt(const std::vector<QPointF> &points)
{
    const std::size_t last = points.size() - 1;
    const auto width = [&](std::size_t index) { return points[index + 1].x() - points[index].x(); };
    const auto chord = [&](std::size_t index) { return (points[index + 1].y() - points[index].y()) / width(index); };
    std::vector<double> slopes(points.size(), chord(0));
    if (last == 1)
        return slopes;
    for (std::size_t index = 1; index < last; ++index) {
        const double before = chord(index - 1);
        const double after = chord(index);
        const double share = (1 + width(index) / (width(index - 1) + width(index))) / 3;
        slopes[index] = before * after > 0 ? before * after / (share * after + (1 - share) * before) : 0;
    }
    // The ends are not bent, as a natural spline's.
    slopes.front() = (3 * chord(0) - slopes[1]) / 2;
    slopes.back() = (3 * chord(last - 1) - slopes[last - 1]) / 2;
    return slopes;
}

Curve curveIn(const JsonNode &list)
{
    std::vector<QPointF> points;
    for (const JsonNode &item : list.items(2, Curve::mostPoints)) {
        const QPointF point = item.point({0, 1});
        if (!points.empty() && point.x() - points.back().x() < Curve::leastGap - 1e-9)
            item.refuse(
                Text::tr("a point at least %1 to the right of the one before is expected").arg(Curve::leastGap));
        points.push_back(point);
    }
    return {points};
}

} // namespace

double Curve::at(double input) const
{
    const std::vector<float> numbers = pieces();
    double output = numbers.front();
    for (std::size_t piece = 1; piece < numbers.size(); piece += pieceLength) {
        const double t = std::clamp((input - numbers[piece]) * numbers[piece + 1], 0.0, 1.0);
        output += t * (numbers[piece + 2] + t * (numbers[piece + 3] + t * numbers[piece + 4]));
    }
    return output;
}

std::vector<float> Curve::pieces() const
{
    const std::vector<double> slopes = slopesAt(points);
    std::vector<float> numbers{float(points.front().y())};
    for (std::size_t index = 0; index + 1 < points.size(); ++index) {
        const QPointF step = points[index + 1] - points[index];
        const double leaving = slopes[index] * step.x();
        const double arriving = slopes[index + 1] * step.x();
        for (const double number : {points[index].x(), 1 / step.x(), leaving, 3 * step.y() - 2 * leaving - arriving,
                                    leaving + arriving - 2 * step.y()})
            numbers.push_back(float(number));
    }
    return numbers;
}

CurveSet CurveSet::parse(const QString &json)
{
    CurveSet set;
    if (json.isEmpty())
        return set;
    const QString example = Text::tr("curves are JSON such as %1").arg(R"({"rgb":[[0,0],[0.5,0.6],[1,1]]})");
    const JsonNode root = withErrorContext(example, [&] { return JsonNode::parse(json.toUtf8()); });
    root.allowOnly(channelKeys);
    for (const QString &key : root.object().keys())
        set.curves[channelKeys.indexOf(key)] = curveIn(root[key]);
    return set;
}

QString CurveSet::toJson() const
{
    QJsonObject object;
    for (qsizetype channel = 0; channel < channelKeys.size(); ++channel) {
        QJsonArray list;
        for (const QPointF point : curves[channel].points)
            list.append(QJsonArray{point.x(), point.y()});
        if (curves[channel] != Curve())
            object[channelKeys[channel]] = list;
    }
    return object.isEmpty() ? QString() : QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace calotype
