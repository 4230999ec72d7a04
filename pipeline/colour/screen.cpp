#include "pipeline/colour/screen.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

namespace calotype {
namespace {

QByteArray bytesOfRgb(const Profile &profile)
{
    if (profile.model() != Profile::Model::Rgb)
        throw Error(Text::tr("a screen needs an RGB profile"));
    return profile.icc();
}

// To working RGB from the linear space that the screen's own red, green and blue span.
Matrix3 matrixFromScreen(const Profile &profile)
{
    constexpr std::array<float, 9> pure{1, 0, 0, 0, 1, 0, 0, 0, 1};
    std::array<float, 9> working{};
    profile.toWorking(pure.data(), working.data(), 3);
    Matrix3 matrix;
    for (int index = 0; index < 9; ++index)
        matrix.rows[index % 3][index / 3] = working[index];
    matrix = matrix * Matrix3::diagonal(matrix.inverted() * Vector3{1, 1, 1});
    if (!matrix.isInvertible())
        throw Error(Text::tr("the colour profile is damaged"));
    return matrix;
}

// The table's axes are the screen's own primaries. Then the edge of its gamut lies on the table's faces, and no cell
// is interpolated across it.
ColourMap tableOf(const Profile &profile)
{
    constexpr int nodes = 33;
    const Matrix3 toWorking = matrixFromScreen(profile);
    const QByteArray bytes = profile.icc();
    const auto transform = std::make_shared<const icc::Transform>(bytes, icc::Transform::Direction::FromWorking);
    ColourMap map{.before = toWorking.inverted()};
    map.tabulate(nodes, hashBytes(hashOf(QString("screen")), bytes.constData(), bytes.size()),
                 [transform, toWorking](std::vector<float> &colours) {
                     std::vector<float> working(colours.size());
                     for (std::size_t at = 0; at < colours.size(); at += 3)
                         std::ranges::copy(toWorking * Vector3{colours[at], colours[at + 1], colours[at + 2]},
                                           &working[at]);
                     transform->apply(working.data(), colours.data(), std::ssize(colours) / 3);
                     clipToDevice(colours);
                 });
    return map;
}

} // namespace

Screen::Screen(const Profile &profile) : m_fromSrgb(bytesOfRgb(profile)), m_encoding(profile)
{
    if (!profile.shaper()) {
        m_map = tableOf(profile);
        m_encoding = Profile::fromPrimaries(workingPrimaries); // A profile that leaves the table's values as they are.
    }
}

} // namespace calotype
