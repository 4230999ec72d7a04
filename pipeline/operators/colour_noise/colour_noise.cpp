#include "kernels/shared/colour_noise.h"
#include "pipeline/core/tiles.h"
#include "pipeline/develop/camera.h"
#include "pipeline/develop/development.h"
#include "pipeline/develop/orientation.h"
#include "pipeline/edit/edit.h"
#include "pipeline/edit/json_fields.h"
#include "pipeline/operators/colour_noise/sample_noise.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

using kernels::ChromaLevel;

// The channels in which noise is independent: the camera's, balanced so that grey has the working space's values.
struct CameraSpace {
    CameraSpace(const Source &source, const Development &development)
    {
        gain.fill(development.gain);
        if (!source.sensor)
            return;
        const Camera camera = cameraFor(*source.sensor, development);
        for (int index = 0; index < 9; ++index)
            toWorking.rows[index / 3][index % 3] = camera.toWorking.m[index];
        const Vector3 grey = toWorking.inverted() * Vector3{1, 1, 1};
        toWorking = toWorking * Matrix3::diagonal(grey);
        for (int channel = 0; channel < 3; ++channel)
            gain[channel] = camera.gain[channel] / grey[channel];
    }

    Vector3 luminance() const { return (rgbToXyz(workingPrimaries) * toWorking).rows[1]; }
    // From working RGB to luminance and two chromas.
    Matrix3 basis() const { return Matrix3{{luminance(), {1, -1, 0}, {0, -1, 1}}} * toWorking.inverted(); }

    Matrix3 toWorking;
    Vector3 gain{}; // From SampleNoise's values.
};

constexpr int shadingCells = 64;

// The mean of a raw's shading gains, upright. Null if it has none.
Image shadingOf(Queue &queue, const Source &source)
{
    if (!source.sensor || source.sensor->shading.points.empty())
        return {};
    constexpr QSize cells(shadingCells, shadingCells);
    const Buffer gains = queue.table(hashOf(source.id, QStringLiteral("colour noise")), [&] {
        const ColourGrid &grid = source.sensor->shading;
        std::vector<float> values;
        for (int index = 0; index < shadingCells * shadingCells; ++index) {
            const QRect cell =
                storedRect(source.orientation, cells, {index % shadingCells, index / shadingCells, 1, 1});
            const int column = qRound((cell.x() + 0.5) * (grid.size.width() - 1) / shadingCells);
            const int row = qRound((cell.y() + 0.5) * (grid.size.height() - 1) / shadingCells);
            const auto [red, green, blue] = grid.points[std::size_t(row) * grid.size.width() + column];
            values.push_back((red + green + blue) / 3);
        }
        return values;
    });
    return {gains, {0, 0, shadingCells, shadingCells, 0, shadingCells, shadingCells * shadingCells, 1}};
}

// Exactly the part of a level that the result on `rect` depends on. The kernels fill whole quads, and so also read and
// write some pixels beyond it, which nothing then uses.
QRect neededAt(int level, int top, QRect rect)
{
    for (int each = 0; each < top; ++each)
        rect = grown(halved(grown(rect, 1)), 1);
    for (int each = top; each > level; --each)
        rect = doubled(rect);
    return rect;
}

// For a kernel that begins with FOR_QUADS(out).
template <typename... Values>
Image computeQuads(Queue &queue, const char *name, const QRect &quads, const Values &...values)
{
    const QSize items = queue.itemsFor(quads.size());
    const Image out =
        queue.image(doubled({quads.topLeft(), QSize(items.width() * queue.device().lanes, quads.height())}), 3);
    queue.launch({"colour_noise", name}, {items}, out, values...);
    return out.cropped(doubled(quads));
}

// A raw's noise, as an edit stores it.
struct StoredNoise {
    QString photo{}; // Sensor::fingerprint.
    SampleNoise noise{};

    void list(JsonFields &fields)
    {
        constexpr Range any{-1e15, 1e15};
        fields.text("photo", photo);
        fields.numbers("shot", noise.shot, {0, any.high});
        fields.numbers("read", noise.read, {0, any.high});
        fields.number("shadows", noise.shadows, any);
    }

    static StoredNoise fromJson(const QString &text)
    {
        StoredNoise stored;
        JsonFields::read(text, [&](JsonFields &fields) { stored.list(fields); });
        return stored;
    }
};

QString whyIdle(const Edit &edit, const Source &source)
{
    const Instance denoise{"denoise"};
    if (!edit.isActive(denoise))
        return {};
    const auto action = findOperatorType(denoise.id)->create(*edit.find(denoise), source);
    Development development;
    if (!action->substitute(source))
        action->configure(development, source);
    return development.denoising ? Text::tr("Not needed while Noise reduction is on") : QString();
}

// kernels/colour_noise.cl has the method.
struct ColourNoise : PixelOperator {
    static constexpr float usualAmount = 50;

    float amount = usualAmount;
    QString measurement;
    SampleNoise noise;

    static void describe(Table<ColourNoise> &table)
    {
        table.type = {.id = "colour_noise",
                      .label = Text::tr("Colour noise"),
                      .tooltip = Text::tr("Removes coloured speckles and blotches, and leaves the grain"),
                      .keywords = Keywords::tr("color noise reduction, colour noise reduction, chroma noise"),
                      .stage = Stage::Denoise,
                      .panel = {.section = ToolSection::Detail, .order = 15},
                      .programs = {"colour_noise"},
                      .whyIdle = whyIdle};
        table.number(&ColourNoise::amount,
                     positiveSlider("amount", Text::tr("Amount"),
                                    Text::tr("At 50 it goes by the noise that it measured. Higher smooths more")));
        table.data(&ColourNoise::measurement,
                   {.key = "measurement", .hidden = true, .measured = true, .check = StoredNoise::fromJson});
    }

