#include "pipeline/library/exposure_match.h"

#include "pipeline/io/decoder.h"
#include "pipeline/library/photo_edit.h"
#include "pipeline/operators/light/auto_light.h"
#include "pipeline/sidecar/placing.h"

#include <cmath>

namespace calotype {
namespace {

// 0 if the instance is not in force.
double numberIn(const Edit &edit, const Instance &instance, const QString &key)
{
    const Settings *settings = edit.find(instance);
    if (!edit.isActive(instance) || !settings->values.contains(key))
        return 0;
    const double *number = std::get_if<double>(&settings->values.at(key));
    return number ? *number : 0;
}

// That of the first Light that has no mask, which is the one that a preset sets.
double evOf(const Edit &edit)
{
    return numberIn(edit, placeForWholePicture({"exposure"}, edit), "ev");
}

// How bright the camera's settings make a given scene, in stops. Nothing unless all three are known.
std::optional<double> stopsOf(const Shooting &shooting)
{
    if (shooting.exposureTime <= 0 || shooting.aperture <= 0 || shooting.iso <= 0)
        return {};
    return std::log2(shooting.exposureTime * shooting.iso / (shooting.aperture * shooting.aperture));
}

} // namespace

ExposureMatch::ExposureMatch(QString path, std::optional<History> history)
    : m_path(std::move(path)), m_history(std::move(history))
{
}

double ExposureMatch::evFor(const PhotoToMeasure &photo)
{
    std::unique_lock lock(m_mutex);
    if (!m_shooting) {
        m_history = PhotoEdit::of(m_path, m_history).history;
        m_shooting = Shooting::of(m_path);
    }
    const Edit model = m_history.value_or(History()).edit();
    const Shooting shooting = Shooting::of(photo.path);
    const std::optional<double> wanted = stopsOf(*m_shooting);
    const std::optional<double> present = stopsOf(shooting);

    double difference = 0;
    if (wanted && present) {
        difference = *wanted - *present;
        // Each raw's baseline is measured by itself. At another ISO it may also make up for the camera's headroom.
        const auto baseline = [](const Edit &edit) { return numberIn(edit, {"input"}, "baseline"); };
        if (shooting.camera == m_shooting->camera && shooting.iso == m_shooting->iso && isRawLook(model.all()) &&
            isRawLook(photo.edit.all()))
            difference += baseline(model) - baseline(photo.edit);
    } else {
        if (!m_brightness)
            m_brightness = brightnessOf(photo.engine, decode(m_path), model, photo.stop);
        const double brightness = *m_brightness;
        lock.unlock();
        difference = brightness - brightnessOf(photo.engine, photo.pixels(), photo.edit, photo.stop);
    }
    const Range range = findOperatorType("exposure")->parameter("ev")->range;
    return std::clamp(std::round(100 * (evOf(model) + difference)) / 100 + 0.0, range.low, range.high);
}

} // namespace calotype
