#include "pipeline/operators/crop/upright.h"

#include "pipeline/core/linear_system.h"
#include "pipeline/engine/linear_pixels.h"
#include "pipeline/operators/crop/framing.h"
#include "pipeline/operators/crop/line_family.h"
#include "pipeline/operators/crop/line_segments.h"

#include <QtMath>

namespace calotype::crop {
namespace {

struct Unknown {
    const char *key;
    float CropParameters::*member;
    double cost; // Of a unit, in degrees of slant. It decides only what the lines leave open.
};

constexpr std::array<Unknown, 4> unknowns{{{"angle", &CropParameters::angle, 1e-4},
                                           {"vertical", &CropParameters::vertical, 5e-4},
                                           {"horizontal", &CropParameters::horizontal, 5e-4},
                                           {"shear", &CropParameters::shear, 8e-3}}};

CropParameters parametersIn(const Edit &edit, const Source &source)
{
    return parametersOf(edit.settingsFor({"crop"}, source));
}

CropParameters onlyTurned(CropParameters parameters)
{
    for (const Unknown &unknown : unknowns)
        parameters.*unknown.member = 0;
    return parameters;
}

// Lines that are to be vertical or horizontal, in the crop's input.
struct Guides {
    std::vector<QLineF> vertical{};
    std::vector<QLineF> horizontal{};

    // In degrees.
    Equation slants(const Framing &framing) const
    {
        Equation all(vertical.size() + horizontal.size());
        for (std::size_t index = 0; index < all.size(); ++index) {
            const bool isVertical = index < vertical.size();
            const QLineF line = framing.toPlane(isVertical ? vertical[index] : horizontal[index - vertical.size()]);
            all[index] =
                std::remainder(qRadiansToDegrees(std::atan2(line.dy(), line.dx())) + (isVertical ? 90 : 0), 180);
        }
        return all;
    }

