// No maker documents these tags. Their meanings were worked out by Freddie Witherden, Simone Gotti and Paolo DePetrillo
// for darktable and RawTherapee, and by Raphaël Rigo for Panasonic's.

#include "pipeline/io/lens/maker_tags.h"

#include "pipeline/metadata/exiv2_file.h"

#include <QtEndian>

#include <exiv2/exiv2.hpp>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

using Numbers = std::vector<double>;

// By its number, as its name differs between versions of exiv2. Null if there is none.
const Exiv2::Exifdatum *entryOf(const Exiv2::ExifData &exif, std::string_view group, int tag)
{
    constexpr int mostValues = 200;
    for (const Exiv2::Exifdatum &entry : exif)
        if (entry.tag() == tag && entry.groupName().find(group) != std::string::npos && entry.count() <= mostValues)
            return &entry;
    return nullptr;
}

Numbers numbersOf(const Exiv2::ExifData &exif, std::string_view group, int tag)
{
    Numbers numbers;
    if (const Exiv2::Exifdatum *entry = entryOf(exif, group, tag))
        for (int index = 0; index < int(entry->count()); ++index)
            numbers.push_back(entry->toFloat(index));
    return numbers;
}

// Straight between its knots, level before the first, and straight on after the last. With no knots it is zero.
struct Spline {
    Numbers knots{};
    Numbers values{};

    double operator()(double at) const
    {
        if (knots.size() < 2)
            return 0;
        std::size_t next = 1;
        while (next + 1 < knots.size() && knots[next] < at)
            ++next;
        const double share = (at - knots[next - 1]) / (knots[next] - knots[next - 1]);
        return std::lerp(values[next - 1], values[next], std::max(share, 0.0));
    }
};

bool reachesCorner(const RadialPoint &point)
{
    return point.green >= 1;
}

// The count of all values comes first, and then each of the `parts` in turn. The rest of the tag is padding.
Spline sonySpline(const Numbers &tag, int parts = 1, int part = 0)
{
    const bool hasCount = !tag.empty() && tag[0] >= 2 * parts && tag[0] < double(tag.size());
    if (!hasCount || int(tag[0]) % parts != 0)
        return {};
    const int count = int(tag[0]) / parts;
    Spline spline;
    for (int index = 0; index < count; ++index) {
        spline.knots.push_back((index + 0.5) / (count - 1));
        spline.values.push_back(tag[1 + part * count + index]);
    }
    return spline;
}

LensCorrection sony(const Exiv2::ExifData &exif)
{
    // They are beside the raw's samples, in whichever directory has those.
    const auto tag = [&](int number) { return numbersOf(exif, "Image", number); };
    const Spline distortion = sonySpline(tag(0x7037));
    const Spline red = sonySpline(tag(0x7035), 2, 0);
    const Spline blue = sonySpline(tag(0x7035), 2, 1);
    // With Shading Compensation on Auto, the camera has brightened the corners of the raw itself.
    const Numbers shading = tag(0x7031);
    const bool isCompensated = shading == Numbers{257} || shading == Numbers{272};
    const Spline vignetting = isCompensated ? Spline() : sonySpline(tag(0x7032));
    const auto pointAt = [&](double radius) {
        return RadialPoint{radius, radius * (1 + distortion(radius) * 0x1p-14), 1 + red(radius) * 0x1p-21,
                           1 + blue(radius) * 0x1p-21};
    };
    const auto isFarEnough = [](const RadialPoint &point) { return reachesCorner(point) || point.corrected >= 1.1; };
    LensCorrection correction = fittedGeometry(pointAt, isFarEnough).value_or(LensCorrection());
    correction.vignetting =
        fittedVignetting([&](double radius) { return std::exp2(0.5 - std::exp2(vignetting(radius) * 0x1p-13 - 1)); });
    return correction;
}

// One value that is not used, the knots, and then the values for each of the `parts` in turn. Where the knots do not
// begin at the centre, the value there is `neutral`, which is subtracted from all.
Spline fujifilmSpline(const Numbers &tag, double crop, double neutral, int parts = 1, int part = 0)
{
    const int count = (int(tag.size()) - 1) / (parts + 1);
    if (count < 9 || count > 11)
        return {};
    Spline spline;
    if (tag[1] > 0)
        spline = {{0}, {0}};
    for (int index = 1; index <= count; ++index) {
        if (!spline.knots.empty() && !(tag[index] * crop > spline.knots.back()))
            return {};
        spline.knots.push_back(tag[index] * crop);
        spline.values.push_back(tag[index + (part + 1) * count] - neutral);
    }
    return spline;
}

