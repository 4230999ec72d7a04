#include "pipeline/merge/survey.h"

#include "pipeline/compute/queue.h"
#include "pipeline/core/system.h"
#include "pipeline/io/decoder.h"
#include "pipeline/merge/alignment.h"
#include "pipeline/merge/exposure.h"
#include "pipeline/merge/frame.h"
#include "pipeline/metadata/shooting.h"

#include <QFileInfo>

#include <map>

namespace calotype::merge {
namespace {

constexpr double leastLikeness = 0.45;
constexpr double leastBracketStops = 0.3;
constexpr double mostStackStops = 1;

struct Sketch {
    QString path;
    Rgb pixels;
    Shooting shooting;
};

// The text has places for the two names.
Error mismatch(const QString &text, const QString &one, const QString &other)
{
    const QString first = QFileInfo(one).fileName();
    const QString second = QFileInfo(other).fileName();
    return Error(first == second ? text.arg(one, other) : text.arg(first, second));
}

// Reads photos, and holds each against the first.
class Sketcher {
public:
    Sketcher(const QStringList &paths, const ProgressSink &progress) : m_paths(paths), m_progress(progress) {}

    Sketch sketch(qsizetype index)
    {
        Cancellation{m_progress.stop}.check();
        m_progress.report(double(index) / double(m_paths.size()));
        const QString &path = m_paths[index];
        const SourcePointer source = decode(path);
        const Shooting shooting = Shooting::of(path);
        const Traits traits{source->pixels.size(), source->sensor.has_value(), source->sceneReferred, shooting.camera,
                            source->sensor ? Matrix3() : xyzToFrame(*source)};
        if (index == 0)
            start(traits, path);
        else
            check(traits, path);
        return {path, sketchOf(*source, m_unit), shooting};
    }

    bool isRendered() const { return !m_first.isScene; }
    float unit() const { return m_unit; }

private:
    struct Traits {
        QSize size;
        bool isRaw = false;
        bool isScene = false;
        QString camera;
        Matrix3 colours;
    };

    void start(const Traits &traits, const QString &path)
    {
        constexpr int leastSide = 32;
        constexpr qint64 bytesForEachPixel = 85;
        m_first = traits;
        if (std::min(traits.size.width(), traits.size.height()) < leastSide)
            throw Error(
                Text::tr("%1: a photo must be at least %2 pixels each way to be merged").arg(path).arg(leastSide));
        if (const qint64 bytes = bytesForEachPixel * traits.size.width() * traits.size.height();
            bytes > physicalMemory())
            throw Error(Text::tr("merging photos of this size takes %1 GB of memory, which this computer does not have")
                            .arg(1 + bytes / 1'000'000'000));
        for (const QString &each : traits.isScene && !traits.isRaw ? m_paths : QStringList()) {
            Cancellation{m_progress.stop}.check();
            m_unit = std::max(m_unit, brightestIn(*decode(each)));
        }
    }

    void check(const Traits &traits, const QString &path) const
    {
        const auto require = [&](bool isSo, const QString &text) {
            if (!isSo)
                throw mismatch(text, m_paths.first(), path);
        };
        const auto isNear = [](float a, float b) { return std::abs(a - b) < 0.01F; };
        require(traits.isRaw == m_first.isRaw, Text::tr("%1 and %2 cannot be merged, as only one of them is a raw"));
        require(traits.camera == m_first.camera || traits.camera.isEmpty() || m_first.camera.isEmpty(),
                Text::tr("%1 and %2 are from different cameras"));
        require(traits.size == m_first.size, Text::tr("%1 and %2 are of different sizes"));
        require(traits.isScene == m_first.isScene &&
                    std::ranges::equal(traits.colours.floats(), m_first.colours.floats(), isNear),
                Text::tr("%1 and %2 are in different colour spaces"));
    }

    const QStringList &m_paths;
    const ProgressSink &m_progress;
    Traits m_first;
    float m_unit = 1;
};

float ratioBetween(const Sketch &guide, const Sketch &frame)
{
    const float ratio = roughRatio(guide.pixels, frame.pixels);
    if (ratio == 0)
        throw mismatch(Text::tr("%1 and %2 have nothing in common that is neither black nor white"), guide.path,
                       frame.path);
    return ratio;
}

// Throws unless they show the same view.
Warp warpBetween(const Sketch &guide, const Sketch &frame, const std::stop_token &stop)
{
    const float ratio = ratioBetween(guide, frame);
    const float ceiling = 0.85F * std::min(1.F, 1 / ratio);
    const auto [warp, likeness] = align(Tones::forBracket(guide.pixels, 1, ceiling),
                                        Tones::forBracket(frame.pixels, 1 / ratio, ceiling), {}, stop);
    if (!(likeness > leastLikeness))
        throw mismatch(Text::tr("%1 and %2 do not show the same view"), guide.path, frame.path);
    return warp;
}

double brightnessOf(const Rgb &sketch)
{
    double sum = 0;
    for (int y = 0; y < sketch.height(); ++y)
        for (int x = 0; x < sketch.width(); ++x)
            sum += std::sqrt(std::max(sketch[y][x][1], 0.F));
    return sum;
}

std::optional<double> statedStops(const Shooting &from, const Shooting &to)
{
    if (from.exposureTime <= 0 || to.exposureTime <= 0)
        return {};
    const auto ratio = [](double a, double b) { return a > 0 && b > 0 ? b / a : 1; };
    return std::log2(to.exposureTime / from.exposureTime * ratio(from.iso, to.iso) /
                     std::pow(ratio(from.aperture, to.aperture), 2));
}

} // namespace

Survey surveyBracket(const QStringList &paths, const ProgressSink &progress)
{
    Sketcher sketcher(paths, progress);
    std::multimap<double, Sketch> byBrightness;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const Sketch sketch = sketcher.sketch(index);
        byBrightness.emplace(brightnessOf(sketch.pixels), sketch);
    }
    std::vector<Sketch> sketches;
    for (const auto &[brightness, sketch] : byBrightness)
        sketches.push_back(sketch);

