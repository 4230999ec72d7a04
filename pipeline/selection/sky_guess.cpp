#include "pipeline/selection/sky.h"

namespace calotype::selection {
namespace {

constexpr int cellCount = 12'000;

struct Cells {
    Colours colours;
    Plane roughness; // The root of the mean square step between neighbouring pixels.
};

Cells measure(const Colours &picture)
{
    Colours sums(patchGrid(picture.size(), cellCount).boundedTo(picture.size()));
    Plane steps(sums.size());
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x) {
            const int cell = y * sums.height / picture.height * sums.width + x * sums.width / picture.width;
            sums[cell] += weighted(picture(x, y));
            steps[cell] +=
                squared(picture.nearest(x + 1, y) - picture(x, y)) + squared(picture.nearest(x, y + 1) - picture(x, y));
        }
    return {gridOf(sums.size(), [&](int cell) { return unweighted(sums[cell]); }),
            gridOf(sums.size(), [&](int cell) { return std::sqrt(steps[cell] / (6 * sums[cell][3])); })};
}

bool isBlue(Colour colour)
{
    return colour[2] > 0.35F && colour[2] > colour[0] + 0.06F && colour[2] > colour[1] - 0.02F &&
           colour[1] > colour[0] - 0.03F;
}

// Blue, the grey or white of clouds, or the glow of a low sun.
bool isSkyColour(Colour colour)
{
    const bool isGreen = colour[1] > std::max(colour[0], colour[2]) + 0.03F;
    return isBlue(colour) || (!isGreen && lightness(colour) > 0.35F);
}

// Whether a smooth region is sky: it lies along the top, and is blue or outshines what is below it.
bool isSky(const std::vector<int> &region, const Cells &cells)
{
    const Colours &colours = cells.colours;
    Colour sum{};
    int atTop = 0;
    int atBottom = 0;
    for (const int cell : region) {
        sum += weighted(colours[cell]);
        atTop += cell < colours.width ? 1 : 0;
        atBottom += cell >= colours.count() - colours.width ? 1 : 0;
    }
    if (atTop < 0.08F * colours.width || sum[3] < 0.01F * colours.count())
        return false;
    const Colour mean = unweighted(sum);
    if (isBlue(mean))
        return true;

    // A wall or a backdrop goes on to the floor, or the room is about as bright. A warm one must span the picture.
    Colour all{};
    for (const Colour colour : colours.values)
        all += weighted(colour);
    const float leastWidth = mean[0] < mean[2] + 0.2F ? 0.3F : 0.7F;
    return atBottom == 0 && atTop > leastWidth * colours.width &&
           lightness(mean) > lightness(unweighted(all - sum)) + 0.2F;
}

// The mean of a cell's pixels that have about the sky's colour, weighted by their share of the cell. Others count
// heavily against it unless they are dark, as twigs are.
Colour matching(const Colours &picture, QSize cells, int cell, Colour sky)
{
    const int column = cell % cells.width();
    const int row = cell / cells.width();
    Colour sum{};
    float count = 0;
    for (int y = row * picture.height / cells.height(); y < (row + 1) * picture.height / cells.height(); ++y)
        for (int x = column * picture.width / cells.width(); x < (column + 1) * picture.width / cells.width(); ++x) {
            const bool matches = squared(picture(x, y) - sky) < 0.002F;
            if (matches)
                sum += weighted(picture(x, y));
            count += matches || lightness(picture(x, y)) < 0.93F * lightness(sky) ? 1 : 4;
        }
    return sum / count;
}

// Follows the sky's colour past twigs, wires and poles.
void spread(const Colours &picture, const Cells &cells, Plane &sky)
{
    Colours colours = cells.colours;
    std::vector<int> reached;
    for (int cell = 0; cell < sky.count(); ++cell)
        if (sky[cell] > 0)
            reached.push_back(cell);
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Colour colour = colours[reached[next]];
        sky.around(reached[next], 1, [&](int cell) {
            if (sky[cell] > 0)
                return;
            const Colour match = matching(picture, sky.size(), cell, colour);
            if (match[3] > 0.35F && isSkyColour(unweighted(match))) {
                sky[cell] = 1;
                colours[cell] = (colour + unweighted(match)) / 2;
                reached.push_back(cell);
            }
        });
    }
}

// The edges of clouds are too rough to be taken with the sky, but they are small, bright and apart from the ground.
void addClouds(const Cells &cells, Plane &sky)
{
    for (const std::vector<int> &hole : connectedParts(inverted(sky))) {
        const auto isCloud = [&](int cell) {
            return cell < sky.count() - sky.width && cells.roughness[cell] < 0.06F && isSkyColour(cells.colours[cell]);
        };
        if (hole.size() < sky.values.size() / 10 && std::ranges::all_of(hole, isCloud))
            for (const int cell : hole)
                sky[cell] = 1;
    }
}

} // namespace

Classes guessSky(const Colours &picture)
{
    const Cells cells = measure(picture);
    const QSize size = cells.colours.size();
    const Plane smooth = gridOf(size, [&](int cell) {
        return cells.roughness[cell] < 0.012F && isSkyColour(cells.colours[cell]) ? 1.0F : 0.0F;
    });
    Plane sky(size);
    for (const std::vector<int> &region : connectedParts(smooth))
        if (isSky(region, cells))
            for (const int cell : region)
                sky[cell] = 1;

    spread(picture, cells, sky);
    addClouds(cells, sky);
    // Twigs stand out sharply, and have sky all round them, which the edge of a roof has not.
    const Plane enclosed = inverted(dilated(inverted(dilated(sky, 7)), 10));
    const Plane foliage = gridOf(size, [&](int cell) { return cells.roughness[cell] > 0.06F ? enclosed[cell] : 0; });
    return {.sky = sky, .foliage = foliage, .subject = {}, .person = {}, .face = {}};
}

} // namespace calotype::selection
