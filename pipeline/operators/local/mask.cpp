#include "pipeline/operators/local/mask.h"

#include "pipeline/operators/local/fields.h"

namespace calotype::local {
namespace {

constexpr Range share{0, 1};
constexpr Range places{-10, 10}; // A shape may reach far outside the picture.
constexpr Range lengths{0.0001, 10};
constexpr int mostStrokes = 2000;

void listStroke(Fields &fields, Stroke &stroke)
{
    fields.require("points");
    fields.points("points", stroke.points, places);
    fields.number("radius", stroke.radius, {lengths.low, 1});
    fields.number("hardness", stroke.hardness, share);
    fields.number("strength", stroke.strength, share);
    fields.flag("erase", stroke.erase);
}

void listPart(Fields &fields, Part &part)
{
    fields.require("shape");
    fields.choice("shape", part.shape, {"linear", "radial", "brush", "luminance", "colour"});
    fields.choice("mode", part.mode, {"add", "subtract", "intersect"});
    fields.flag("invert", part.invert);
    switch (part.shape) {
    case Part::Shape::Linear:
        fields.point("from", part.from, places);
        fields.point("to", part.to, places);
        return;
    case Part::Shape::Brush:
        fields.objects("strokes", part.strokes, mostStrokes, listStroke);
        return;
    case Part::Shape::Radial:
        fields.point("centre", part.centre, places);
        fields.numbers("radii", part.radii, lengths);
        fields.number("angle", part.angle, {-360, 360});
        break;
    case Part::Shape::Luminance:
        fields.number("low", part.low, {0, 100});
        fields.number("high", part.high, {part.low, 100});
        break;
    case Part::Shape::Colour:
        fields.numbers("colour", part.colour, {0, 1e6});
        fields.number("tolerance", part.tolerance, {1, 100});
        break;
    }
    fields.number("softness", part.softness, share);
}

Fields::List listOf(Mask &mask)
{
    return [&mask](Fields &fields) {
        fields.objects("parts", mask.parts, Mask::mostParts, listPart);
        fields.flag("invert", mask.invert);
        fields.number("feather", mask.feather, {0, Mask::widestFeather});
    };
}

} // namespace

Mask Mask::parse(const QString &text)
{
    Mask mask;
    Fields::read(text, listOf(mask));
    return mask;
}

QString Mask::text() const
{
    Mask copy = *this;
    return parts.empty() ? QString() : Fields::write(listOf(copy));
}

bool Mask::readsPicture() const
{
    return feather > 0 || std::ranges::any_of(parts, &Part::isRange);
}

} // namespace calotype::local
