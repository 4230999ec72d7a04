#include "pipeline/sidecar/lightroom/local_edits.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/operators/spots/removal.h"
#include "pipeline/sidecar/lightroom/tone_curve.h"

namespace calotype::lightroom {
namespace {

using local::Removal;
using Mode = MaskPart::Mode;
using Shape = MaskPart::Shape;

constexpr int mostMasks = 98; // An operator has 99 instances.
constexpr int mostSpots = 500;

QPointF pointIn(Fields &fields, const QString &x, const QString &y)
{
    return {fields.number(x), fields.number(y)};
}

QPointF within(QPointF point, double low, double high)
{
    return {std::clamp(point.x(), low, high), std::clamp(point.y(), low, high)};
}

// A pen changes the size and the flow between dabs. A further stroke starts where that has come to matter.
std::vector<Stroke> strokesOf(Fields &paint, const Geometry &geometry)
{
    const double density = paint.number("MaskValue", 1);
    QMap<QChar, double> brush{
        {'r', paint.number("Radius")}, {'f', paint.number("Flow", 1)}, {'h', paint.number("CenterWeight")}};
    const auto differ = [](double one, double other) { return std::abs(one - other) > 0.2 * std::max(one, other); };
    std::vector<Stroke> strokes;
    for (const XmpValue &item : paint.value("Dabs").parts) {
        const QString text = item.text.trimmed();
        const std::vector<double> numbers = numbersIn(text.mid(1), "Dabs");
        if (numbers.size() == 1)
            brush[text.front()] = numbers.front();
        if (numbers.size() != 2)
            continue;
        const Stroke now{.radius = std::clamp(brush['r'], 0.0001, 1.0),
                         .hardness = std::clamp(brush['h'], 0.0, 1.0),
                         .strength = std::clamp(brush['f'] * (density > 0 ? density : 1), 0.0, 1.0),
                         .erase = density <= 0};
        if (strokes.empty() || differ(now.radius, strokes.back().radius) ||
            differ(now.strength, strokes.back().strength))
            strokes.push_back(now);
        strokes.back().points.push_back(within(geometry.place({numbers[0], numbers[1]}), -10, 10));
    }
    return strokes;
}

MaskPart radialOf(Fields &fields, const Geometry &geometry)
{
    const Box box =
        geometry.box(pointIn(fields, "Left", "Top"), pointIn(fields, "Right", "Bottom"), fields.number("Angle"));
    const QSize picture = geometry.upright();
    const auto radius = [&](double side) { return std::clamp(side / 2 / longEdge(picture), 0.0001, 10.0); };
    return {.shape = Shape::Radial,
            // The old filter acts outside unless it is flipped. A newer file says the same again, with MaskInverted.
            .invert = !fields.has("MaskInverted") && !fields.flag("Flipped"),
            .centre = within({box.centre.x() / picture.width(), box.centre.y() / picture.height()}, -10, 10),
            .radii = {radius(box.size.width()), radius(box.size.height())},
            .angle = box.angle,
            .softness = std::clamp(fields.number("Feather", 50) / 100, 0.0, 1.0)};
}

// Nothing unless it is a range of luminance.
std::optional<MaskPart> rangeOf(Fields range)
{
    if (range.number("Type") != 2)
        return {};
    // Where it starts to rise, is full, starts to fall and has gone.
    std::vector<double> ends = range.numbers("LumRange");
    if (ends.size() != 4) {
        const double fade = 0.4 * range.number("LumFeather", 0.5);
        const auto [low, high] = std::pair(range.number("LumMin"), range.number("LumMax", 1));
        ends = {low - fade, low, high, high + fade};
    }
    const double low = std::clamp(100 * ends[1], 0.0, 100.0);
    return MaskPart{.shape = Shape::Luminance,
                    .invert = range.flag("Invert"),
                    .low = low,
                    .high = std::clamp(100 * ends[2], low, 100.0),
                    .softness = std::clamp(std::max(ends[1] - ends[0], ends[3] - ends[2]) / 0.4, 0.0, 1.0),
                    .refine = true};
}

std::optional<MaskPart> partOf(Fields &fields, const Geometry &geometry)
{
    const QString what = fields.text("What");
    if (what == "Mask/Gradient")
        return MaskPart{.from = within(geometry.place(pointIn(fields, "FullX", "FullY")), -10, 10),
                        .to = within(geometry.place(pointIn(fields, "ZeroX", "ZeroY")), -10, 10)};
    if (what == "Mask/CircularGradient")
        return radialOf(fields, geometry);
    if (what == "Mask/RangeMask")
        return rangeOf(Fields(fields.value("CorrectionRangeMask")));
    // The newest versions keep a long brush in a file of their own.
    if (what != "Mask/Aggregate" || !fields.has("Masks"))
        return {};
    MaskPart brush{.shape = Shape::Brush};
    for (const XmpValue &item : fields.value("Masks").parts) {
        Fields paint(item);
        std::ranges::move(strokesOf(paint, geometry), std::back_inserter(brush.strokes));
    }
    return brush;
}

// In the old form, strokes follow a gradient in the same list, and their eraser takes from it too.
void addStrokes(Mask &mask, std::vector<Stroke> strokes)
{
    for (Stroke &stroke : strokes) {
        const bool isAlone = mask.parts.empty() || (mask.parts.size() == 1 && mask.parts.front().shape == Shape::Brush);
        const Mode mode = !isAlone && std::exchange(stroke.erase, false) ? Mode::Subtract : Mode::Add;
        if (mask.parts.empty() || mask.parts.back().shape != Shape::Brush || mask.parts.back().mode != mode)
            mask.parts.push_back({.shape = Shape::Brush, .mode = mode});
        mask.parts.back().strokes.push_back(std::move(stroke));
    }
}

std::optional<Mask> maskOf(Fields &correction, const Geometry &geometry)
{
    Mask mask;
    for (const XmpValue &item : correction.value("CorrectionMasks").parts) {
        Fields fields(item);
        if (!fields.flag("MaskActive", true))
            continue;
        if (fields.text("What") == "Mask/Paint") {
            addStrokes(mask, strokesOf(fields, geometry));
            continue;
        }
        std::optional<MaskPart> part = partOf(fields, geometry);
        if (!part)
            return {};
        part->invert = part->invert != fields.flag("MaskInverted");
        const double blend = fields.number("MaskBlendMode");
        part->mode = blend == 0 ? Mode::Add : blend == 1 ? Mode::Subtract : Mode::Intersect;
        // Lightroom intersects by taking the opposite away.
        if (part->mode == Mode::Subtract && std::exchange(part->invert, false))
            part->mode = Mode::Intersect;
        mask.parts.push_back(*std::move(part));
    }
    if (Fields range(correction.value("CorrectionRangeMask")); range.number("Type") != 0 && !mask.parts.empty()) {
        const std::optional<MaskPart> part = rangeOf(range);
        if (!part)
            return {};
        mask.parts.emplace_back(*part).mode = Mode::Intersect;
    }
    return failureOf([&] { mask.checkSize(); }).isEmpty() ? std::optional(mask) : std::nullopt;
}

// Most local sliders are stored from -1 to 1.
void addTools(Fields &correction, const QString &maskId, bool isOld, Conversion &result)
{
    const double amount = correction.number("CorrectionAmount", 1);
    const Edit before = result.changes;
    const auto set = [&](const QString &id, const QString &key, const Value &value) {
        result.set(unusedInstance(before, id), key, value);
        result.set(unusedInstance(before, id), maskKey, maskId);
    };
    const auto slider = [&](const QString &name, const QString &id, const QString &key, double scale = 100) {
        if (const double value = amount * correction.number("Local" + name); value != 0)
            set(id, key, scale * value);
    };
    const QString process = isOld ? QString() : QString("2012");
    slider("Exposure" + process, "exposure", "ev", 4);
    for (const QString &name : QStringList{"Contrast", "Highlights", "Shadows", "Whites", "Blacks"})
        slider(name + process, "exposure", name.toLower());
    slider("Clarity" + process, "clarity", "amount");
    slider("Texture", "clarity", "texture");
    slider("Dehaze", "dehaze", "amount");
    slider("Temperature", "warmth", "temperature");
    slider("Tint", "warmth", "tint");
    slider("Saturation", "colour", "saturation");
    slider("Hue", "colour", "hue", 180);
    if (correction.number("LocalSharpness") >= 0)
        slider("Sharpness", "sharpen", "amount", 1.5);
    else
        result.unmatched += "LocalSharpness";

    const double hue = correction.number("LocalToningHue");
    if (const double tint = 100 * amount * correction.number("LocalToningSaturation"); tint > 0) {
        for (const QString &range : QStringList{"shadows", "midtones", "highlights"}) {
            set("grading", range + "_hue", hue);
            set("grading", range + "_strength", tint);
        }
    }
    const CurveSet curves{{pointCurve(correction, "MainCurve"), pointCurve(correction, "RedCurve"),
                           pointCurve(correction, "GreenCurve"), pointCurve(correction, "BlueCurve")}};
    if (const QString json = curves.toJson(); !json.isEmpty())
        set("curves", "points", json);
    correction.drop({"LocalExposure", "LocalContrast", "LocalClarity", "LocalHighlights", "LocalShadows"});
    if (!isOld)
        correction.drop({"LocalBrightness"});
    result.unmatched += correction.unread();
}

Removal::Mode modeOf(const QString &type)
{
    return type == "heal" ? Removal::Mode::Heal : type == "clone" ? Removal::Mode::Clone : Removal::Mode::Fill;
}

// Despite its name, OffsetY is where the source is.
Removal areaOf(Fields area, const Geometry &geometry)
{
    Removal spot{.mode = modeOf(area.text("SpotType")),
                 .softness = std::clamp(area.number("Feather"), 0.0, 1.0),
                 .opacity = std::clamp(area.number("Opacity", 1), 0.0, 1.0)};
    if (area.has("SourceX"))
        spot.source = geometry.place(pointIn(area, "SourceX", "OffsetY"));
    for (const XmpValue &item : area.value("Masks").parts) {
        Fields shape(item);
        const bool isCircle = shape.text("What") == "Mask/Ellipse";
        if (!spot.points.empty() || (!isCircle && !shape.has("Dabs")))
            return {}; // One stroke cannot hold it.
        if (isCircle) {
            spot.points = {geometry.place(pointIn(shape, "X", "Y"))};
            spot.radius = shape.number("SizeX");
        }
        for (const Stroke &stroke : strokesOf(shape, geometry)) {
            spot.radius = spot.points.empty() ? stroke.radius : std::max(spot.radius, stroke.radius);
            spot.points.insert(spot.points.end(), stroke.points.begin(), stroke.points.end());
        }
    }
    return spot;
}

// In XMP it is one text, as in "centerX = 0.29, centerY = 0.19, ...".
Removal circleOf(XmpValue info, const Geometry &geometry)
{
    for (const QString &pair : info.text.split(',', Qt::SkipEmptyParts))
        info.parts.push_back({.name = pair.section('=', 0, 0).trimmed(), .text = pair.section('=', 1)});
    Fields circle(info);
    Removal spot{.points = {geometry.place(pointIn(circle, "centerX", "centerY"))},
                 .radius = circle.number("radius"),
                 .mode = modeOf(circle.text("spotType")),
                 .opacity = std::clamp(circle.number("opacity", 1), 0.0, 1.0)};
    if (circle.has("sourceX"))
        spot.source = geometry.place(pointIn(circle, "sourceX", "sourceY"));
    return circle.has("centerX") ? spot : Removal();
}

} // namespace

void convertMasks(Fields &settings, const Geometry &geometry, bool isOld, Conversion &result)
{
    int count = 0;
    for (const QString &kind : QStringList{"MaskGroup", "Gradient", "CircularGradient", "Paint"}) {
        for (const XmpValue &item : settings.value(kind + "BasedCorrections").parts) {
            Fields correction(item);
            if (!correction.flag("CorrectionActive", true))
                continue;
            QString name = shortened(correction.text("CorrectionName"));
            if (++count; !failureOf([&] { name = checkedMaskName(name); }).isEmpty())
                name = Text::tr("Mask %1").arg(count);
            const std::optional<Mask> mask = count <= mostMasks ? maskOf(correction, geometry) : std::nullopt;
            if (!mask)
                result.unmatched += labelled("Mask", name);
            else if (!mask->parts.empty())
                addTools(correction, addMask(result.changes, name, *mask), isOld, result);
        }
    }
}

void convertSpots(Fields &settings, const Geometry &geometry, Conversion &result)
{
    // Newer versions repeat their circles in the older form.
    const std::vector<XmpValue> &areas = settings.value("RetouchAreas").parts;
    const std::vector<XmpValue> &circles = settings.value("RetouchInfo").parts;
    std::vector<Removal> spots;
    int left = mostSpots;
    for (const XmpValue &item : areas.empty() ? circles : areas) {
        Removal spot = --left < 0      ? Removal()
                       : areas.empty() ? circleOf(item, geometry)
                                       : areaOf(Fields(item), geometry);
        spot.radius = std::max(spot.radius, local::Spot::radii.low);
        if (spot.mode == Removal::Mode::Fill)
            spot.source.reset();
        // Remove refuses what is too large, or far outside the picture.
        const auto check = [&] { local::checkAreas(local::parseRemovals(local::textOf({spot})), geometry.upright()); };
        if (spot.points.empty() || spot.radius > local::Spot::radii.high || !failureOf(check).isEmpty())
            result.unmatched += "RetouchAreas";
        else
            spots.push_back(std::move(spot));
    }
    const QString text = local::textOf(spots);
    if (!failureOf([&] { local::checkAreas(local::parseRemovals(text), geometry.upright()); }).isEmpty())
        result.unmatched += "RetouchAreas";
    else if (!spots.empty())
        result.set({"spots"}, "strokes", text);
}

} // namespace calotype::lightroom
