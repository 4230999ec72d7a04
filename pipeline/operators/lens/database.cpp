#include "pipeline/operators/lens/database.h"

#include "pipeline/operators/lens/data_folders.h"

#include <lensfun/lensfun.h>

#include <cmath>
#include <memory>
#include <mutex>

namespace calotype::lens {
namespace {

constexpr double leeway = 1.04;

// A search writes its scores into the database, so each use holds the lock.
struct OpenDatabase {
    static inline std::mutex mutex;
    const std::scoped_lock<std::mutex> lock{mutex};
    const lfDatabase &database = loaded();

    static const lfDatabase &loaded()
    {
        static lfDatabase database;
        [[maybe_unused]] static const bool hasData = loadNewestData(database); // Without any, nothing is found.
        return database;
    }
};

template <typename Item>
std::vector<const Item *> listed(const Item *const *found)
{
    std::vector<const Item *> items;
    while (found && found[items.size()])
        items.push_back(found[items.size()]);
    return items;
}

template <typename Item>
std::vector<const Item *> taken(const Item **found)
{
    const std::unique_ptr<const Item *, void (*)(void *)> list(found, lf_free);
    return listed(found);
}

QString nameOf(const lfLens &lens)
{
    const QString maker = QString::fromUtf8(lens.Maker).section(' ', 0, 0);
    const QString model = QString::fromUtf8(lens.Model);
    return model.contains(maker, Qt::CaseInsensitive) ? model : maker + ' ' + model;
}

// The stated equivalent is rounded, so it counts only for a camera that used a part of its sensor.
Body bodyOf(const lfDatabase &database, const Shot &shot)
{
    Body body = shot.body;
    if (!shot.camera.isEmpty())
        if (const auto cameras = taken(database.FindCameras(qUtf8Printable(shot.maker), qUtf8Printable(shot.camera)));
            !cameras.empty())
            body = {cameras.front()->CropFactor, cameras.front()->Mount};
    if (const double stated = shot.focalLength > 0 ? shot.equivalent / shot.focalLength : 0;
        stated >= 1.2 * body.cropFactor)
        body.cropFactor = stated;
    return body;
}

// Of a lens that was measured on several sensors, the smallest that covers this one, or else the largest.
const lfLens *lensNamed(const lfDatabase &database, const QString &name, const Body &body)
{
    std::vector<const lfLens *> lenses = listed(database.GetLenses());
    std::erase_if(lenses, [&](const lfLens *lens) { return nameOf(*lens) != name; });
    const auto misfit = [limit = body.cropFactor * leeway](const lfLens *lens) {
        return std::pair(lens->CropFactor > limit, std::abs(lens->CropFactor - limit));
    };
    return lenses.empty() ? nullptr : std::ranges::min(lenses, {}, misfit);
}

// On any mount, if the body has none.
const lfLens *bestMatch(const lfDatabase &database, const Shot &shot, const Body &body, bool isFixed)
{
    lfCamera camera;
    camera.CropFactor = float(body.cropFactor);
    camera.SetMount(body.mount.constData());
    const QByteArray name = shot.lens.toUtf8();
    const lfCamera *fitted = body.mount.isEmpty() ? nullptr : &camera;
    for (const lfLens *lens : taken(database.FindLenses(fitted, nullptr, isFixed ? nullptr : name.constData()))) {
        const bool reaches = lens->MaxFocal == 0 || (shot.focalLength * leeway >= lens->MinFocal &&
                                                     shot.focalLength <= lens->MaxFocal * leeway);
        // What was measured on a smaller sensor says nothing about the corners of this one.
        if ((isFixed || reaches) && lens->CropFactor <= body.cropFactor * leeway)
            return fitted ? lens : lensNamed(database, nameOf(*lens), body);
    }
    return nullptr;
}

const lfLens *findLens(const lfDatabase &database, const Shot &shot, const Body &body)
{
    // By lensfun's convention, the mount of a lens that does not come off starts with a small letter.
    if (!body.mount.isEmpty() && QChar::isLower(uchar(body.mount[0])))
        return bestMatch(database, shot, body, true);
    // A name such as "50mm f/1.8" would match the lens of any maker.
    const auto letters = std::ranges::count_if(QString(shot.lens).remove("mm"), [](QChar c) { return c.isLetter(); });
    const lfLens *lens = letters >= 2 ? bestMatch(database, shot, body, false) : nullptr;
    // Lensfun knows few adapters, but a longer name is one lens's alone, whatever its mount.
    return lens || letters < 5 ? lens : bestMatch(database, shot, {body.cropFactor}, false);
}

// The same function of a variable that is `unit` times smaller.
Polynomial rescaled(Polynomial terms, double unit)
{
    for (std::size_t power = 0; power < terms.size(); ++power)
        terms[power] *= std::pow(unit, power);
    return terms;
}

// The models are those of lensfun's manual.
Polynomial distortionOf(const lfLens &lens, float focalLength)
{
    lfLensCalibDistortion found{};
    if (!lens.InterpolateDistortion(focalLength, found))
        return {};
    const auto [a, b, c] = found.Terms;
    switch (found.Model) {
    case LF_DIST_MODEL_POLY3:
        return {1.0 - a, 0, a};
    case LF_DIST_MODEL_POLY5:
        return {1, 0, a, 0, b};
    case LF_DIST_MODEL_PTLENS:
        return {1.0 - a - b - c, c, b, a};
    default:
        return {};
    }
}

// Red's terms and blue's alternate.
Polynomial fringeOf(const lfLens &lens, float focalLength, int first)
{
    lfLensCalibTCA found{};
    if (!lens.InterpolateTCA(focalLength, found))
        return {};
    if (found.Model == LF_TCA_MODEL_LINEAR)
        return {found.Terms[first]};
    return {found.Terms[first], found.Terms[first + 2], found.Terms[first + 4]};
}

Polynomial vignettingOf(const lfLens &lens, float focalLength, const Shot &shot)
{
    constexpr double far = 1000;
    const double distance = shot.distance > 0 ? std::min(shot.distance, far) : far;
    lfLensCalibVignetting found{};
    if (shot.aperture == 0 || !lens.InterpolateVignetting(focalLength, float(shot.aperture), float(distance), found))
        return {};
    return {1, found.Terms[0], found.Terms[1], found.Terms[2]};
}

} // namespace

Calibration findCalibration(const Shot &shot)
{
    const OpenDatabase open;
    const Body body = bodyOf(open.database, shot);
    const lfLens *lens =
        shot.isChosen ? lensNamed(open.database, shot.lens, body) : findLens(open.database, shot, body);
    if (!lens)
        return {{}, shot.key()};

    // Lensfun measures vignetting in half diagonals of the sensor that was calibrated, and the rest in half heights.
    const double diagonals = body.cropFactor > 0 ? lens->CropFactor / body.cropFactor : 1;
    const double heights = diagonals * std::hypot(1.0, lens->AspectRatio);
    auto focalLength = float(shot.focalLength);
    if (shot.isChosen && lens->MaxFocal > 0)
        focalLength = std::max(std::min(focalLength, lens->MaxFocal), lens->MinFocal);
    return {{.distortion = rescaled(distortionOf(*lens, focalLength), heights),
             .red = rescaled(fringeOf(*lens, focalLength, 0), heights),
             .blue = rescaled(fringeOf(*lens, focalLength, 1), heights),
             .vignetting = rescaled(vignettingOf(*lens, focalLength, shot), diagonals * diagonals)},
            shot.key(),
            nameOf(*lens),
            focalLength};
}

QStringList lensNames(const QString &words)
{
    QStringList names;
    for (const OpenDatabase open; const lfLens *lens : listed(open.database.GetLenses()))
        names += nameOf(*lens);
    for (const QString &word : words.split(' ', Qt::SkipEmptyParts))
        names = names.filter(word, Qt::CaseInsensitive);
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace calotype::lens