    // Each but the darkest, as the one before it sees it.
    std::vector<std::pair<Rgb, Grey>> aligned;
    std::vector<Response::Matches> matches;
    for (std::size_t index = 1; index < sketches.size(); ++index) {
        const Warp warp = warpBetween(sketches[index - 1], sketches[index], progress.stop);
        const auto &[brighter, covered] =
            aligned.emplace_back(warped(sketches[index].pixels, warp, progress.stop), warp.coverage());
        if (sketcher.isRendered())
            matches.push_back(Response::matchesOf(sketches[index - 1].pixels, brighter, covered));
    }

    Survey survey{.unit = sketcher.unit()};
    if (sketcher.isRendered())
        survey.response = Response::measured(matches, statedStops(sketches.front().shooting, sketches.back().shooting));
    std::vector<float> exposures{1};
    for (const auto &[brighter, covered] : aligned) {
        const Rgb &darker = sketches[exposures.size() - 1].pixels;
        if (survey.response) {
            survey.response->applyTo(darker);
            survey.response->applyTo(brighter);
        }
        const float rough = std::max(roughRatio(darker, brighter), 1.F);
        exposures.push_back(exposures.back() * std::max(exposureRatio(darker, brighter, covered, rough), 1.F));
    }
    if (std::log2(exposures.back()) < leastBracketStops)
        throw Error(Text::tr("the photos have the same exposure, so they are no bracket"));

    // Of two middle frames the darker, as clipping is worse than noise.
    const int middle = (int(sketches.size()) - 1) / 2;
    for (int place = 0; place < std::ssize(sketches); ++place) {
        const int index = place <= middle ? middle - place : place;
        survey.frames.push_back({sketches[index].path, exposures[index] / exposures[middle]});
    }
    return survey;
}

Survey surveyStack(const QStringList &paths, const ProgressSink &progress)
{
    Sketcher sketcher(paths, progress);
    Sketch previous = sketcher.sketch(0);
    Survey survey{.frames = {{previous.path}}, .unit = sketcher.unit()};
    if (sketcher.isRendered())
        survey.response = Response();
    double magnification = 1;
    for (qsizetype index = 1; index < paths.size(); ++index) {
        const Sketch sketch = sketcher.sketch(index);
        const auto [warp, likeness] =
            align(Tones::forStack(previous.pixels), Tones::forStack(sketch.pixels), {}, progress.stop);
        // Where linear tones leave a doubt, as when a lamp outweighs all else, a bracket's decide.
        if (!(likeness > leastLikeness))
            warpBetween(previous, sketch, progress.stop);
        if (std::abs(std::log2(ratioBetween(previous, sketch))) > mostStackStops)
            throw mismatch(Text::tr("%1 and %2 differ too much in exposure for a focus stack"), previous.path,
                           sketch.path);
        magnification *= warp.magnification();
        survey.frames.push_back({sketch.path});
        previous = sketch;
    }
    // A lens's view changes as it focuses, and only the narrowest is in every frame.
    if (magnification > 1.001)
        std::ranges::reverse(survey.frames);
    return survey;
}

} // namespace calotype::merge
