#include "pipeline/operators/film/convolution.h"

#include "pipeline/core/raster.h"

#include <numeric>

namespace calotype::film {
namespace {

constexpr const char *program = "film/pyramid";

int radiusFor(double sigma)
{
    return sigma < 0.25 ? 0 : static_cast<int>(3.2 * sigma + 0.3);
}

// A quadrant of each channel's filter, as film_filter reads it.
std::vector<float> tapsOf(const Spread &spread, int radius)
{
    const int side = radius + 1;
    std::vector<float> taps(3 * side * side);
    for (int channel = 0; channel < 3; ++channel)
        for (const auto &[weight, sigma] : spread.channels[channel]) {
            std::vector<double> bell(side);
            bell[0] = 1;
            for (int offset = 1; offset <= radius && radiusFor(sigma) > 0; ++offset)
                bell[offset] = std::exp(-offset * offset / (2 * sigma * sigma));
            const double sum = 2 * std::reduce(bell.begin(), bell.end()) - 1;
            for (int down = 0; down < side; ++down)
                for (int across = 0; across < side; ++across)
                    taps[(channel * side + down) * side + across] +=
                        static_cast<float>(weight * bell[down] * bell[across] / (sum * sum) * (down == 0 ? 0.5 : 1));
        }
    return taps;
}

// In the preview's pixels: from here on a blur is still smooth at half the preview's size.
constexpr double smoothSigma = 2.9;

double firstShared(const Spread &spread, const Raster &raster, const Raster &preview)
{
    // A picture smaller than the preview, such as a thumbnail, is quicker to blur than the preview would be.
    const double sigma = smoothSigma / preview.scale;
    const bool worthwhile = raster.scale >= preview.scale && spread.widest() > 1.3 * sigma;
    return worthwhile ? sigma : HUGE_VAL;
}

} // namespace

Pyramid::Pyramid(const Spread &spread, QSize picture) : m_picture(picture)
{
    for (int index = 0; index <= std::ilogb(std::max(spread.widest(), 1.0)); ++index) {
        const double pixel = std::ldexp(1, index);
        Level level{spread.between(index == 0 ? 0 : pixel, 2 * pixel).magnified(1 / pixel)};
        // Halving and doubling each blur with a variance of 3/4 of the finer pixel squared.
        const double blurred = (1 - 1 / (pixel * pixel)) / 2;
        for (auto &terms : level.spread.channels)
            for (Spread::Term &term : terms) {
                term.sigma = std::sqrt(term.sigma * term.sigma - blurred);
                level.radius = std::max(level.radius, radiusFor(term.sigma));
            }
        m_levels.push_back(std::move(level));
    }
}

Buffer Pyramid::Level::taps(Queue &queue) const
{
    if (radius < 0)
        return {};
    return queue.table(hashOf(QString("film taps"), spread.hash()), [&] { return tapsOf(spread, radius); });
}

bool Pyramid::isIdentity() const
{
    const auto sumsToOne = [](const std::vector<Spread::Term> &terms) {
        double sum = 0;
        for (const Spread::Term &term : terms)
            sum += term.weight;
        return std::abs(sum - 1) < 1e-9;
    };
    return depth() == 1 && m_levels[0].radius == 0 && std::ranges::all_of(m_levels[0].spread.channels, sumsToOne);
}

QRect Pyramid::rectAt(const QRect &rect, int level)
{
    if (level == 0)
        return rect;
    const auto before = [](QPoint point) { return QPoint((point.x() - 1) >> 1, (point.y() - 1) >> 1); };
    return rectAt({before(rect.topLeft()), before(rect.bottomRight()) + QPoint(1, 1)}, level - 1);
}

QRect Pyramid::domain(int level) const
{
    const QRect covering(0, 0, ((m_picture.width() - 1) >> level) + 1, ((m_picture.height() - 1) >> level) + 1);
    return grown(covering, level == 0 ? 0 : 2);
}

// What of a level is read to give `rect` of it, by its own filter and by the levels above.
QRect Pyramid::source(const QRect &rect, int level) const
{
    QRect needed = grown(rect, std::max(m_levels[level].radius, 0));
    if (level + 1 < depth()) {
        const QRect above = source(rectAt(rect, 1), level + 1);
        needed |= QRect(above.topLeft() * 2 - QPoint(1, 1), above.bottomRight() * 2 + QPoint(2, 2));
    }
    return needed & domain(level);
}

QRect Pyramid::input(const QRect &rect) const
{
    return source(rect, 0);
}

// The sum, on `rect` of `level`, of that level and those above it up to `last`. `in` is the picture at that level.
Image Pyramid::collapse(Queue &queue, const Image &in, const QRect &rect, int level, int last,
                        const Addend &addend) const
{
    const int planes = in.isNull() ? addend.image.planes() : in.planes();
    Image above;
    if (level < last) {
        const QRect rectAbove = rectAt(rect, 1);
        Image halved;
        if (level + 1 < depth())
            halved = queue.compute({program, "film_halve"}, source(rectAbove, level + 1), planes, in);
        above = collapse(queue, halved, rectAbove, level + 1, last, addend);
    }
    const Level own = level < depth() ? m_levels[level] : Level();
    return queue.compute({program, "film_filter"}, rect, planes, in, own.taps(queue), own.radius, above,
                         level == addend.level ? addend.image : Image());
}

Image Pyramid::apply(Queue &queue, const Image &in, const QRect &rect, const Addend &addend) const
{
    if (isIdentity() && addend.image.isNull())
        return in.cropped(rect);
    return collapse(queue, in, rect, 0, std::max(depth() - 1, addend.level), addend);
}

// Those of one level, which is nearly all, share a pass.
void Pyramid::addUp(Queue &queue, const Image &out, Image addend, const Image &layers, std::span<const Pyramid> blurs)
{
    std::array<Level, 3> own{};
    for (std::size_t index = 0; index < blurs.size(); ++index) {
        if (blurs[index].depth() == 1)
            own.at(index) = blurs[index].m_levels[0];
        else
            addend = blurs[index].apply(queue, layers.plane(3 * int(index), 3), out.rect(), {addend, 0});
    }
    queue.run({program, "film_filter_layers"}, out, layers, addend, own[0].taps(queue), own[0].radius,
              own[1].taps(queue), own[1].radius, own[2].taps(queue), own[2].radius);
}

Image Pyramid::coarse(Queue &queue, const Image &in, int level) const
{
    Image halved = in;
    for (int above = 1; above <= level; ++above)
        halved = queue.compute({program, "film_halve"}, domain(above), in.planes(), halved);
    return collapse(queue, halved, domain(level), level, depth() - 1, {});
}

WideBlur::WideBlur(const Spread &spread, const Raster &raster)
    : m_hash(spread.hash()), m_preview(Raster::fitting(raster.fullSize, Raster::previewEdge)),
      m_firstShared(firstShared(spread, raster, m_preview)),
      m_near(spread.between(0, m_firstShared).magnified(raster.scale), raster.size()),
      m_far(spread.between(m_firstShared, HUGE_VAL).magnified(m_preview.scale))
{
}

Image WideBlur::apply(Context &context, const Image &in, const QRect &rect, Hash settings) const
{
    Queue &queue = context.queue();
    if (std::isinf(m_firstShared))
        return m_near.apply(queue, in, rect);

    const Pyramid far(m_far, m_preview.size());
    const int farLevel = std::ilogb(2 * m_far.narrowest() / smoothSigma);
    const auto blurred = [&](const Image &whole) { return queue.download(far.coarse(queue, whole, farLevel)); };
    const Statistic field = context.shared("blur", hashOf(settings, m_hash), {[&] { return in; }, blurred});

    // It joins the pyramid where there are two to four pixels to each of its own.
    const double fieldPixel = std::ldexp(context.scale() / m_preview.scale, farLevel);
    const int level = std::max(std::ilogb(fieldPixel) - 1, 0);
    const Image magnified = queue.compute({program, "film_magnify"}, Pyramid::rectAt(rect, level), 3,
                                          field.imageOn(queue, far.domain(farLevel)),
                                          static_cast<float>(std::ldexp(1 / fieldPixel, level)));
    return m_near.apply(queue, in, rect, {magnified, level});
}

} // namespace calotype::film
