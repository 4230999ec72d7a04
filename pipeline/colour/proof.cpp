#include "pipeline/colour/proof.h"

#include "pipeline/colour/icc.h"

namespace calotype {
namespace {

ColourMap roundTrip(const Profile &profile, Proof::Options options)
{
    using icc::Intent;
    using icc::Transform;
    constexpr int nodes = 41;
    const QByteArray bytes = profile.icc();
    const auto there = std::make_shared<const Transform>(bytes, Transform::Direction::FromWorking,
                                                         options.isPerceptual ? Intent::Perceptual : Intent::Relative);
    const auto back = std::make_shared<const Transform>(bytes, Transform::Direction::ToWorking,
                                                        options.showsPaper ? Intent::Absolute : Intent::Relative);
    const Hash key = hashOf(QString("proof"), options.isPerceptual, options.showsPaper);
    ColourMap map{.encoding = ColourMap::spacing};
    map.tabulate(nodes, hashBytes(key, bytes.constData(), bytes.size()),
                 [there, back, channels = profile.channels()](std::vector<float> &colours) {
                     const qsizetype count = std::ssize(colours) / 3;
                     std::vector<float> device(count * channels);
                     there->apply(colours.data(), device.data(), count);
                     clipToDevice(device);
                     back->apply(device.data(), colours.data(), count);
                 });
    return map;
}

} // namespace

Proof::Proof(const Profile &profile, Options options)
{
    // A plain RGB space has no intents and no paper: it only clips.
    if (const auto shaper = profile.shaper(); shaper && profile.model() == Profile::Model::Rgb) {
        look = nearest = {.before = shaper->toWorking.inverted(), .after = shaper->toWorking};
        return;
    }
    look = roundTrip(profile, options);
    nearest = options.isPerceptual || options.showsPaper ? roundTrip(profile, {}) : look;
    tolerance = 5; // A profile's tables do not quite undo each other.
}

} // namespace calotype