    std::vector<Unknown> determined() const
    {
        if (!vertical.empty() && !horizontal.empty())
            return {unknowns.begin(), unknowns.end()};
        if (vertical.size() + horizontal.size() == 1)
            return {unknowns[0]};
        return {unknowns[0], unknowns[horizontal.empty() ? 1 : 2]};
    }
};

// One step of Gauss and Newton's method.
std::vector<Equation> stepFrom(const CropParameters &parameters, const std::vector<Unknown> &sought,
                               const Guides &guides, QSize size)
{
    constexpr float nudge = 0.01F;
    const Equation slants = guides.slants({parameters, size});
    std::vector<Equation> slopes;
    for (const Unknown &unknown : sought) {
        CropParameters nudged = parameters;
        nudged.*unknown.member += nudge;
        slopes.emplace_back((guides.slants({nudged, size}) - slants) / double(nudge));
    }
    std::vector<Equation> rows(sought.size(), Equation(sought.size() + 1));
    for (std::size_t row = 0; row < sought.size(); ++row) {
        const double weight = sought[row].cost * sought[row].cost;
        for (std::size_t column = 0; column < sought.size(); ++column)
            rows[row][column] = (slopes[row] * slopes[column]).sum() + (row == column ? weight : 0);
        rows[row][sought.size()] = -(slopes[row] * slants).sum() - weight * (parameters.*sought[row].member);
    }
    solve(rows);
    return rows;
}

CropParameters solved(CropParameters parameters, const Guides &guides, QSize size)
{
    constexpr int rounds = 30;
    std::vector<Unknown> sought = guides.determined();
    for (int round = 0; round < rounds && !sought.empty(); ++round) {
        const std::vector<Equation> step = stepFrom(parameters, sought, guides, size);
        std::vector<Unknown> stillFree;
        for (std::size_t index = 0; index < sought.size(); ++index) {
            const double most = findOperatorType("crop")->parameter(QString::fromLatin1(sought[index].key))->range.high;
            float &value = parameters.*sought[index].member;
            const double wanted = value + step[index][sought.size()];
            value = std::isfinite(wanted) ? float(std::clamp(wanted, -most, most)) : 0;
            // One that has settled at its limit leaves the rest to the others.
            if (round < rounds / 3 || std::abs(wanted) < most)
                stillFree.push_back(sought[index]);
        }
        sought = stillFree;
    }
    return parameters;
}

bool obeys(const CropParameters &parameters, const Guides &guides, QSize size)
{
    return std::abs(guides.slants({parameters, size})).max() < 0.2;
}

// How much of the photo a rectangle on the plane shows.
double inputArea(const Framing &framing, const QRectF &rect)
{
    const QLineF first(framing.toInput(rect.topLeft()), framing.toInput(rect.bottomRight()));
    const QLineF second(framing.toInput(rect.topRight()), framing.toInput(rect.bottomLeft()));
    return std::abs(first.dx() * second.dy() - first.dy() * second.dx()) / 2;
}

// As x, y, width and height. Perspective gives the picture another shape, which a free crop follows.
std::array<double, 4> uncropped(const CropParameters &parameters, QSize size)
{
    if (parameters.vertical == 0 && parameters.horizontal == 0)
        return {0, 0, 100, 100};
    const Framing framing(parameters, size);
    const QSizeF whole = framing.turnedSize();
    QRectF best = framing.outline().largest(framing.sides().value_or(whole));
    for (int step = -100; step <= 100 && !framing.sides(); ++step) {
        const QRectF rect = framing.outline().largest({whole.width() * std::exp2(step / 100.0), whole.height()});
        if (inputArea(framing, rect) > inputArea(framing, best))
            best = rect;
    }
    return {100 * best.center().x() / whole.width(), 100 * best.center().y() / whole.height(),
            100 * best.width() / whole.width(), 100 * best.height() / whole.height()};
}

// Whether it is as large as it can be: from the start, after choosing a ratio, or as Upright has left it.
bool isUncropped(const CropParameters &parameters, QSize size)
{
    const Equation rect{parameters.x, parameters.y, parameters.width, parameters.height};
    const auto [least, most] = std::minmax(parameters.width, parameters.height);
    if (parameters.x == 0 && parameters.y == 0 && (parameters.ratio == freeRatio ? least : most) >= 100)
        return true;
    return std::abs(rect - Equation(uncropped(parameters, size).data(), 4)).max() < 1;
}

Upright uprightBy(const Guides &guides, const CropParameters &present, QSize size)
{
    const auto rounded = [](double number) { return std::round(number * 1000) / 1000 + 0.0; }; // Never -0.
    CropParameters wanted = solved(onlyTurned(present), guides, size);
    Upright upright;
    for (const Unknown &unknown : unknowns) {
        // The rectangle must follow from what is stored, or the next Upright would take it for the user's.
        const double value = rounded(wanted.*unknown.member);
        upright.values[QString::fromLatin1(unknown.key)] = value;
        wanted.*unknown.member = float(value);
    }
    if (isUncropped(present, size)) {
        const std::array<double, 4> rect = uncropped(wanted, size);
        for (std::size_t index = 0; const QString &key : QStringList{"x", "y", "width", "height"}) {
            const Range range = findOperatorType("crop")->parameter(key)->range;
            upright.values[key] = std::clamp(rounded(rect[index++]), range.low, range.high);
        }
    }
    if (!obeys(wanted, guides, size))
        upright.remark = Text::tr("Only in part: lines lean too far");
    return upright;
}

// What the picture's lines say. They are in half diagonals of the turned picture, as LineFamily wants them.
class Evidence {
public:
    // `pixel` is the size of those in which the lines were found, in the input's.
    Evidence(const std::vector<QLineF> &lines, double pixel, const Framing &turned)
        : m_turned(turned), m_radius(std::hypot(turned.turnedSize().width(), turned.turnedSize().height()) / 2),
          m_pixel(pixel / m_radius)
    {
        for (const QLineF &line : lines) {
            m_lines.emplace_back(turned.toPlane(line.p1()) / m_radius, turned.toPlane(line.p2()) / m_radius);
            m_swapped.emplace_back(m_lines.back().p1().transposed(), m_lines.back().p2().transposed());
        }
    }

    // Each gives an empty family unless the lines are many and agree.
    LineFamily verticals() const { return soundFamily(Qt::Vertical, {0.4, 0.65}, 0.35); }
    LineFamily horizontals() const { return soundFamily(Qt::Horizontal, {0.5, 0.55}, 0.35); }
    LineFamily horizon() const { return soundFamily(Qt::Horizontal, {0.22, 0, 0.1}, 0.2); }

