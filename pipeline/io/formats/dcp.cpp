#include "pipeline/io/formats/dcp.h"

#include "pipeline/core/cache.h"
#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/core/text.h"
#include "pipeline/io/formats/dng_tag_numbers.h"
#include "pipeline/metadata/exiv2_file.h"

#include <QFile>
#include <QFileInfo>

#include <exiv2/exif.hpp>

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

[[noreturn]] void refusePart(const char *name)
{
    throw Error(Text::tr("the camera profile's %1 is not valid").arg(QLatin1StringView(name)));
}

// The first directory of a TIFF file.
class Tags {
public:
    explicit Tags(const QByteArray &bytes)
    {
        const Exiv2Lock lock;
        attempt([&] { Exiv2::ExifParser::decode(m_entries, exiv2Bytes(bytes), quint32(bytes.size())); });
    }

    std::vector<float> numbers(quint16 tag) const
    {
        const auto entry = m_entries.findKey(Exiv2::ExifKey(tag, "Image"));
        std::vector<float> values(entry == m_entries.end() ? 0 : entry->count());
        for (int index = 0; index < std::ssize(values); ++index)
            values[index] = entry->toFloat(index);
        return values;
    }

    bool is(quint16 tag, float value) const { return numbers(tag) == std::vector{value}; }

    // Some programs write zeros for a matrix that they lack.
    std::optional<Matrix3> matrix(quint16 tag) const
    {
        const std::vector<float> values = numbers(tag);
        if (values.size() != 9)
            return {};
        Matrix3 matrix;
        for (int index = 0; index < 9; ++index)
            matrix.rows[index / 3][index % 3] = values[index];
        return matrix.isInvertible() ? std::optional(matrix) : std::nullopt;
    }

private:
    Exiv2::ExifData m_entries;
};

// A file may leave out the entries for grey, which take their hue and saturation from the next.
std::vector<float> withGreys(const std::vector<float> &entries, int saturations)
{
    std::vector<float> all;
    const std::ptrdiff_t row = 3 * std::ptrdiff_t(saturations - 1);
    for (auto first = entries.begin(); first != entries.end(); first += row) {
        all.insert(all.end(), {first[0], first[1], 1});
        all.insert(all.end(), first, first + row);
    }
    return all;
}

HsvTable tableOf(const Tags &tags, quint16 sizeTag, quint16 dataTag, quint16 encodingTag, const char *name)
{
    std::vector<float> entries = tags.numbers(dataTag);
    if (entries.empty())
        return {};
    std::vector<float> size = tags.numbers(sizeTag);
    size.resize(3, 1);
    size[2] = std::max(size[2], 1.0F);
    if (!std::ranges::all_of(size, [](float each) { return each >= 1 && each <= 1024; }) || size[1] < 2 ||
        !std::ranges::all_of(entries, [](float each) { return std::abs(each) <= 720; }))
        refusePart(name);
    HsvTable table{int(size[0]), int(size[1]), int(size[2]), tags.is(encodingTag, 1)};
    const std::size_t column = std::size_t(3) * table.hues * table.values;
    table.entries =
        entries.size() == column * (table.saturations - 1) ? withGreys(entries, table.saturations) : std::move(entries);
    if (table.entries.size() != column * table.saturations)
        refusePart(name);
    return table;
}

std::vector<float> toneCurveOf(const Tags &tags)
{
    std::vector<float> pairs = tags.numbers(dng_tag::ProfileToneCurve);
    if (pairs.size() % 2 != 0 || pairs.size() == 2 ||
        !std::ranges::all_of(pairs, [](float each) { return each > -0.01F && each < 1.01F; }))
        refusePart("ProfileToneCurve");
    bool isStraight = true;
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
        if (index > 0 && pairs[index] <= pairs[index - 2])
            refusePart("ProfileToneCurve");
        isStraight &= std::abs(pairs[index] - pairs[index + 1]) < 1e-3F;
    }
    return isStraight ? std::vector<float>() : pairs;
}

