#include "pipeline/selection/matting.h"

#include <QVarLengthArray>

#include <array>
#include <numeric>

namespace calotype::selection {
namespace {

// The band of doubt, in the sides of a superpixel. Hair strays further out than the background shows in.
constexpr float bandInside = 1.8F;
constexpr float bandOutside = 3.0F;

constexpr int mostSamples = 6;
using Samples = QVarLengthArray<Colour, mostSamples>;

// The different colours that one side of the outline has near a piece. Those well clear of it are preferred.
Samples samplesNear(const Superpixels &superpixels, const Plane &depths, int piece, float side, int reach)
{
    QVarLengthArray<std::pair<float, int>, 625> candidates;
    depths.around(piece, reach, [&](int other) {
        const float depth = side * depths[other];
        if (depth > 0) {
            const float apart = std::sqrt(depths.squaredDistance(piece, other));
            candidates.append({apart + 2 * (reach - 4) * ramp(depth, 1.8F, 0), other});
        }
    });
    auto *const end = candidates.begin() + std::min<qsizetype>(candidates.size(), 24);
    std::nth_element(candidates.begin(), end, candidates.end());
    std::sort(candidates.begin(), end);

    Samples samples;
    for (const auto *candidate = candidates.begin(); candidate != end && samples.size() < mostSamples; ++candidate) {
        const Colour colour = superpixels.colour(candidate->second);
        if (std::ranges::none_of(samples, [&](Colour taken) { return squared(taken - colour) < 0.002F; }))
            samples.append(colour);
    }
    return samples;
}

struct Guess {
    float alpha = 0;
    float confidence = 0;
};

// Weighs every way in which the samples explain a pixel: as one of them, or as a mix of one from each side. After Wang
// and Cohen, "Optimized Color Sampling for Robust Matting", 2007.
Guess guess(Colour colour, float depth, const Samples &inside, const Samples &outside)
{
    constexpr float noise = 0.0015F;
    const auto fit = [](float error) {
        const float spread = 1 + error / noise;
        return 1 / (spread * spread) + 1e-4F;
    };
    const auto bestFit = [&](const Samples &samples) {
        float least = 1;
        for (const Colour sample : samples)
            least = std::min(least, squared(colour - sample));
        return fit(least);
    };
    const float prior = logistic(2.5F * depth);
    float sum = prior * bestFit(inside);
    float squares = sum;
    float total = sum + (1 - prior) * bestFit(outside);

    const float mixing = 2 / (1 + depth * depth) / float(std::max<qsizetype>(inside.size() * outside.size(), 1));
    for (const Colour back : outside)
        for (const Colour front : inside) {
            const Colour line = front - back;
            const float length = squared(line) + noise;
            const float alpha = ramp(dot(colour - back, line), 0, length);
            const float weight = mixing * fit(squared(colour - back - line * alpha)) * 0.3F;
            total += weight;
            sum += weight * alpha;
            squares += weight * alpha * alpha;
        }
    const float alpha = sum / total;
    return {alpha, 0.002F / (0.004F + squares / total - alpha * alpha)};
}

// The matting Laplacian of Levin, Lischinski and Weiss, "A Closed-Form Solution to Natural Image Matting", 2008: in
// each 3 x 3 window, alpha should be a linear function of colour. It is applied without being stored, as in He, Sun
// and Tang, "Fast Matting Using Large Kernel Matting Laplacian Matrices", 2010.
class Laplacian {
public:
    // Its windows are round the cells of `centres` that are above 0.
    Laplacian(const Colours &picture, const Plane &centres, float smoothness) : m_picture(picture)
    {
        for (int index = 0; index < centres.count(); ++index)
            if (centres[index] > 0)
                m_windows.push_back(windowAt(index, smoothness));
    }

