#include "pipeline/tools/film_fit/fit.h"

#include "pipeline/colour/matrix.h"

#include <algorithm>
#include <numeric>

namespace calotype::film {
namespace {

using Bands = std::array<Vector3, bandCount>; // The XYZ of each band.

double dot(const Vector3 &a, const Vector3 &b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Vector3 plus(const Vector3 &a, double factor, const Vector3 &b)
{
    return {a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2]};
}

// The colours of all reflectances, whose surface is MacAdam's optimal colours. It is the zonotope of the bands, so
// each of its faces is spanned by two of them.
class ColourSolid {
public:
    explicit ColourSolid(const Bands &bands)
    {
        for (const Vector3 &a : bands)
            for (const Vector3 &b : bands) {
                Vector3 normal{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
                if (dot(normal, normal) == 0)
                    continue;
                normal = plus({}, 1 / std::sqrt(dot(normal, normal)), normal);
                double distance = 0;
                for (const Vector3 &band : bands)
                    distance += std::max(0.0, dot(normal, band));
                if (distance < 1e-9)
                    m_locus.push_back(normal);
                else
                    m_faces.push_back(plus({}, 1 / distance, normal));
            }
    }

    // 0 at white and 1 on the spectral locus or the line of purples.
    double purity(const Vector3 &chromaticity) const
    {
        double result = 0;
        for (const Vector3 &normal : m_locus)
            result = std::max(result, 1 - dot(normal, chromaticity) / dot(normal, white));
        return result;
    }

    // The largest X + Y + Z that a reflectance of this chromaticity can have.
    double brightest(const Vector3 &chromaticity) const
    {
        double nearest = 0;
        for (const Vector3 &face : m_faces)
            nearest = std::max(nearest, dot(face, chromaticity));
        return 1 / nearest;
    }

    static constexpr Vector3 white{1.0 / 3, 1.0 / 3, 1.0 / 3};

private:
    std::vector<Vector3> m_faces; // Normals over their distances from black.
    std::vector<Vector3> m_locus; // Normals of the faces that meet at black.
};

struct Fit {
    Quadratic quadratic{};
    Vector3 residual{};
    Matrix3 jacobian{{}};

    Fit(const Bands &bands, const Quadratic &guess, const Vector3 &target)
        : quadratic(guess), residual(plus({}, -1, target))
    {
        for (int band = 0; band < bandCount; ++band) {
            const double value = evaluate(quadratic, band);
            const double slope = 0.5 / ((1 + value * value) * std::sqrt(1 + value * value));
            const Vector3 powers{1, abscissa(band), abscissa(band) * abscissa(band)};
            residual = plus(residual, sigmoid(value), bands[band]);
            for (int row = 0; row < 3; ++row)
                jacobian.rows[row] = plus(jacobian.rows[row], slope * bands[band][row], powers);
        }
    }

    double error() const { return dot(residual, residual); }
};

// Newton's method, with each step halved until it helps.
Fit refine(const Bands &bands, Fit fit, const Vector3 &target)
{
    for (int iteration = 0; iteration < 200 && fit.error() > 1e-14 * dot(target, target); ++iteration) {
        const Vector3 step = fit.jacobian.inverted() * fit.residual;
        const double before = fit.error();
        for (int halvings = 0; halvings < 20 && fit.error() == before; ++halvings)
            if (const Fit next(bands, plus(fit.quadratic, -std::ldexp(1, -halvings), step), target);
                next.error() < before)
                fit = next;
        if (fit.error() == before)
            break;
    }
    return fit;
}

Vector3 chromaticityAt(int node)
{
    const int row = node / gridSize;
    const double x = 1 - std::sqrt(node % gridSize / (gridSize - 1.0));
    const double y = row / (gridSize - 1.0) * (1 - x);
    return {x, y, 1 - x - y};
}

// Bends purities from `start` on towards `limit`, with a continuous slope: no smooth spectrum reaches the locus.
Vector3 drawnInside(const Vector3 &chromaticity, double purity)
{
    constexpr double start = 0.95;
    constexpr double limit = 0.99;
    if (purity <= start)
        return chromaticity;
    const double share = (start + (limit - start) * std::tanh((purity - start) / (limit - start))) / purity;
    return plus(plus({}, share, chromaticity), 1 - share, ColourSolid::white);
}

} // namespace

std::vector<Quadratic> fitGrid(const Spectra &matchingFunctions)
{
    Bands bands{};
    for (int band = 0; band < bandCount; ++band)
        bands[band] = {matchingFunctions[0][band], matchingFunctions[1][band], matchingFunctions[2][band]};
    const ColourSolid solid(bands);

    constexpr int nodeCount = gridSize * gridSize;
    std::vector<double> purities(nodeCount);
    for (int node = 0; node < nodeCount; ++node)
        purities[node] = solid.purity(chromaticityAt(node));
    std::vector<int> order(nodeCount);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int node) { return std::pair(purities[node], node); });

    // Outwards from white, whose quadratic is 0, so that each node can start from the best of its neighbours.
    std::vector<Quadratic> grid(nodeCount);
    for (const int node : order) {
        const Vector3 chromaticity = drawnInside(chromaticityAt(node), purities[node]);
        const Vector3 target = plus({}, solid.brightest(chromaticity) / 2, chromaticity);
        Fit best(bands, {}, target);
        for (const int offset : {-1, 1, -gridSize, gridSize})
            if (const Fit fit(bands, grid[std::clamp(node + offset, 0, nodeCount - 1)], target);
                fit.error() < best.error())
                best = fit;
        grid[node] = refine(bands, best, target).quadratic;
    }
    return grid;
}

} // namespace calotype::film