LensCorrection fujifilm(const Exiv2::ExifData &exif)
{
    const auto tag = [&](int number) { return numbersOf(exif, "Fujifilm", number); };
    const Numbers cropMode = tag(0x104d);
    const double crop = cropMode == Numbers{2} || cropMode == Numbers{4} ? 1.25 : 1;
    const Spline distortion = fujifilmSpline(tag(0xf00b), crop, 0);
    const Spline red = fujifilmSpline(tag(0xf00f), crop, 0, 2, 0);
    const Spline blue = fujifilmSpline(tag(0xf00f), crop, 0, 2, 1);
    const Spline vignetting = fujifilmSpline(tag(0xf010), crop, 100);
    const auto pointAt = [&](double radius) {
        return RadialPoint{radius / (1 + distortion(radius) / 100), radius, 1 + red(radius), 1 + blue(radius)};
    };
    LensCorrection correction = fittedGeometry(pointAt, reachesCorner).value_or(LensCorrection());
    correction.vignetting = fittedVignetting([&](double radius) { return 1 + vignetting(radius) / 100; });
    return correction;
}

LensCorrection olympus(const Exiv2::ExifData &exif)
{
    Numbers distortion = numbersOf(exif, "OlympusIp", 0x150a);
    Numbers fringes = numbersOf(exif, "OlympusIp", 0x150c);
    if (distortion.size() != 4 || distortion[3] == 0)
        distortion = {0, 0, 0, 1};
    if (fringes.size() != 6)
        fringes.assign(6, 0);
    const auto pointAt = [&](double radius) {
        const double scaled = radius * distortion[3];
        const double green = scaled * valueOf({1, distortion[0], distortion[1], distortion[2]}, scaled * scaled);
        return RadialPoint{radius, green, valueOf({1 + fringes[0], fringes[1], fringes[2]}, green * green),
                           valueOf({1 + fringes[3], fringes[4], fringes[5]}, green * green)};
    };
    LensCorrection correction = fittedGeometry(pointAt, [](const RadialPoint &point) {
                                    return point.corrected >= 1;
                                }).value_or(LensCorrection());
    correction.isFramed = true;
    return correction;
}

LensCorrection panasonic(const Exiv2::ExifData &exif)
{
    std::array<Exiv2::byte, 32> bytes{};
    const Exiv2::Exifdatum *entry = entryOf(exif, "PanasonicRaw", 0x0119);
    if (!entry || std::size_t(entry->size()) != bytes.size())
        return {};
    entry->copy(bytes.data(), Exiv2::littleEndian);
    const auto word = [&](std::size_t index) { return qFromLittleEndian<qint16>(&bytes[2 * index]); };
    if (const bool isOn = (word(7) & 0xf) == 1; !isOn)
        return {};
    const double scale = 1 / (32768.0 + word(5));
    const Polynomial stretch{1, scale * word(8), scale * word(4), scale * word(11)};
    const auto pointAt = [&](double radius) { return RadialPoint{radius * valueOf(stretch, radius * radius), radius}; };
    return fittedGeometry(pointAt, reachesCorner).value_or(LensCorrection());
}

} // namespace

LensCorrection makersCorrection(const QByteArray &file, const QByteArray &maker)
{
    // Leica's compacts are Panasonic's.
    static constexpr std::array readers{std::pair{"sony", &sony},           std::pair{"fujifilm", &fujifilm},
                                        std::pair{"olympus", &olympus},     std::pair{"om ", &olympus},
                                        std::pair{"panasonic", &panasonic}, std::pair{"leica", &panasonic}};
    const auto *reader =
        std::ranges::find_if(readers, [&](const auto &each) { return maker.toLower().startsWith(each.first); });
    LensCorrection correction;
    if (reader == readers.end())
        return correction;
    attempt([&] {
        const Exiv2Lock lock;
        const auto image = Exiv2::ImageFactory::open(exiv2Bytes(file), file.size());
        attempt([&] { image->readMetadata(); });
        correction = reader->second(image->exifData());
    });
    return correction;
}

} // namespace calotype
