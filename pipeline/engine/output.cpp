#include "pipeline/engine/output.h"

#include "pipeline/compute/transfer.h"
#include "pipeline/engine/plan.h"

#include <cmath>

namespace calotype {
namespace {

void pack(Queue &queue, const Picture &picture, const Shaper &shaper, bool dithers, const Bitmap &out,
          Downloader *downloader = nullptr)
{
    const Buffer packed = queue.buffer(out.pixelBytes() * out.size().width() * out.size().height());
    queue.launch({"output", "output"}, {queue.itemsFor(out.size())}, picture.colour, picture.alpha, packed,
                 out.channels(), out.sample(), shaper.toWorking.inverted().floats(), shaper.curve, int(dithers));
    if (downloader)
        downloader->download(packed, out);
    else
        queue.download(packed, out);
}

// For a profile that only lcms2 can apply.
Image convertedOnHost(Queue &queue, const Picture &picture, const Profile &profile)
{
    const QRect rect = picture.colour.rect();
    const qsizetype pixels = qsizetype(rect.width()) * rect.height();
    const Bitmap working(rect.size(), 3, Sample::Float32);
    pack(queue, picture, {}, false, working);
    std::vector<float> encoded(pixels * 3);
    profile.fromWorking(working.row<float>(0), encoded.data(), pixels);
    std::vector<float> planar(encoded.size());
    for (qsizetype index = 0; index < pixels * 3; ++index)
        planar[index % 3 * pixels + index / 3] = encoded[index];
    return queue.upload(planar, rect);
}

} // namespace

Picture sharpenedForOutput(Queue &queue, const Picture &picture, const QRect &rect, float amount)
{
    return {queue.compute({"output_sharpening", "sharpen_output"}, rect, 3, picture.colour, picture.alpha, amount),
            picture.alpha.cropped(rect)};
}

void readOut(Queue &queue, const Picture &picture, const Profile &profile, bool dithers, const Bitmap &out,
             Downloader *downloader)
{
    if (profile.model() != Profile::Model::Rgb)
        throw Error(Text::tr("The output profile must be an RGB profile"), Error::Kind::Usage);
    if (const auto shaper = profile.shaper())
        pack(queue, picture, *shaper, dithers, out, downloader);
    else if (out.channels() == 4)
        pack(queue, {convertedOnHost(queue, {picture.colour}, profile), picture.alpha}, {}, dithers, out);
    else
        pack(queue, {convertedOnHost(queue, picture, profile)}, {}, dithers, out);
}

std::vector<QRect> overlappingBands(const Plan &plan, const QRect &tile)
{
    const auto pixelsRead = [&](QRect rect) {
        for (int step = plan.lastStep(); step > 0; --step)
            rect = plan.inputOf(step, {rect});
        return double(rect.width()) * rect.height();
    };
    // A GPU gets through a smaller band before the next has been launched.
    constexpr double leastPixels = 2.5e6;
    const int count = std::min({int(double(tile.width()) * tile.height() / leastPixels), 4, tile.height() / 16});
    if (count < 2)
        return {tile};
    std::vector<QRect> bands;
    double read = 0;
    // They get lower, because nothing hides the last one's download.
    const auto top = [&](int band) {
        return tile.bottom() + 1 - int(tile.height() * std::pow(1 - double(band) / count, 1.7));
    };
    for (int band = 0; band < count; ++band) {
        read += pixelsRead(bands.emplace_back(tile.left(), top(band), tile.width(), top(band + 1) - top(band)));
    }
    return read <= 1.02 * pixelsRead(tile) ? bands : std::vector{tile};
}

} // namespace calotype
