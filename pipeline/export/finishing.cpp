#include "pipeline/export/finishing.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/plan.h"
#include "pipeline/export/host_pixels.h"
#include "pipeline/io/hdr_gain_map.h"

#include <QTemporaryDir>

namespace calotype {
namespace {

void fill(const Bitmap &pixels, const Vector3 &srgb, const Profile &profile)
{
    const std::array colour{float(srgb[0]), float(srgb[1]), float(srgb[2])};
    std::array<float, 3> working{};
    std::array<float, 4> encoded{0, 0, 0, 1};
    Profile().toWorking(colour.data(), working.data(), 1);
    profile.fromWorking(working.data(), encoded.data(), 1);
    // Rounding in the matrices must not leave a trace of ink on white paper.
    if (srgb == Vector3{1, 1, 1} && std::abs(encoded[0] + encoded[1] + encoded[2] - 3) < 0.01F)
        encoded.fill(1);
    std::vector<float> row;
    for (int x = 0; x < pixels.size().width(); ++x)
        row.insert(row.end(), encoded.begin(), encoded.begin() + pixels.channels());
    storeRow(pixels, 0, row);
    for (int y = 1; y < pixels.size().height(); ++y)
        std::copy_n(pixels.row(0), pixels.pixelBytes() * pixels.size().width(), pixels.row(y));
}

} // namespace

bool Finishing::addsPixels() const
{
    return sizing.enlarges || sizing.pads || sizing.border.amount > 0 || !watermark.picture.isNull();
}

Bitmap Finishing::appliedTo(const Bitmap &picture, const Profile &profile, const ExportLayout &layout, Sample sample,
                            bool dithers, const std::stop_token &stop) const
{
    const bool hasBorder = layout.picture.size() != layout.size;
    const bool isReady = !hasBorder && picture.size() == layout.size && picture.sample() == sample;
    Bitmap pixels = isReady ? picture : Bitmap(layout.size, picture.channels(), sample);
    if (hasBorder)
        fill(pixels, borderColour, profile);
    if (!isReady)
        resize(picture, pixels.part(layout.picture), dithers, stop);
    watermark.drawOn(pixels.part(layout.picture), profile);
    return pixels;
}

FinishedExport FinishedExport::render(Exporter &exporter, const SourcePointer &source, const Edit &edit,
                                      ExportOptions options, const Finishing &finishing, const ProgressSink &progress)
{
    const QSize full = Plan(source, edit).size();
    Sizing sizing = finishing.sizing;
    if (sizing.limit.longer == 0) {
        sizing.limit = {double(options.longEdge), double(options.longEdge)};
        // A scan's border is measured as the scan is.
        if (sizing.ppi == 0 && sizing.border.unit == Length::Unit::Inches)
            sizing.ppi = qRound(exportedResolution(source, edit, options).value_or(QSizeF(0, 0)).width());
    }
    const ExportLayout layout = sizing.layoutFor(full);
    options.longEdge = std::max(layout.picture.width(), layout.picture.height());
    const double enlargement = std::max(1.0, double(options.longEdge) / std::max(full.width(), full.height()));

    const auto pictureFor = [&](const ExportOptions &wanted, const ProgressSink &sink) {
        // What is still to be enlarged is rounded to 8 bits only afterwards.
        ExportOptions rendered = wanted;
        if (enlargement > 1 && wanted.sample == Sample::UInt8)
            rendered.sample = Sample::UInt16;
        Bitmap pixels = exporter.render(source, edit, rendered, sink);
        if (!finishing.addsPixels())
            return pixels;
        const auto start = std::chrono::steady_clock::now();
        pixels = finishing.appliedTo(pixels, findFormat(wanted.format).storedProfile(wanted.profile), layout,
                                     wanted.sample, wanted.dithers, sink.stop);
        if (sink.timings)
            sink.timings->push_back({"finish", secondsSince(start)});
        return pixels;
    };
    // A gain map lies between two renderings, which get the same border and watermark.
    const std::optional<ExportOptions> target = gainMapTarget(options);
    const auto progressOf = [&](int rendering) {
        ProgressSink part = progress;
        if (target && progress.report)
            part.report = [&progress, rendering](double done) { progress.report((rendering + done) / 2); };
        return part;
    };
    FinishedExport result{pictureFor(options, progressOf(0)), options, hdrNotices(source, edit, options)};
    if (target)
        result.options.gainMap = std::make_shared<const HdrGainMap>(
            HdrGainMap::between(result.pixels, options.profile, pictureFor(*target, progressOf(1)), options.headroom));

    const Placement placement = Exporter::placementOf(source, edit, options);
    const QSize original = source->size();
    const auto toExport = [&](QPointF point) {
        return placement.at({point.x() / original.width(), point.y() / original.height()}) * enlargement +
               layout.picture.topLeft();
    };
    result.options.placement = finishing.addsPixels() ? Placement(original, toExport) : placement;
    result.options.resolution = exportedResolution(source, edit, options);
    if (layout.ppi)
        result.options.resolution = QSizeF(*layout.ppi, *layout.ppi);
    else if (result.options.resolution)
        *result.options.resolution *= enlargement;
    if (layout.lacksPixels)
        result.notices += Text::tr("It is not enlarged, so it has only %1 ppi at this size.").arg(*layout.ppi);
    return result;
}

QByteArray FinishedExport::encodedWithin(qint64 mostBytes, const QString &original, const ProgressSink &progress)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Text::tr("%1: %2").arg(QDir::tempPath(), folder.errorString()));
    QByteArray best;
    qint64 lastSize = 0;
    int fits = 0;
    int tooLarge = options.quality + 1;
    ExportOptions trial = options;
    for (; trial.quality > fits; trial.quality = (fits + tooLarge) / 2) {
        QFile file(folder.filePath("trial"));
        Exporter::write(pixels, original, file.fileName(), trial, progress);
        lastSize = file.size();
        (lastSize <= mostBytes ? fits : tooLarge) = trial.quality;
        if (lastSize > mostBytes)
            continue;
        best = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (best.size() != lastSize)
            throw Error(Text::tr("%1: %2").arg(file.fileName(), file.errorString()));
    }
    if (fits == 0)
        throw Error(Text::tr("even at the lowest quality the file has %1 kB; choose fewer pixels or a higher limit")
                        .arg((lastSize + 999) / 1000));
    constexpr int poorQuality = 40;
    if (fits < std::min(poorQuality, options.quality))
        notices +=
            Text::tr("To fit the limit, its quality is only %1. With fewer pixels it would look better.").arg(fits);
    return best;
}

} // namespace calotype
