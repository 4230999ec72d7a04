#include "pipeline/io/formats/dng_description.h"

#include "pipeline/colour/camera_profile.h"
#include "pipeline/core/linear_system.h"
#include "pipeline/io/formats/dng_opcodes.h"
#include "pipeline/io/formats/dng_tag_numbers.h"
#include "pipeline/io/formats/dng_writer.h"
#include "pipeline/io/formats/gain_table.h"
#include "pipeline/io/lens/lens_data.h"
#include "pipeline/metadata/exiv2_file.h"

#include <QDataStream>
#include <QIODevice>

#include <exiv2/exiv2.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace calotype {
namespace {

class Directory {
public:
    explicit Directory(Exiv2::ExifData &entries) : m_entries(entries) {}

    template <typename Number>
    void set(quint16 tag, const std::vector<Number> &numbers)
    {
        Exiv2::ValueType<Number> value;
        value.value_ = numbers;
        put(tag, value);
    }

    template <typename Rational = Exiv2::Rational>
    void setFractions(quint16 tag, std::span<const double> numbers)
    {
        constexpr int denominator = 1'000'000;
        std::vector<Rational> fractions;
        for (const double number : numbers)
            fractions.emplace_back(std::lround(std::clamp(number, -2e3, 2e3) * denominator), denominator);
        set(tag, fractions);
    }

    void setMatrix(quint16 tag, const Matrix3 &matrix)
    {
        const auto numbers = matrix.floats();
        setFractions(tag, std::vector<double>(numbers.begin(), numbers.end()));
    }

    void setBytes(quint16 tag, const QByteArray &bytes, Exiv2::TypeId type = Exiv2::undefined)
    {
        if (!bytes.isEmpty())
            put(tag, Exiv2::DataValue(exiv2Bytes(bytes), bytes.size(), Exiv2::invalidByteOrder, type));
    }

    void put(quint16 tag, const Exiv2::Value &value) { m_entries[Exiv2::ExifKey(tag, "Image").key()] = value; }

private:
    Exiv2::ExifData &m_entries;
};

void addTable(Directory &tags, const HsvTable &table, quint16 sizeTag, quint16 dataTag, quint16 encodingTag)
{
    if (table.isEmpty())
        return;
    tags.set<quint32>(sizeTag, {quint32(table.hues), quint32(table.saturations), quint32(table.values)});
    tags.set(dataTag, table.entries);
    tags.set<quint32>(encodingTag, {table.hasSrgbValues ? 1U : 0U});
}

CameraProfile profileOf(const Sensor &sensor)
{
    if (sensor.profile)
        return *sensor.profile;
    CameraProfile profile;
    for (const auto &[kelvin, matrix] : sensor.calibrations)
        profile.calibrations.push_back({kelvin, matrix});
    if (profile.calibrations.empty())
        profile.calibrations.push_back({6504, sensor.xyzToCamera});
    return profile;
}

void addColour(Directory &tags, const Sensor &sensor)
{
    // EXIF's kinds of light, with the standard ones first.
    static constexpr std::array<quint16, 13> illuminants{17, 21, 20, 22, 23, 18, 19, 24, 12, 13, 14, 15, 16};
    const CameraProfile profile = profileOf(sensor);
    for (std::size_t index = 0; const CameraProfile::Calibration &calibration : profile.calibrations) {
        const dng_tag::Light &light = dng_tag::lights.at(index++);
        const auto distance = [&](int kind) { return std::abs(kelvinOfIlluminant(kind) - calibration.kelvin); };
        tags.set<quint16>(light.illuminant, {std::ranges::min(illuminants, {}, distance)});
        tags.setMatrix(light.colourMatrix, calibration.xyzToCamera);
        if (calibration.forward)
            tags.setMatrix(light.forwardMatrix, *calibration.forward);
        addTable(tags, calibration.corrections, dng_tag::ProfileHueSatMapDims, light.hueSatMap,
                 dng_tag::ProfileHueSatMapEncoding);
    }
    addTable(tags, profile.look, dng_tag::ProfileLookTableDims, dng_tag::ProfileLookTableData,
             dng_tag::ProfileLookTableEncoding);
    if (!profile.toneCurve.empty())
        tags.set(dng_tag::ProfileToneCurve, profile.toneCurve);
    if (sensor.hasWhiteBalance)
        tags.setFractions<Exiv2::URational>(dng_tag::AsShotNeutral, reciprocal(sensor.asShot));
    tags.setFractions(dng_tag::BaselineExposure, std::array{sensor.baselineExposure});
}

void writeFloats(QDataStream &out, std::span<const float> numbers)
{
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (const float number : numbers)
        out << number;
}

QByteArray gainTableOf(const GainTableMap &map)
{
    constexpr quint32 floats = 3;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::ByteOrder(QSysInfo::ByteOrder));
    out << map.points.height() << map.points.width() << map.spacing.y() << map.spacing.x() << map.origin.y()
        << map.origin.x() << map.levels;
    writeFloats(out, map.weights);
    out << floats << map.gamma << 1.F << 1.F;
    writeFloats(out, map.gains);
    return bytes;
}

