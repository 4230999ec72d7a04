#include "pipeline/operators/spots/spot.h"

#include "pipeline/edit/json_fields.h"

namespace calotype::local {
namespace {

constexpr int mostSpots = 500;

void listSpot(JsonFields &fields, Spot &spot)
{
    constexpr Range share{0, 1};
    fields.require("target");
    fields.require("source");
    fields.point("target", spot.target, share);
    fields.point("source", spot.source, share);
    fields.number("radius", spot.radius, Spot::radii);
    fields.choice("mode", spot.mode, {"heal", "clone"});
    fields.number("softness", spot.softness, share);
    fields.number("opacity", spot.opacity, share);
}

JsonFields::List listOf(std::vector<Spot> &spots)
{
    return [&spots](JsonFields &fields) { fields.objects("spots", spots, mostSpots, listSpot); };
}

} // namespace

std::vector<Spot> parseSpots(const QString &text)
{
    std::vector<Spot> spots;
    JsonFields::read(text, listOf(spots));
    return spots;
}

QString textOf(std::vector<Spot> spots)
{
    return spots.empty() ? QString() : JsonFields::write(listOf(spots));
}

} // namespace calotype::local
