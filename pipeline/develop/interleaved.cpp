#include "pipeline/develop/interleaved.h"

#include "pipeline/develop/camera.h"

namespace calotype {
namespace {

// For a profile that only lcms2 can apply.
Image convertedOnHost(Queue &queue, const Image &encoded, const Profile &profile)
{
    const QRect rect = encoded.rect();
    const qsizetype pixels = qsizetype(rect.width()) * rect.height();
    const std::vector<float> planar = queue.download(encoded);
    std::vector<float> interleaved(planar.size());
    for (qsizetype pixel = 0; pixel < pixels; ++pixel)
        for (int channel = 0; channel < encoded.planes(); ++channel)
            interleaved[pixel * encoded.planes() + channel] = planar[channel * pixels + pixel];
    const Bitmap working(rect.size(), 3, Sample::Float32);
    profile.toWorking(interleaved.data(), working.row<float>(0), pixels);
    return unpack(queue, working, rect.topLeft());
}

Matrix3 balanceOf(const Development &development)
{
    const Matrix3 gain = Matrix3::diagonal({development.gain, development.gain, development.gain});
    return development.light ? gain * adaptationFor(*development.light) : gain;
}

Profile profileOf(const Source &source, const Development &development)
{
    if (source.sensor || development.profile.isEmpty())
        return source.profile;
    Profile chosen = Profile::named(development.profile);
    const bool isGreyAsRgb = source.profile.model() == Profile::Model::Grey && chosen.shaper();
    if (chosen.model() != source.profile.model() && !isGreyAsRgb)
        throw Error(
            Text::tr("%1: this profile is for another kind of colour than the photo's").arg(development.profile));
    return chosen;
}

} // namespace

Image unpack(Queue &queue, const Bitmap &pixels, QPoint origin)
{
    return queue.compute({"interleaved", "unpack"}, {origin, pixels.size()}, pixels.channels(), queue.upload(pixels),
                         pixels.sample());
}

Interleaved::Interleaved(const Source &source, const Development &development)
    : m_source(source), m_development(development), m_profile(profileOf(source, development))
{
}

Picture Interleaved::develop(Queue &queue, const QRect &rect) const
{
    const Image all = unpack(queue, m_source.pixels.part(rect), rect.topLeft());
    if (m_source.sensor) {
        const float full = m_source.pixels.sample() == Sample::Float32 ? 1 : fullScale<quint16>;
        return {queue.compute({"interleaved", "develop_camera"}, rect, 3, all, full,
                              cameraFor(*m_source.sensor, m_development))};
    }

    const int colours = all.planes() - int(m_source.hasAlpha);
    const std::optional<Shaper> shaper = m_profile.shaper();
    const Image encoded = shaper ? all.plane(0, colours) : convertedOnHost(queue, all.plane(0, colours), m_profile);
    const auto [curve, toWorking] = shaper.value_or(Shaper());
    const Image alpha = m_source.hasAlpha ? all.plane(colours) : Image();
    const Image out = queue.compute({"interleaved", "linearise"}, rect, m_source.hasAlpha ? 4 : 3, encoded, alpha,
                                    curve, (balanceOf(m_development) * toWorking).floats());
    return {out.plane(0, 3), m_source.hasAlpha ? out.plane(3) : Image()};
}

} // namespace calotype