std::vector<CameraProfile::Calibration> calibrationsOf(const Tags &tags)
{
    const std::vector<float> balance = tags.numbers(dng_tag::AnalogBalance);
    const Matrix3 stated = balance.size() == 3 ? Matrix3::diagonal({balance[0], balance[1], balance[2]}) : Matrix3();
    const Matrix3 analogue = stated.isInvertible() ? stated : Matrix3();
    const auto hasWhite = [](const Matrix3 &forward) { return std::ranges::min(forward * Vector3{1, 1, 1}) > 0.1; };

    std::vector<CameraProfile::Calibration> found;
    for (const dng_tag::Light &light : dng_tag::lights) {
        const std::optional<Matrix3> matrix = tags.matrix(light.colourMatrix);
        if (!matrix)
            continue;
        const std::vector<float> illuminant = tags.numbers(light.illuminant);
        const std::optional<Matrix3> forward = tags.matrix(light.forwardMatrix);
        found.push_back(
            {kelvinOfIlluminant(illuminant.size() == 1 && std::abs(illuminant[0]) < 256 ? int(illuminant[0]) : 0),
             analogue * tags.matrix(light.cameraCalibration).value_or(Matrix3()) * *matrix,
             forward && hasWhite(*forward) ? forward : std::nullopt,
             tableOf(tags, dng_tag::ProfileHueSatMapDims, light.hueSatMap, dng_tag::ProfileHueSatMapEncoding,
                     "ProfileHueSatMap")});
    }
    // What is given for only some of the lights holds for the others too.
    for (CameraProfile::Calibration &each : found) {
        for (const CameraProfile::Calibration &other : found) {
            each.forward = each.forward ? each.forward : other.forward;
            if (each.corrections.isEmpty())
                each.corrections = other.corrections;
        }
    }
    std::ranges::sort(found, {}, &CameraProfile::Calibration::kelvin);
    return found;
}

std::optional<CameraProfile> profileOf(const Tags &tags)
{
    CameraProfile profile{calibrationsOf(tags)};
    if (profile.calibrations.empty())
        return {};
    profile.look = tableOf(tags, dng_tag::ProfileLookTableDims, dng_tag::ProfileLookTableData,
                           dng_tag::ProfileLookTableEncoding, "ProfileLookTable");
    profile.setToneCurve(toneCurveOf(tags));
    profile.wantsSharpening = !tags.is(dng_tag::BaselineSharpness, 0);
    return profile;
}

CameraProfile readFile(const QString &path)
{
    constexpr qint64 mostMegabytes = 64;
    QFile file(path);
    if (!QFileInfo(path).isFile())
        throw Error(Text::tr("no such file"));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    if (!file.peek(4).startsWith("IIRC") && !file.peek(4).startsWith("MMCR"))
        throw Error(Text::tr("this is not a DCP camera profile"));
    if (file.size() > mostMegabytes << 20)
        throw Error(Text::tr("a camera profile is at most %1 MB").arg(mostMegabytes));
    // It is a TIFF file in all but its mark.
    QByteArray bytes = file.readAll();
    bytes.replace(2, 2, bytes.startsWith("II") ? QByteArray("*\0", 2) : QByteArray("\0*", 2));
    const Tags tags(bytes);
    std::optional<CameraProfile> profile = profileOf(tags);
    if (!profile)
        refusePart("ColorMatrix1");
    // exiv2 leaves out a tag whose data has been cut off.
    if (!tags.numbers(dng_tag::ProfileHueSatMapDims).empty() && profile->calibrations.front().corrections.isEmpty())
        refusePart("ProfileHueSatMap");
    if (!tags.numbers(dng_tag::ProfileLookTableDims).empty() && profile->look.isEmpty())
        refusePart("ProfileLookTable");
    return *std::move(profile);
}

} // namespace

std::shared_ptr<const CameraProfile> readDcp(const QString &path)
{
    static Cache<CameraProfile> recent(4);
    return withErrorContext(path, [&] { return recent.get(versionOfFile(path), [&] { return readFile(path); }); });
}

std::shared_ptr<const CameraProfile> profileInDng(const QByteArray &bytes)
{
    const Tags tags(bytes);
    std::optional<CameraProfile> profile = tags.numbers(dng_tag::DngVersion).empty() ? std::nullopt : profileOf(tags);
    if (!profile ||
        (!profile->hasForwardMatrices() && !profile->hasLook() && profile->calibrations.front().corrections.isEmpty()))
        return {};
    return std::make_shared<const CameraProfile>(*std::move(profile));
}

} // namespace calotype