    // Sets each window's centre to the line that best gives `alpha` in it.
    void fitLines(const Plane &alpha, Colours &lines) const
    {
        for (const Window &window : m_windows) {
            Colour sum{};
            for (const int pixel : window.pixels)
                sum += weighted(m_picture[pixel] - window.mean) * alpha[pixel];
            Colour line = window.inverse[0] * sum[0] + window.inverse[1] * sum[1] + window.inverse[2] * sum[2];
            line[3] = sum[3] / 9 - dot(line, window.mean);
            lines[window.pixels[4]] = line;
        }
    }

    // Beyond the picture's edges, its last pixels are repeated.
    std::array<int, 9> neighbours(int index) const
    {
        const int width = m_picture.width;
        const int left = index % width > 0 ? -1 : 0;
        const int right = index % width < width - 1 ? 1 : 0;
        const int above = index >= width ? index - width : index;
        const int below = index + width < m_picture.count() ? index + width : index;
        return {above + left,  above,        above + right, index + left, index,
                index + right, below + left, below,         below + right};
    }

    // A pixel's row of the product with `alpha`, whose lines these are.
    float apply(int pixel, const Plane &alpha, const Colours &lines) const
    {
        Colour sum{};
        for (const int window : neighbours(pixel))
            sum += lines[window];
        return 9 * alpha[pixel] - dot(sum, weighted(m_picture[pixel]));
    }

private:
    struct Window {
        Colour mean{};
        std::array<Colour, 3> inverse{}; // Of the colours' scatter.
        std::array<int, 9> pixels{};
    };

    Window windowAt(int index, float smoothness) const
    {
        Window window{.pixels = neighbours(index)};
        for (const int pixel : window.pixels)
            window.mean += m_picture[pixel] / 9;
        std::array scatter{Colour{smoothness, 0, 0, 0}, Colour{0, smoothness, 0, 0}, Colour{0, 0, smoothness, 0}};
        for (const int pixel : window.pixels) {
            const Colour offset = m_picture[pixel] - window.mean;
            for (int row = 0; row < 3; ++row)
                scatter[row] += offset * offset[row];
        }
        // In doubles, since the matrix is nearly singular at an edge between two flat colours.
        const auto cofactor = [&](int row, int column) {
            const Colour a = scatter[(row + 1) % 3];
            const Colour b = scatter[(row + 2) % 3];
            return double(a[(column + 1) % 3]) * b[(column + 2) % 3] -
                   double(a[(column + 2) % 3]) * b[(column + 1) % 3];
        };
        const double scale =
            1 / (scatter[0][0] * cofactor(0, 0) + scatter[0][1] * cofactor(0, 1) + scatter[0][2] * cofactor(0, 2));
        for (int row = 0; row < 3; ++row)
            window.inverse[row] = Colour{float(cofactor(row, 0) * scale), float(cofactor(row, 1) * scale),
                                         float(cofactor(row, 2) * scale), 0};
        return window;
    }