    bool setDefaultLook(const Source &source) override
    {
        if (!source.sensor || source.sensor->isMonochrome)
            return false;
        if (StoredNoise stored{source.sensor->fingerprint, SampleNoise::of(source)}; !stored.photo.isEmpty())
            measurement = JsonFields::write([&](JsonFields &fields) { stored.list(fields); }, JsonFields::Digits::All);
        return true;
    }

    void prepare(const Source &source) override
    {
        const StoredNoise stored = StoredNoise::fromJson(measurement);
        const bool fits = source.sensor && !stored.photo.isEmpty() && stored.photo == source.sensor->fingerprint;
        noise = fits ? stored.noise : SampleNoise::of(source);
    }

    bool isNeeded(const Development &development) const override { return !development.denoising; }

    // Only a noisy photo has blotches that are worth the margin of a higher pyramid. A zoomed-out view starts part of
    // the way up.
    int levelsAt(double scale) const
    {
        if (amount == 0 || noise.isNone())
            return 0;
        const double strength = noise.inShadows() * amount / usualAmount;
        const int atFullSize = 2 + int(strength > 0.05) + int(strength > 0.15);
        return std::max(0, atFullSize + int(std::lround(std::log2(scale))));
    }

    QRect input(const Raster &raster, const QRect &rect) const override
    {
        const QRect needed = neededAt(0, levelsAt(raster.scale), rect);
        // And whatever is mirrored into it.
        const QSize size = raster.size();
        return needed | QRect(QPoint(std::min(needed.left(), 2 * size.width() - 1 - needed.right()),
                                     std::min(needed.top(), 2 * size.height() - 1 - needed.bottom())),
                              QPoint(std::max(needed.right(), -1 - needed.left()),
                                     std::max(needed.bottom(), -1 - needed.top())));
    }

    ChromaLevel levelAt(int level, const Raster &raster, const CameraSpace &space) const
    {
        // In pixels of the photo. A mosaic has no colour of its own in less than 2 x 2 of them, so the finest levels
        // need the most proof. The thresholds were chosen on Kodak's pictures 5, 19 and 23.
        const double pitch = std::ldexp(1 / raster.scale, level);
        const double factor = 1 / std::max(pitch * pitch, 4.0);
        const QSize size = raster.size();
        ChromaLevel made{};
        for (int channel = 0; channel < 3; ++channel) {
            made.shot[channel] = float(factor * noise.shot[channel] * space.gain[channel]);
            made.read[channel] = float(factor * noise.read[channel] * std::pow(space.gain[channel], 2));
            made.luminance[channel] = float(space.luminance()[channel]);
        }
        made.threshold = float(std::pow(amount / usualAmount, 2) * (2 + 12 / std::pow(pitch, 3)) + 1e-9);
        made.cellsX = std::ldexp(float(shadingCells) / float(size.width()), level);
        made.cellsY = std::ldexp(float(shadingCells) / float(size.height()), level);
        return made;
    }

    Image render(Context &context, const Image &in) const override
    {
        const Raster raster = context.raster();
        const int top = levelsAt(raster.scale);
        if (top == 0)
            return in;
        Queue &queue = context.queue();
        const CameraSpace space(context.source(), context.development());
        const Matrix3 basis = space.basis();
        const Image shading = shadingOf(queue, context.source());

        // Where each level's result is wanted, and the quads of it that this takes.
        std::vector<QRect> wanted{context.rect()};
        std::vector<QRect> quads;
        for (int level = 0; level < top; ++level) {
            quads.push_back(halved(grown(wanted.back(), level == 0 ? 0 : 1)));
            wanted.push_back(grown(quads.back(), 1));
        }
        std::vector<QRect> rects(top + 1, grown(wanted.back(), 1));
        for (int level = top - 1; level > 0; --level)
            rects[level] = doubled(rects[level + 1]);

        std::vector<Image> pyramid{in};
        for (int level = 1; level <= top; ++level) {
            const QSize mirror = level == 1 ? raster.size() : QSize(0, 0);
            const Image smaller = queue.image(rects[level], 3);
            queue.run({"colour_noise", "halve"}, smaller.cropped(neededAt(level, top, context.rect())), pyramid.back(),
                      (level == 1 ? basis : Matrix3()).floats(), mirror.width(), mirror.height());
            pyramid.push_back(smaller);
        }

        constexpr int modelPlanes = 5;
        Image model = queue.compute({"colour_noise", "model_top"}, wanted[top], modelPlanes, pyramid[top], shading,
                                    levelAt(top, raster, space));
        for (int level = top - 1; level > 0; --level) {
            const ChromaLevel here = levelAt(level, raster, space);
            const Image detail = computeQuads(queue, "find_detail", quads[level], pyramid[level], model,
                                              pyramid[level + 1], shading, here);
            model = queue.compute({"colour_noise", "model_level"}, wanted[level], modelPlanes, pyramid[level], detail,
                                  shading, here);
        }
        return computeQuads(queue, "finish_chroma", quads[0], in, model, pyramid[1], shading, levelAt(0, raster, space),
                            basis.floats(), basis.inverted().floats());
    }
};

} // namespace

OperatorType colourNoiseType()
{
    return typeOf<ColourNoise>();
}

} // namespace calotype::operators
