// Pieces are copied by whole pixels, so that grain stays sharp. Each is then multiplied by a smooth gain that takes
// away the steps at its seams: the gradient-domain fusion of Perez, Gangnet and Blake (2003) and Agarwala and others
// (2004), on the logarithm of light as Georgiev (2004) proposes.

#include "pipeline/operators/spots/patch.h"

#include "pipeline/operators/spots/membrane.h"

namespace calotype::local {
namespace {

constexpr float flare = 0.004F;

// The pixels that a stroke replaces.
struct Copies {
    explicit Copies(const QRect &bounds) : indices(TiledGrid<int>::filled(bounds, -1)) {}

    int indexAt(QPoint place) { return isIn(place, indices.rect()) ? indices[place] : -1; }

    void add(QPoint place, QPoint offset, float share)
    {
        if (!isIn(place, indices.rect()) || indices[place] >= 0)
            return;
        indices[place] = int(places.size());
        places.push_back(place);
        offsets.push_back(offset);
        shares.push_back(share);
    }

    TiledGrid<int> indices;
    std::vector<QPoint> places;
    std::vector<QPoint> offsets;
    std::vector<float> shares;
};

void addFill(Copies &copies, const Fill &fill, double scale, float opacity)
{
    const double cell = fill.cell * scale;
    const auto inRaster = [&](QPoint point) { return (QPointF(point) * cell).toPoint(); };
    // The last cells also stand for any sliver of the picture that is too thin for a cell of its own.
    const QSize cells = Raster{fill.picture, 1.0 / fill.cell}.size();
    const auto pixelAt = [&](QPoint corner) {
        return inRaster(corner + QPoint(int(corner.x() == cells.width()), int(corner.y() == cells.height())));
    };
    // Scaling down smears what is removed into the pixels beside it.
    for (int margin = 0; margin <= int(scale < 1); ++margin) {
        for (const Fill::Run &run : fill.runs) {
            const QRect rect(pixelAt(run.first), pixelAt(run.first + QPoint(run.length, 1)) - QPoint(1, 1));
            forEachPoint(grown(rect, margin), [&](QPoint place) { copies.add(place, inRaster(run.offset), opacity); });
        }
    }
}

void addCopy(Copies &copies, const Removal &stroke, const Raster &raster)
{
    const double radius = stroke.radius * longEdge(raster.fullSize) * raster.scale;
    const QPointF first = stroke.points.front();
    const QPoint offset = (inPixels(stroke.source.value_or(first) - first, raster.fullSize) * raster.scale).toPoint();
    for (const auto &[place, distance] : stroke.pixels(raster, 0.5)) {
        const double ramp = std::clamp((radius + 0.5 - distance) / (radius * stroke.softness + 1), 0.0, 1.0);
        copies.add(place, offset, float(stroke.opacity * ramp * ramp * (3 - 2 * ramp)));
    }
}

// In stops.
std::vector<Float4> gainsFor(Copies &copies, TiledGrid<Float4> &picture, bool isFill)
{
    const auto stops = [&](QPoint place) { return stopsOf(picture.clamped(place), flare); };
    // Where an edge crosses a seam, the two sides differ because they are out of line, and not in level. To even that
    // out would smear the edge.
    const auto trustAt = [&](QPoint place) {
        constexpr float edge = 0.5F;
        const Float4 across = stops(place + sides[0]) - stops(place + sides[1]);
        const Float4 down = stops(place + sides[2]) - stops(place + sides[3]);
        return 0.02F + 1 / (1 + sumOf(across * across + down * down) / (edge * edge));
    };

    Membrane membrane(copies.places);
    for (int index = 0; index < std::ssize(copies.places); ++index) {
        const QPoint place = copies.places[index];
        const QPoint offset = copies.offsets[index];
        for (int side = 0; side < 4; ++side) {
            const QPoint next = place + sides[side];
            const int other = copies.indexAt(next);
            if (other > index || !isIn(next, picture.rect()))
                continue;
            const QPoint otherOffset = other < 0 ? QPoint() : copies.offsets[other];
            if (other >= 0 && otherOffset == offset) {
                membrane.link(index, side, other, Float4{}, 1);
                continue;
            }
            const auto stepAt = [&](QPoint at) { return stops(at + otherOffset) - stops(at + offset); };
            const Float4 step = other >= 0 ? (stepAt(place) + stepAt(next)) / 2 : stepAt(next);
            // A fill's pieces were chosen to match, so a large step, above all in hue, is the outline of some other
            // thing.
            const float hueStep = std::abs(step[0] - step[1]) + std::abs(step[2] - step[1]);
            const float surprise = isFill ? sumOf(step * step) / 1.2F + 3 * hueStep * hueStep : 0;
            const float trust = std::min(trustAt(next + offset), trustAt(next + otherOffset)) /
                                std::min(1 + surprise * surprise * surprise, 1e3F);
            if (other >= 0)
                membrane.link(index, side, other, step, trust);
            else
                membrane.pin(index, step, trust);
        }
    }
    return std::move(membrane).solved();
}

Float4 withGain(Float4 colour, Float4 stops)
{
    constexpr float brightest = 1e8F;
    for (int channel = 0; channel < 3; ++channel) {
        const float gain = std::exp2(std::clamp(stops[channel], -40.0F, 40.0F));
        colour[channel] = std::clamp((colour[channel] + flare) * gain - flare, -brightest, brightest);
    }
    return colour;
}

// Where a step is left at a seam, it would be sharper than any edge that a lens draws. So each piece spills a little
// over its neighbours there. Elsewhere it does not, since mixing would thin the grain.
void softenSeams(TiledGrid<Float4> &patch, Copies &copies, const std::vector<Float4> &gains, TiledGrid<Float4> &picture)
{
    for (int index = 0; index < std::ssize(copies.places); ++index) {
        const QPoint offset = copies.offsets[index];
        for (const QPoint side : sides) {
            for (int distance = 1; distance <= 2; ++distance) {
                const QPoint next = copies.places[index] + distance * side;
                const int other = copies.indexAt(next);
                if (!isIn(next, patch.rect()) || (other >= 0 && (distance > 1 || copies.offsets[other] == offset)))
                    break;
                const Float4 spilt = withGain(picture.clamped(next + offset), gains[index]);
                const Float4 there = patch[next][3] > 0 ? patch[next] : picture[next];
                const float step = lengthOf(stopsOf(spilt, flare) - stopsOf(there, flare));
                const float share =
                    std::clamp(2 * step - 0.5F, 0.0F, 1.0F) * (other < 0 && distance == 1 ? 0.6F : 0.3F);
                patch[next] = there + share * (spilt - there);
                patch[next][3] = copies.shares[index];
            }
        }
    }
}

// A patch is kept, and the tiles along a wire are nearly empty.
Patch trimmed(const TiledGrid<Float4> &whole)
{
    constexpr int rows = 32;
    Patch patch;
    for (const Grid<Float4> &tile : whole.tiles()) {
        std::vector<QRect> parts((tile.rect().height() + rows - 1) / rows);
        forEachPoint(tile.rect(), [&](QPoint place) {
            if (tile[place][3] > 0)
                parts[(place.y() - tile.rect().top()) / rows] |= QRect(place, place);
        });
        qint64 used = 0;
        for (const QRect &part : parts)
            used += areaOf(part);
        if (2 * used > areaOf(tile.rect()))
            parts = {tile.rect()};
        std::erase(parts, QRect());
        for (const QRect &part : parts) {
            Grid<Float4> &copy = patch.emplace_back(part);
            forEachPoint(part, [&](QPoint place) { copy[place] = tile[place]; });
        }
    }
    return patch;
}

} // namespace

Patch patchOf(const Removal &stroke, const Raster &raster, TiledGrid<Float4> &picture)
{
    const bool isFill = stroke.mode == Removal::Mode::Fill;
    Copies copies(stroke.bounds(raster));
    if (isFill)
        addFill(copies, *stroke.fill, raster.scale, float(stroke.opacity));
    else
        addCopy(copies, stroke, raster);
    const bool blends = stroke.mode != Removal::Mode::Clone;
    const std::vector<Float4> gains = blends ? gainsFor(copies, picture, isFill) : std::vector<Float4>();

    auto patch = TiledGrid<Float4>::filled(copies.indices.rect(), Float4{});
    for (std::size_t index = 0; index < copies.places.size(); ++index) {
        Float4 &colour = patch[copies.places[index]];
        colour = picture.clamped(copies.places[index] + copies.offsets[index]);
        if (blends)
            colour = withGain(colour, gains[index]);
        colour[3] = copies.shares[index];
    }
    if (isFill && raster.scale == 1)
        softenSeams(patch, copies, gains, picture);
    return trimmed(patch);
}

} // namespace calotype::local