// A list of one opcode. It is optional, or a program that does not know it would refuse the file.
QByteArray opcodeList(DngOpcode::Id id, const QByteArray &parameters)
{
    const quint32 version = id == DngOpcode::WarpRectilinear2 ? 0x01060000 : 0x01030000;
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly) << quint32(1) << quint32(id) << version << quint32(1) << parameters;
    return bytes;
}

// The sensor's shading and the lens's vignetting as one GainMap.
QByteArray gainsOf(const Sensor &sensor, QSize size)
{
    const Polynomial vignetting = sensor.lens ? sensor.lens->builtIn.vignetting : Polynomial();
    ColourGrid grid = sensor.shading;
    if (grid.points.empty() && vignetting.empty())
        return {};
    if (constexpr int side = 33; grid.points.empty())
        grid = {{side, side}, {std::size_t(side) * side, {1, 1, 1}}};
    const QPointF spacing(1.0 / (grid.size.width() - 1), 1.0 / (grid.size.height() - 1));

    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << 0 << 0 << size.height() << size.width() << 0 << 3 << 1 << 1;
    out << grid.size.height() << grid.size.width() << spacing.y() << spacing.x() << 0.0 << 0.0 << 3;
    for (int index = 0; std::array<float, 3> point : grid.points) {
        const auto [row, column] = std::div(index++, grid.size.width());
        const double radius =
            std::hypot((2 * column * spacing.x() - 1) * size.width(), (2 * row * spacing.y() - 1) * size.height()) /
            std::hypot(size.width(), size.height());
        for (float &gain : point)
            gain /= vignetting.empty() ? 1 : float(std::max(valueOf(vignetting, radius * radius), 0.03));
        writeFloats(out, point);
    }
    return opcodeList(DngOpcode::GainMap, bytes);
}

// Least squares between 0 and 1, by a polynomial in the `power` of the radius. Also gives the largest error.
std::pair<Polynomial, double> fitted(const std::function<double(double)> &factor, int terms, int power)
{
    constexpr int steps = 64;
    std::vector<Equation> rows(terms, Equation(terms + 1));
    for (int step = 0; step <= steps; ++step) {
        const double radius = double(step) / steps;
        for (int row = 0; row < terms; ++row) {
            for (int column = 0; column < terms; ++column)
                rows[row][column] += std::pow(radius, power * (row + column));
            rows[row][terms] += std::pow(radius, power * row) * factor(radius);
        }
    }
    solve(rows);
    Polynomial polynomial(terms);
    std::ranges::transform(rows, polynomial.begin(), [terms](const Equation &row) { return row[terms]; });
    double error = 0;
    for (int step = 0; step <= steps; ++step)
        error = std::max(
            error, std::abs(valueOf(polynomial, std::pow(double(step) / steps, power)) - factor(double(step) / steps)));
    return {polynomial, error};
}

double factorOf(const Polynomial &polynomial, double radius)
{
    return polynomial.empty() ? 1 : valueOf(polynomial, radius);
}

// An opcode's scale is final, so a correction that leaves it open gets the one that shows the most.
double zoomOf(const LensCorrection &lens, QSize size)
{
    const double nearest = std::min(size.width(), size.height()) / std::hypot(size.width(), size.height());
    const auto fits = [&](double zoom) {
        return std::ranges::all_of(std::views::iota(0, 9), [&](int step) {
            return zoom * factorOf(lens.distortion, zoom * std::lerp(nearest, 1.0, step / 8.0)) <= 1;
        });
    };
    double zoom = 1;
    while (!lens.isFramed && zoom < 1.25 && fits(zoom + 1e-4))
        zoom += 1e-4;
    return zoom;
}

