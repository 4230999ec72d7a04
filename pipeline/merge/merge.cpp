#include "pipeline/merge/merge.h"

#include "pipeline/colour/camera_profile.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/system.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/formats/dng_writer.h"
#include "pipeline/io/lens/lens_data.h"
#include "pipeline/merge/focus.h"
#include "pipeline/merge/frame.h"
#include "pipeline/merge/hdr.h"
#include "pipeline/merge/preview.h"
#include "pipeline/merge/survey.h"
#include "pipeline/metadata/metadata.h"
#include "pipeline/operators/input/camera_look.h"
#include "pipeline/sidecar/record.h"
#include "pipeline/sidecar/shared_marks.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

#include <cstdio>
#include <set>

namespace calotype {
namespace {

using namespace merge;

constexpr int mostInBracket = 15;
constexpr int mostInStack = 500;

void checkPhotos(const MergeRequest &request)
{
    const int most = request.kind == MergeKind::Hdr ? mostInBracket : mostInStack;
    if (request.photos.size() < 2)
        refuse(Text::tr("a merge needs at least two photos"));
    if (request.photos.size() > most)
        refuse(Text::tr("%1 photos are too many for this merge; the limit is %2").arg(request.photos.size()).arg(most));
    std::set<FileId> seen;
    for (const QString &path : request.photos) {
        const std::optional<FileId> id = fileId(path);
        if (!id)
            throw Error(Text::tr("%1: there is no such file").arg(path));
        if (!seen.insert(*id).second)
            refuse(Text::tr("%1 is given twice").arg(path));
    }
    if (const std::optional<FileId> id = fileId(request.output); id && seen.contains(*id))
        throw Error(request.output + ": " + Text::tr("this is the original, which is never overwritten"));
}

QDir folderFor(const MergeRequest &request)
{
    return QFileInfo(request.output.isEmpty() ? request.photos.first() : request.output).absoluteDir();
}

// A link is no merge, wherever it leads.
void checkReplaceable(const MergeRequest &request)
{
    const QFileInfo output(request.output);
    if (output.isSymLink() || !output.isFile() || makerOf(request.output) != Maker::Calotype)
        throw Error(Text::tr("%1 exists already, and is no merge, so it is never replaced").arg(request.output));
    if (!request.overwrites)
        throw Error(Text::tr("%1 exists already, and is replaced only with --overwrite").arg(request.output));
}

void checkOutput(const MergeRequest &request)
{
    const QFileInfo folder(folderFor(request).path());
    if (!folder.isDir() || !folder.isWritable())
        throw Error(Text::tr("%1 is no folder that can be written to").arg(folder.filePath()));
    if (request.output.isEmpty())
        return;
    const QFileInfo output(request.output);
    if (output.suffix().compare("dng", Qt::CaseInsensitive) != 0)
        refuse(Text::tr("%1: the name of a merge must end in .dng").arg(request.output));
    if (output.exists() || output.isSymLink())
        checkReplaceable(request);
}

// The sensor of a camera that would have made a rendered picture, with a profile that renders it that way again.
Sensor sensorFor(const Source &picture, const Survey &survey)
{
    Sensor sensor{.red = {}, .xyzToCamera = xyzToFrame(picture), .baselineExposure = std::log2(survey.unit) - 1};
    if (!survey.response)
        return sensor;
    CameraProfile profile{{{6504, sensor.xyzToCamera}}};
    // Middle grey goes where a DNG's readers expect it, as far as white leaves room.
    const double usualGrey = profile.middleGrey;
    const double scale = std::min(usualGrey / survey.response->lightOf(0.18F), 1.0);
    profile.setToneCurve(survey.response->toneCurve(float(scale)));
    sensor.baselineExposure = std::log2(scale * usualGrey / profile.middleGrey);
    sensor.profile = std::make_shared<const CameraProfile>(std::move(profile));
    return sensor;
}

// All but the pixels, with the baseline that makes it look like this frame while its white is that frame's.
FloatDng describedLike(const Source &source, const Survey &survey)
{
    const Photo photo{source.path};
    FloatDng dng{.pixels = {},
                 .orientation = source.orientation,
                 .sensor = source.sensor ? *source.sensor : sensorFor(source, survey),
                 .isSharpened = !source.sensor,
                 .metadataFrom = source.path,
                 .sidecars = sidecarsOf(photo)};
    // Without an edit that can be read, the photo's own marks will do.
    failureOf([&] { dng.annotations = readRecord(photo).annotations; });
    // The merge has no camera's preview to measure its baseline on, and gets a stop more than it states.
    if (const auto measured = source.sensor && !source.sensor->gainTable ? measureBaseline(source) : std::nullopt)
        dng.sensor.baselineExposure = *measured - 1;
    // Until its fringes are measured, the original holds on to the samples.
    if (dng.sensor.lens)
        dng.sensor.lens = std::make_shared<const LensData>(
            LensData{.builtIn = dng.sensor.lens->builtIn,
                     .fringes = std::async(std::launch::deferred, [] { return Fringes(); })});
    return dng;
}

// A part of the whole work.
ProgressSink partOf(const ProgressSink &whole, double from, double to)
{
    return {whole.stop, [&whole, from, to](double done) {
                Cancellation{whole.stop}.check();
                if (whole.report)
                    whole.report(std::lerp(from, to, done));
            }};
}

FloatDng merged(MergeKind kind, const Survey &survey, Renderer &renderer, const ProgressSink &progress,
                std::vector<MergeResult::Frame> &frames)
{
    std::optional<FloatDng> dng;
    QSize size;
    const auto load = [&](std::size_t index) {
        const auto count = double(survey.frames.size());
        progress.report(double(index) / count);
        const SourcePointer source = decode(survey.frames[index].path);
        if (index == 0) {
            dng = describedLike(*source, survey);
            size = source->pixels.size();
        }
        if (source->pixels.size() != size)
            throw Error(Text::tr("%1 has changed during the merge").arg(source->path));
        frames.push_back({survey.frames[index].path, 0, source->notices});
        Rgb frame = frameOf(*source, survey.unit, renderer, progress.stop);
        if (survey.response)
            survey.response->applyTo(frame);
        progress.report((double(index) + 0.3) / count);
        return frame;
    };

    if (kind == MergeKind::Hdr) {
        const Rgb middle = load(0);
        HdrMerge bracket(middle, dng->sensor.asShot, survey.response.has_value());
        for (std::size_t index = 1; index < survey.frames.size(); ++index) {
            const float ratio = bracket.add(load(index), survey.frames[index].ratio, progress.stop);
            frames.back().stops = std::log2(ratio);
        }
        dng->pixels = bracket.merged().bitmap();
        dng->white = bracket.white();
    } else {
        FocusMerge stack(load(0));
        for (std::size_t index = 1; index < survey.frames.size(); ++index)
            stack.add(load(index), progress.stop);
        dng->pixels = stack.finish().bitmap();
    }
    // A developer rebuilds the colour of what is near white. A rendered picture has had that done.
    if (survey.response || survey.unit > 1)
        dng->white *= 2;
    dng->sensor.baselineExposure += std::log2(dng->white);
    return *dng;
}

// A name may have been taken since the work began, so it is claimed only when the file is whole.
QString saved(const FloatDng &dng, const MergeRequest &request, const ProgressSink &progress)
{
    const auto delay = delayForcedExit();
    const QDir folder = folderFor(request);
    const auto numbered = [&](int number) {
        return folder.filePath(QFileInfo(request.photos.first()).completeBaseName() +
                               QLatin1String(request.kind == MergeKind::Hdr ? "-hdr" : "-focus") +
                               (number > 1 ? QString("-%1").arg(number) : QString()) + ".dng");
    };
    const QString hidden = folder.filePath(".calotype-" + QUuid::createUuid().toString(QUuid::Id128));
    const auto cleanUp = qScopeGuard([&] { QFile::remove(hidden); });
    withErrorContext(request.output.isEmpty() ? numbered(1) : request.output,
                     [&] { writeFloatDng(dng, hidden, progress.report); });
    if (!request.output.isEmpty()) {
        if (renameUnlessTaken(hidden, request.output))
            return request.output;
        checkReplaceable(request);
        if (std::rename(QFile::encodeName(hidden).constData(), QFile::encodeName(request.output).constData()) != 0)
            throw Error(request.output + ": " + qt_error_string());
        return request.output;
    }
    // The sidecar of a merge that has been deleted would become this one's.
    int number = 1;
    while (QFile::exists(Photo{numbered(number)}.sidecar()) || !renameUnlessTaken(hidden, numbered(number)))
        ++number;
    return numbered(number);
}

} // namespace

MergeResult mergePhotos(const MergeRequest &request, const std::function<Engine &()> &engine,
                        const ProgressSink &progress)
{
    checkPhotos(request);
    checkOutput(request);
    try {
        const auto surveyOf = request.kind == MergeKind::Hdr ? surveyBracket : surveyStack;
        const Survey survey = surveyOf(request.photos, partOf(progress, 0, 0.2));
        MergeResult result;
        Renderer renderer(engine(), RenderPriority::Export);
        FloatDng dng = merged(request.kind, survey, renderer, partOf(progress, 0.2, 0.85), result.frames);
        dng.preview = previewOf(dng, renderer, progress.stop);
        result.path = saved(dng, request, partOf(progress, 0.85, 1));
        return result;
    } catch (const std::bad_alloc &) {
        throw Error(Text::tr("there is not enough memory to merge these photos"));
    }
}

} // namespace calotype