    // A line of the family, or two, in the crop's input.
    std::vector<QLineF> guides(const LineFamily &family, Qt::Orientation direction, int count) const
    {
        const auto toInput = [&](QPointF point) {
            return m_turned.toInput(m_radius * (direction == Qt::Vertical ? point : point.transposed()));
        };
        std::vector<QLineF> lines;
        for (int index = 0; index < count; ++index) {
            const QLineF line = family.through(index - (count - 1) / 2.0);
            lines.emplace_back(toInput(line.p1()), toInput(line.p2()));
        }
        return lines;
    }

private:
    // Chance gives a few lines of any direction, so a larger correction needs more proof.
    LineFamily soundFamily(Qt::Orientation direction, const LineFamily::Limits &limits, double leastProof) const
    {
        const bool isVertical = direction == Qt::Vertical;
        const LineFamily family = LineFamily::among(isVertical ? m_lines : m_swapped, m_pixel, limits);
        const double lean = std::abs(family.lean);
        const double convergence = std::abs(family.convergence);
        if (family.support < 0.4 || family.share < 0.25 ||
            family.support * family.share < leastProof * (1 + 20 * lean + 8 * convergence))
            return {};
        // Any two lines meet somewhere, so perspective needs more of them. And a ridge or the edge of a plinth may be
        // as straight as a horizon, but it does not cross the picture.
        const double side = (isVertical ? m_turned.turnedSize().height() : m_turned.turnedSize().width()) / m_radius;
        const bool isSound =
            family.isSpread ? family.count > 1 + 12 * convergence : family.cover > (0.3 + 2.5 * lean) * side;
        return isSound ? family : LineFamily();
    }

    Framing m_turned;
    double m_radius;
    double m_pixel;
    std::vector<QLineF> m_lines;
    std::vector<QLineF> m_swapped;
};

Evidence evidenceIn(Engine &engine, const SourcePointer &source, const Edit &edit, const std::stop_token &stop)
{
    const Plan plan(source, edit.filtered([](const Settings &settings) {
        const OperatorType *type = findOperatorType(settings.instance.id);
        return type && (type->id == "lens" || (type->stage == Stage::Raw && !type->costly));
    }));
    const Raster raster = Raster::fitting(plan.size(), 1600);
    const Bitmap pixels = linearPixelsOf(engine, plan, raster, stop);
    std::vector<QLineF> lines = findSegments(pixels);
    for (QLineF &line : lines)
        line = {line.p1() / raster.scale, line.p2() / raster.scale};
    return {lines, 1 / raster.scale, {onlyTurned(parametersIn(edit, *source)), source->size()}};
}

} // namespace

Upright autoUpright(Engine &engine, const SourcePointer &source, const Edit &edit, UprightMode mode,
                    const std::stop_token &stop)
{
    const Evidence evidence = evidenceIn(engine, source, edit, stop);
    const CropParameters present = parametersIn(edit, *source);
    const QSize size = source->size();
    const LineFamily verticals = evidence.verticals();
    const LineFamily horizon = evidence.horizon();
    if (verticals.support == 0 && horizon.support == 0)
        return {.remark = Text::tr("No lines to straighten by")};

    // Verticals give the camera's roll wherever it pointed. Horizontals do only if they are square to it.
    if (mode == UprightMode::Level || !verticals.isSpread) {
        const bool usesVerticals = verticals.isSpread || verticals.support > horizon.support;
        Upright level = uprightBy(usesVerticals ? Guides{.vertical = evidence.guides(verticals, Qt::Vertical, 1)}
                                                : Guides{.horizontal = evidence.guides(horizon, Qt::Horizontal, 1)},
                                  present, size);
        if (mode != UprightMode::Level)
            level.remark = Text::tr("Only levelled: too few verticals");
        return level;
    }

    const Guides guides{.vertical = evidence.guides(verticals, Qt::Vertical, 2)};
    if (mode == UprightMode::Vertical)
        return uprightBy(guides, present, size);
    if (const LineFamily horizontals = evidence.horizontals(); horizontals.isSpread) {
        const Guides both{guides.vertical, evidence.guides(horizontals, Qt::Horizontal, 2)};
        if (Upright full = uprightBy(both, present, size); full.remark.isEmpty())
            return full;
    }
    Upright upright = uprightBy(guides, present, size);
    if (upright.remark.isEmpty())
        upright.remark = Text::tr("Only verticals: no clear wall");
    return upright;
}

Upright uprightAlong(const std::vector<QLineF> &lines, const Source &source, const Edit &edit)
{
    const CropParameters present = parametersIn(edit, source);
    const Framing turned(onlyTurned(present), source.size());
    Guides guides;
    for (const QLineF &line : lines)
        (isSteep(turned.toPlane(line)) ? guides.vertical : guides.horizontal).push_back(line);
    return lines.empty() ? Upright() : uprightBy(guides, present, source.size());
}

} // namespace calotype::crop
