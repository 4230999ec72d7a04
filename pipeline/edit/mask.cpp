#include "pipeline/edit/mask.h"

#include "pipeline/edit/json_fields.h"

namespace calotype {
namespace {

constexpr Range share{0, 1};
constexpr Range places{-10, 10}; // A shape may reach far outside the picture.
constexpr Range lengths{0.0001, 10};
constexpr int mostStrokes = 2000;

void listStroke(JsonFields &fields, Stroke &stroke)
{
    fields.require("points");
    fields.points("points", stroke.points, places);
    fields.number("radius", stroke.radius, {lengths.low, 1});
    fields.number("hardness", stroke.hardness, share);
    fields.number("strength", stroke.strength, share);
    fields.flag("erase", stroke.erase);
}

void listPart(JsonFields &fields, MaskPart &part)
{
    fields.require("shape");
    fields.choice("shape", part.shape, {"linear", "radial", "brush", "luminance", "colour"});
    fields.choice("mode", part.mode, {"add", "subtract", "intersect"});
    fields.flag("invert", part.invert);
    switch (part.shape) {
    case MaskPart::Shape::Linear:
        fields.point("from", part.from, places);
        fields.point("to", part.to, places);
        return;
    case MaskPart::Shape::Brush:
        fields.objects("strokes", part.strokes, mostStrokes, listStroke);
        return;
    case MaskPart::Shape::Radial:
        fields.point("centre", part.centre, places);
        fields.numbers("radii", part.radii, lengths);
        fields.number("angle", part.angle, {-360, 360});
        break;
    case MaskPart::Shape::Luminance:
        fields.number("low", part.low, {0, 100});
        fields.number("high", part.high, {part.low, 100});
        break;
    case MaskPart::Shape::Colour:
        fields.numbers("colour", part.colour, {0, 1e6});
        fields.number("tolerance", part.tolerance, {1, 100});
        break;
    }
    fields.number("softness", part.softness, share);
}

JsonFields::List listOf(Mask &mask)
{
    return [&mask](JsonFields &fields) {
        fields.objects("parts", mask.parts, Mask::mostParts, listPart);
        fields.flag("invert", mask.invert);
        fields.number("feather", mask.feather, {0, Mask::widestFeather});
    };
}

} // namespace

Mask Mask::parse(const QString &text)
{
    Mask mask;
    JsonFields::read(text, listOf(mask));
    return mask;
}

QString Mask::text() const
{
    Mask copy = *this;
    return parts.empty() ? QString() : JsonFields::write(listOf(copy));
}

bool Mask::readsPicture() const
{
    return feather > 0 || std::ranges::any_of(parts, &MaskPart::isRange);
}

} // namespace calotype
