#include "pipeline/operators/input/camera_preview.h"

#include <algorithm>
#include <cmath>
#include <complex>

namespace calotype {
namespace {

// Gives the mean of any rectangle of an 8-bit picture, in linear light, by Crow's summed areas.
class AreaMeans {
public:
    explicit AreaMeans(const Source &picture)
        : m_step(1 + std::max(picture.pixels.size().width(), picture.pixels.size().height()) / 400),
          m_size(picture.pixels.size().width() / m_step, picture.pixels.size().height() / m_step),
          m_sums(std::size_t(m_size.width() + 1) * (m_size.height() + 1))
    {
        const Shaper shaper = picture.profile.shaper().value_or(*Profile().shaper());
        m_toWorking = shaper.toWorking;
        std::array<double, 256> linear{};
        for (int level = 0; level < 256; ++level)
            linear[level] = shaper.curve.linear(float(level) / 255);
        const int channels = picture.pixels.channels();
        for (int y = 0; y < m_size.height(); ++y) {
            const auto *pixel = picture.pixels.row<quint8>(y * m_step + m_step / 2) + qsizetype(m_step / 2) * channels;
            Vector3 row{};
            for (int x = 0; x < m_size.width(); ++x, pixel += qsizetype(m_step) * channels) {
                for (int channel = 0; channel < 3; ++channel) {
                    row[channel] += linear[pixel[channel % channels]];
                    m_sums[indexOf(x + 1, y + 1)][channel] = m_sums[indexOf(x + 1, y)][channel] + row[channel];
                }
            }
        }
    }

    QSize size() const { return m_size; }

    // Working RGB. Nothing unless the area is inside the picture.
    std::optional<Vector3> in(const QRectF &area) const
    {
        const int left = qRound(area.left());
        const int top = qRound(area.top());
        const int right = std::max(qRound(area.right()), left + 1);
        const int bottom = std::max(qRound(area.bottom()), top + 1);
        if (left < 0 || top < 0 || right > m_size.width() || bottom > m_size.height())
            return {};
        Vector3 mean{};
        for (int channel = 0; channel < 3; ++channel)
            mean[channel] = (m_sums[indexOf(right, bottom)][channel] - m_sums[indexOf(left, bottom)][channel] -
                             m_sums[indexOf(right, top)][channel] + m_sums[indexOf(left, top)][channel]) /
                            ((right - left) * (bottom - top));
        return m_toWorking * mean;
    }

private:
    std::size_t indexOf(int x, int y) const { return std::size_t(y) * (m_size.width() + 1) + x; }

    int m_step;
    QSize m_size;
    std::vector<Vector3> m_sums;
    Matrix3 m_toWorking;
};

// Takes a cell of the overview to its area in the preview.
struct Placement {
    std::complex<double> offset;
    std::complex<double> factor; // A scale and a turn.

    QRectF areaOf(int column, int row) const
    {
        const std::complex<double> centre = offset + factor * std::complex(column + 0.5, row + 0.5);
        const double side = std::abs(factor.real()) + std::abs(factor.imag());
        return {centre.real() - side / 2, centre.imag() - side / 2, side, side};
    }
};

double toneOf(const Vector3 &colour)
{
    return std::sqrt(std::max(colour[0] + 2 * colour[1] + colour[2], 0.0) / 4);
}

// Calls `visit` with the index of each sound cell that the preview has, and the preview's colour there.
template <typename Visit>
void forEachPair(const Overview &raw, const AreaMeans &preview, const Placement &toPreview, int step, Visit visit)
{
    for (int index = 0; index < std::ssize(raw.cells); index += step) {
        const QRectF area = toPreview.areaOf(index % raw.size.width(), index / raw.size.width());
        if (raw.cells[index].isSound)
            if (const std::optional<Vector3> shown = preview.in(area))
                visit(index, *shown);
    }
}

// Pearson's correlation of the two pictures' tones, or 1 if both are of one even tone.
double likeness(const Overview &raw, const AreaMeans &preview, const Placement &toPreview)
{
    double count = 0;
    std::array<double, 5> sums{};
    forEachPair(raw, preview, toPreview, 7, [&](int index, const Vector3 &shown) {
        const double a = toneOf(raw.cells[index].colour);
        const double b = toneOf(shown);
        sums = {sums[0] + a, sums[1] + b, sums[2] + a * a, sums[3] + b * b, sums[4] + a * b};
        count += 1;
    });
    if (count < 8)
        return 0;
    const auto [a, b, aa, bb, ab] = sums;
    const double rawSpread = aa - a * a / count;
    const double previewSpread = bb - b * b / count;
    if (rawSpread <= 0.005 * aa && previewSpread <= 0.005 * bb)
        return 1;
    return (ab - a * b / count) / std::sqrt(std::max(rawSpread * previewSpread, 1e-30));
}

// The ways in which a preview may lie on its raw, the usual one first.
std::vector<Placement> placements(QSizeF raw, QSizeF preview)
{
    std::vector<Placement> all;
    using Complex = std::complex<double>;
    for (const Complex turn : {Complex(1, 0), Complex(0, 1), Complex(0, -1), Complex(-1, 0)}) {
        const QSizeF turned = turn.imag() == 0 ? raw : raw.transposed();
        const auto [padded, cropped] =
            std::minmax({preview.width() / turned.width(), preview.height() / turned.height()});
        for (const double scale : {cropped, padded, cropped * 1.025, cropped * 1.05, cropped * 1.08, cropped * 1.12,
                                   cropped * 1.25, cropped * 1.4, cropped * 1.53, cropped * 2})
            all.push_back(
                {(Complex(preview.width(), preview.height()) - scale * turn * Complex(raw.width(), raw.height())) / 2.0,
                 scale * turn});
    }
    return all;
}

double evennessAt(const Overview &raw, int index)
{
    const int width = raw.size.width();
    const double own = toneOf(raw.cells[index].colour);
    double step = 0;
    for (const int other : {index - width, index - 1, index + 1, index + width})
        if (other >= 0 && other < std::ssize(raw.cells))
            step = std::max(step, std::abs(toneOf(raw.cells[other].colour) - own));
    return 1 / (1 + std::pow(step / (0.08 * own + 1e-6), 2));
}

} // namespace

std::vector<PreviewSample> samplePreview(const Overview &raw, const Source &preview)
{
    const AreaMeans means(preview);
    Placement best{};
    double bestLikeness = 0;
    for (const Placement &each : placements(raw.size, means.size())) {
        if (const double score = likeness(raw, means, each); score > bestLikeness + 0.002) {
            best = each;
            bestLikeness = score;
        }
        if (bestLikeness > 0.98)
            break;
    }
    std::vector<PreviewSample> samples;
    if (bestLikeness > 0.75)
        forEachPair(raw, means, best, 1, [&](int index, const Vector3 &shown) {
            const auto [row, column] = std::div(index, raw.size.width());
            samples.push_back({{(column + 0.5) / raw.size.width(), (row + 0.5) / raw.size.height()},
                               raw.cells[index].colour,
                               shown,
                               evennessAt(raw, index)});
        });
    return samples;
}

} // namespace calotype