    const Colours &m_picture;
    std::vector<Window> m_windows;
};

// Conjugate gradients for the pixels of the band, which are drawn to their first values as far as those are trusted.
void solve(const Laplacian &laplacian, const std::vector<int> &band, const Plane &confidence, Plane &alpha,
           Colours &lines, const std::stop_token &stop)
{
    std::vector<float> residual(band.size());
    std::vector<float> product(band.size());
    Plane direction(alpha.size());
    laplacian.fitLines(alpha, lines);
    for (std::size_t index = 0; index < band.size(); ++index)
        direction[band[index]] = residual[index] = -laplacian.apply(band[index], alpha, lines);
    const auto measure = [&] { return std::inner_product(residual.begin(), residual.end(), residual.begin(), 0.0); };

    double error = measure();
    for (int round = 0; round < 50 && error > 1e-6; ++round) {
        throwIfStopped(stop);
        laplacian.fitLines(direction, lines);
        double curvature = 0;
        for (std::size_t index = 0; index < band.size(); ++index) {
            const int pixel = band[index];
            product[index] = laplacian.apply(pixel, direction, lines) + confidence[pixel] * direction[pixel];
            curvature += product[index] * direction[pixel];
        }
        const auto stride = float(error / curvature);
        for (std::size_t index = 0; index < band.size(); ++index) {
            alpha[band[index]] += stride * direction[band[index]];
            residual[index] -= stride * product[index];
        }
        const double before = std::exchange(error, measure());
        for (std::size_t index = 0; index < band.size(); ++index)
            direction[band[index]] = residual[index] + float(error / before) * direction[band[index]];
    }
}

} // namespace

Matte::Matte(const Colours &picture, const Superpixels &superpixels, const Plane &shape, const Plane &hair,
             Effort effort, const std::stop_token &stop)
    : m_alpha(picture.size())
{
    const Grid<int> &pieces = superpixels.pieces();
    Plane depths = signedDistance(gridOf(picture.size(), [&](int pixel) { return shape[pieces[pixel]]; }));
    // Only what is ragged counts as hair, so that a hat or a shoulder stays solid.
    Plane stretch =
        blurred(blurred(gridOf(shape.size(), [&](int piece) { return superpixels.isPlain(piece) ? 0.0F : 1.0F; })));
    const Plane hairByPiece = enlarged(hair, shape.size());
    for (int piece = 0; piece < stretch.count(); ++piece)
        stretch[piece] = 1 + 2.5F * hairByPiece[piece] * ramp(stretch[piece], 0.4F, 0.8F);
    Plane pieceDepths(shape.size());
    Plane inBand(picture.size());
    std::vector<int> band;
    std::vector<std::vector<int>> bandByPiece(shape.values.size());
    for (int pixel = 0; pixel < picture.count(); ++pixel) {
        const int piece = pieces[pixel];
        const float depth = depths[pixel] /= superpixels.step() * (depths[pixel] > 0 ? stretch[piece] : 1);
        pieceDepths[piece] += depth / superpixels.area(piece);
        m_alpha[pixel] = depth > 0 ? 1 : 0;
        if (depth > -bandOutside && depth < bandInside) {
            inBand[pixel] = 1;
            band.push_back(pixel);
            bandByPiece[piece].push_back(pixel);
        }
    }

    Plane confidence(picture.size());
    forEachInParallel(shape.count(), [&](int piece, int) {
        if (bandByPiece[piece].empty())
            return;
        throwIfStopped(stop);
        const int reach = int(5 + 2 * stretch[piece]);
        const Samples inside = samplesNear(superpixels, pieceDepths, piece, 1, reach);
        const Samples outside = samplesNear(superpixels, pieceDepths, piece, -1, reach);
        for (const int pixel : bandByPiece[piece]) {
            const Guess made = guess(picture[pixel], depths[pixel], inside, outside);
            m_alpha[pixel] = made.alpha;
            confidence[pixel] = made.confidence;
        }
    });

    if (effort == Effort::Full) {
        m_lines = Colours(picture.size());
        solve(Laplacian(picture, dilated(inBand, 1), 1e-4F), band, confidence, m_alpha, m_lines, stop);
    }
    for (const int pixel : band)
        m_alpha[pixel] = ramp(m_alpha[pixel], 0.06F, 0.94F);
    if (effort == Effort::Quick) {
        m_isEdge = Plane(picture.size());
        return;
    }

    // He, Sun and Tang's guided filter takes the matte to a larger size. Flat parts are left exactly flat.
    const Plane most = dilated(m_alpha, 1);
    const Plane least = dilated(gridOf(picture.size(), [&](int pixel) { return -m_alpha[pixel]; }), 1);
    m_isEdge = gridOf(picture.size(), [&](int pixel) { return most[pixel] > 0 && least[pixel] > -1 ? 1.0F : 0.0F; });
    Laplacian(picture, dilated(m_isEdge, 2), 5e-4F).fitLines(m_alpha, m_lines);
    m_lines = blurred(m_lines);
}

} // namespace calotype::selection
