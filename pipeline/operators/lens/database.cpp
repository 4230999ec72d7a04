#include "pipeline/operators/lens/database.h"

#include <lensfun/lensfun.h>

#include <cmath>
#include <memory>
#include <mutex>

namespace calotype::lens {
namespace {

template <typename Item>
std::vector<const Item *> taken(const Item **found)
{
    const std::unique_ptr<const Item *, void (*)(void *)> list(found, lf_free);
    std::vector<const Item *> items;
    while (found && found[items.size()])
        items.push_back(found[items.size()]);
    return items;
}

// The stated equivalent is rounded, so it counts only for an unknown camera or one that used a part of its sensor.
double cropFactorOf(const Shot &shot, const lfCamera *camera)
{
    const double stated = shot.equivalent / shot.focalLength;
    return camera && stated < 1.2 * camera->CropFactor ? camera->CropFactor : stated;
}

const lfLens *findLens(const lfDatabase &database, const Shot &shot, const lfCamera *camera)
{
    // By lensfun's convention, the mount of a lens that does not come off starts with a small letter.
    const bool isFixed = camera && QChar::isLower(uchar(camera->Mount[0]));
    // A name such as "50mm f/1.8" would match the lens of any maker.
    const auto letters = std::ranges::count_if(QString(shot.lens).remove("mm"), [](QChar c) { return c.isLetter(); });
    if (!isFixed && letters < 2)
        return nullptr;
    const QByteArray name = shot.lens.toUtf8();
    constexpr double leeway = 1.04;
    for (const lfLens *lens : taken(database.FindLenses(camera, nullptr, isFixed ? nullptr : name.constData()))) {
        const bool reaches = lens->MaxFocal == 0 || (shot.focalLength * leeway >= lens->MinFocal &&
                                                     shot.focalLength <= lens->MaxFocal * leeway);
        // What was measured on a smaller sensor says nothing about the corners of this one.
        if ((isFixed || reaches) && lens->CropFactor <= cropFactorOf(shot, camera) * leeway)
            return lens;
    }
    return nullptr;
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

Polynomial vignettingOf(const lfLens &lens, const Shot &shot)
{
    constexpr double far = 1000;
    const double distance = shot.distance > 0 ? std::min(shot.distance, far) : far;
    lfLensCalibVignetting found{};
    if (shot.aperture == 0 ||
        !lens.InterpolateVignetting(float(shot.focalLength), float(shot.aperture), float(distance), found))
        return {};
    return {1, found.Terms[0], found.Terms[1], found.Terms[2]};
}

} // namespace

Calibration findCalibration(const Shot &shot)
{
    // A search writes its scores into the database.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static lfDatabase database;
    [[maybe_unused]] static const lfError loaded = database.Load(); // Without one, nothing is found.

    const auto cameras = taken(database.FindCameras(qUtf8Printable(shot.maker), qUtf8Printable(shot.camera)));
    const lfCamera *camera = cameras.empty() ? nullptr : cameras.front();
    const lfLens *lens = findLens(database, shot, camera);
    if (!lens)
        return {shot.key()};

    // Lensfun measures vignetting in half diagonals of the sensor that was calibrated, and the rest in half heights.
    const double diagonals = lens->CropFactor / cropFactorOf(shot, camera);
    const double heights = diagonals * std::hypot(1.0, lens->AspectRatio);
    const auto focalLength = float(shot.focalLength);
    return {.shot = shot.key(),
            .lens = QString::fromUtf8(lens->Model),
            .distortion = rescaled(distortionOf(*lens, focalLength), heights),
            .red = rescaled(fringeOf(*lens, focalLength, 0), heights),
            .blue = rescaled(fringeOf(*lens, focalLength, 1), heights),
            .vignetting = rescaled(vignettingOf(*lens, shot), diagonals * diagonals)};
}

} // namespace calotype::lens