QByteArray warpOf(const LensCorrection &lens, QSize size, const Orientation &orientation)
{
    if (lens.distortion.empty() && !lens.hasFringes() && lens.tangential.isNull())
        return {};
    const auto stored = [&](QPointF upright) {
        const QPointF turned = orientation.transpose ? upright.transposed() : upright;
        return QPointF(orientation.mirrorX ? -turned.x() : turned.x(), orientation.mirrorY ? -turned.y() : turned.y());
    };
    const double corner = std::hypot(size.width(), size.height()) / 2;
    const QPointF aside = stored(lens.axis) * corner;
    const double reach =
        std::hypot(size.width() / 2.0 + std::abs(aside.x()), size.height() / 2.0 + std::abs(aside.y())) / corner;
    const double zoom = zoomOf(lens, size);
    const auto planeOf = [&](const Polynomial &fringe) {
        return [&lens, &fringe, reach, zoom](double radius) {
            const double green = zoom * factorOf(lens.distortion, zoom * reach * radius);
            return green * factorOf(fringe, green * reach * radius);
        };
    };
    const Polynomial none;
    const std::array planes{planeOf(lens.red), planeOf(none), planeOf(lens.blue)};
    // More programs know the older opcode, which has only even powers.
    const bool isPlain =
        std::ranges::all_of(planes, [](const auto &plane) { return fitted(plane, 4, 2).second < 5e-5; });

    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << 3;
    const QPointF tangential = stored(lens.tangential) * reach;
    for (const auto &plane : planes) {
        Polynomial terms = (isPlain ? fitted(plane, 4, 2) : fitted(plane, LensCorrection::mostTerms, 1)).first;
        terms.resize(isPlain ? 4 : 15);
        for (const double term : terms)
            out << term;
        out << tangential.y() << tangential.x();
        if (!isPlain)
            out << 0.0 << 1.0;
    }
    out << 0.5 + aside.x() / size.width() << 0.5 + aside.y() / size.height();
    if (!isPlain)
        out << 0;
    return opcodeList(isPlain ? DngOpcode::WarpRectilinear : DngOpcode::WarpRectilinear2, bytes);
}

} // namespace

QByteArray describedAsDng(const QByteArray &tiff, const FloatDng &dng, int whiteLevel)
{
    const Exiv2Lock lock;
    const auto image = Exiv2::ImageFactory::open(exiv2Bytes(tiff), tiff.size());
    image->readMetadata();
    Exiv2::ExifData &entries = image->exifData();
    const auto text = [&](const char *key) {
        const auto entry = entries.findKey(Exiv2::ExifKey(key));
        return entry == entries.end() ? QString() : exifText(entry->toString()).trimmed();
    };
    const QString maker = text("Exif.Image.Make").section(u' ', 0, 0);
    const QString model = text("Exif.Image.Model");
    const QString camera = model.isEmpty()                                ? QString("Unknown camera")
                           : model.startsWith(maker, Qt::CaseInsensitive) ? model
                                                                          : maker + ' ' + model;

    Directory tags(entries);
    const Sensor &sensor = dng.sensor;
    tags.setBytes(dng_tag::DngVersion, QByteArray("\1\4\0\0", 4), Exiv2::unsignedByte);
    tags.setBytes(dng_tag::DngBackwardVersion, QByteArray("\1\4\0\0", 4), Exiv2::unsignedByte);
    tags.put(dng_tag::UniqueCameraModel, Exiv2::AsciiValue(camera.toStdString()));
    tags.set(dng_tag::WhiteLevel, std::vector<quint32>(3, whiteLevel));
    for (quint16 code = 1; code <= 8; ++code)
        if (Orientation::fromExif(code) == dng.orientation)
            tags.set<quint16>(dng_tag::Orientation, {code});
    // Or the preview would be taken for the camera's, and the baseline measured on it.
    if (!dng.preview.isNull())
        tags.put(dng_tag::PreviewApplicationName, Exiv2::AsciiValue("Calotype"));
    addColour(tags, sensor);
    if (dng.isSharpened)
        tags.setFractions<Exiv2::URational>(dng_tag::BaselineSharpness, std::array{0.0});
    tags.setBytes(dng_tag::OpcodeList2, gainsOf(sensor, dng.pixels.size()));
    if (sensor.lens)
        tags.setBytes(dng_tag::OpcodeList3, warpOf(sensor.lens->builtIn, dng.pixels.size(), dng.orientation));
    if (sensor.gainTable)
        tags.setBytes(dng_tag::ProfileGainTableMap2, gainTableOf(*sensor.gainTable));
    image->writeMetadata();
    return {reinterpret_cast<const char *>(image->io().mmap()), qsizetype(image->io().size())};
}

} // namespace calotype
