#include "tests/support/make_dng.h"

#include "pipeline/core/error.h"

#include <QDataStream>
#include <QFile>

#include <tiffio.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace calotype::test {
namespace {

constexpr int photometricLinearRaw = 34892;

int samplesOf(const DngOptions &options)
{
    return options.pattern == "RGB" ? 3 : 1;
}

// Zero if there is no mosaic.
int patternSide(const DngOptions &options)
{
    return options.pattern.size() < 4 ? 0 : int(std::lround(std::sqrt(options.pattern.size())));
}

int colourOf(char letter)
{
    return letter == 'M' ? 1 : int(QByteArray("RGB").indexOf(letter));
}

std::uint64_t writeExif(TIFF *tiff, const DngOptions &options)
{
    const auto iso = std::uint16_t(options.iso);
    TIFFCreateEXIFDirectory(tiff);
    TIFFSetField(tiff, EXIFTAG_EXPOSURETIME, options.exposureTime);
    TIFFSetField(tiff, EXIFTAG_FNUMBER, options.fNumber);
    TIFFSetField(tiff, EXIFTAG_FOCALLENGTH, options.focalLength);
    TIFFSetField(tiff, EXIFTAG_ISOSPEEDRATINGS, 1, &iso);
    std::uint64_t offset = 0;
    TIFFWriteCustomDirectory(tiff, &offset);
    TIFFFreeDirectory(tiff);
    TIFFCreateDirectory(tiff);
    return offset;
}

void describeSensor(TIFF *tiff, const DngOptions &options)
{
    const auto side = std::uint16_t(patternSide(options));
    const int samples = samplesOf(options);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, samples);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, side ? PHOTOMETRIC_CFA : photometricLinearRaw);
    std::vector<float> black(options.black.begin(), options.black.begin() + samples);
    if (side) {
        QByteArray colours = options.pattern;
        std::ranges::transform(colours, colours.begin(), colourOf);
        TIFFSetField(tiff, TIFFTAG_CFAREPEATPATTERNDIM, std::array{side, side}.data());
        TIFFSetField(tiff, TIFFTAG_CFAPATTERN, int(colours.size()), colours.constData());
        const QSize repeat = options.blackRepeat.isEmpty() ? QSize(2, 2) : options.blackRepeat;
        TIFFSetField(tiff, TIFFTAG_BLACKLEVELREPEATDIM,
                     std::array{quint16(repeat.height()), quint16(repeat.width())}.data());
        black = options.blackPattern;
        if (black.empty())
            black.assign(options.black.begin(), options.black.end());
    }
    if (!options.blackColumns.empty()) {
        TIFFSetField(tiff, TIFFTAG_BLACKLEVELDELTAH, int(options.blackColumns.size()), options.blackColumns.data());
        TIFFSetField(tiff, TIFFTAG_BLACKLEVELDELTAV, int(options.blackRows.size()), options.blackRows.data());
    }
    TIFFSetField(tiff, TIFFTAG_BLACKLEVEL, int(black.size()), black.data());
    TIFFSetField(tiff, TIFFTAG_WHITELEVEL, samples, std::vector<std::uint32_t>(samples, options.white).data());
    if (const QRect area = options.activeArea; !area.isEmpty())
        TIFFSetField(tiff, TIFFTAG_ACTIVEAREA,
                     std::array{area.top(), area.left(), area.bottom() + 1, area.right() + 1}.data());
    if (const QRectF crop = options.crop; !crop.isEmpty()) {
        TIFFSetField(tiff, TIFFTAG_DEFAULTCROPORIGIN, std::array{float(crop.x()), float(crop.y())}.data());
        TIFFSetField(tiff, TIFFTAG_DEFAULTCROPSIZE, std::array{float(crop.width()), float(crop.height())}.data());
    }
}

void describeColour(TIFF *tiff, const DngOptions &options)
{
    std::vector<DngCalibration> calibrations = options.calibrations;
    if (calibrations.empty())
        calibrations.push_back({21, Matrix3::diagonal(options.neutral) * rgbToXyz(srgbPrimaries).inverted()});
    for (std::size_t index = 0; index < calibrations.size(); ++index) {
        TIFFSetField(tiff, TIFFTAG_COLORMATRIX1 + index, 9, calibrations[index].xyzToCamera.floats().data());
        TIFFSetField(tiff, TIFFTAG_CALIBRATIONILLUMINANT1 + index, calibrations[index].illuminant);
    }
    const std::vector<float> neutral(options.neutral.begin(), options.neutral.end());
    if (const auto white = options.asShotWhite)
        TIFFSetField(tiff, TIFFTAG_ASSHOTWHITEXY, std::array{float(white->x), float(white->y)}.data());
    else
        TIFFSetField(tiff, TIFFTAG_ASSHOTNEUTRAL, 3, neutral.data());
}

void describeCorrections(TIFF *tiff, const DngOptions &options)
{
    TIFFSetField(tiff, TIFFTAG_BASELINEEXPOSURE, options.baselineExposure);
    static std::string name = "OpcodeList";
    for (const auto &[tag, list] : {std::pair(51009U, options.opcodeList2), std::pair(51022U, options.opcodeList3)}) {
        if (list.isEmpty())
            continue;
        const TIFFFieldInfo field{tag, TIFF_VARIABLE2, TIFF_VARIABLE2, TIFF_UNDEFINED, FIELD_CUSTOM, 1, 1, name.data()};
        TIFFMergeFieldInfo(tiff, &field, 1);
        TIFFSetField(tiff, tag, quint32(list.size()), list.constData());
    }
}

// At a photosite that is counted from the active area's corner.
double blackAt(const DngOptions &options, QPoint site)
{
    const auto wrapped = [](const std::vector<float> &levels, int index) {
        return levels.empty() ? 0 : levels[std::size_t(index) % levels.size()];
    };
    const QSize repeat = options.blackRepeat;
    if (repeat.isEmpty())
        return options.black[(site.y() & 1) * 2 + (site.x() & 1)];
    return wrapped(options.blackPattern, site.y() % repeat.height() * repeat.width() + site.x() % repeat.width()) +
           wrapped(options.blackColumns, site.x()) + wrapped(options.blackRows, site.y());
}

} // namespace

QByteArray gainMapOpcode(QSize picture, QPoint first, int pitch, QSize points, const std::vector<float> &gains)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << 9 << 0x01030000 << 1 << quint32(76 + 4 * gains.size());
    out << first.y() << first.x() << picture.height() << picture.width() << 0 << 3 << pitch << pitch;
    out << points.height() << points.width() << 1.0 / (points.height() - 1) << 1.0 / (points.width() - 1) << 0.0 << 0.0;
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out << 1;
    for (const float gain : gains)
        out << gain;
    return bytes;
}

QByteArray opcodeList(const QByteArrayList &opcodes)
{
    QByteArray count;
    QDataStream(&count, QIODevice::WriteOnly) << quint32(opcodes.size());
    return count + opcodes.join();
}

void writeDng(const QString &path, QSize size, const std::function<Vector3(int x, int y)> &linearSrgbScene,
              const DngOptions &options)
{
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> file(TIFFOpen(QFile::encodeName(path).constData(), "w"),
                                                           TIFFClose);
    TIFF *tiff = file.get();
    if (!tiff)
        throw Error("cannot write " + path);

    const std::uint64_t exif = writeExif(tiff, options);
    TIFFSetField(tiff, TIFFTAG_EXIFIFD, exif);
    TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, 0);
    TIFFSetField(tiff, TIFFTAG_DNGVERSION, "\1\4\0\0");
    TIFFSetField(tiff, TIFFTAG_MAKE, options.make.constData());
    TIFFSetField(tiff, TIFFTAG_MODEL, options.model.constData());
    TIFFSetField(tiff, TIFFTAG_UNIQUECAMERAMODEL, (options.make + ' ' + options.model).constData());
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, size.width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, size.height());
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, size.height());
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 16);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_ORIENTATION, options.orientation);
    describeSensor(tiff, options);
    describeCorrections(tiff, options);
    if (options.pattern != "M")
        describeColour(tiff, options);

    const int side = patternSide(options);
    const int samples = samplesOf(options);
    std::vector<std::uint16_t> row(std::size_t(size.width()) * samples);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const Vector3 light = linearSrgbScene(x, y);
            const int column = x - options.activeArea.x() + 6 * size.width(); // Positive, and in step with any pattern.
            const int line = y - options.activeArea.y() + 6 * size.height();
            for (int sample = 0; sample < samples; ++sample) {
                const double black =
                    side ? blackAt(options, QPoint(x, y) - options.activeArea.topLeft()) : options.black[sample];
                const int colour = colourOf(options.pattern[side ? line % side * side + column % side : sample]);
                const double value = black + light[colour] * options.neutral[colour] * (options.white - black);
                row[x * samples + sample] = std::lround(std::clamp<double>(value, 0, options.white));
            }
        }
        if (TIFFWriteScanline(tiff, row.data(), y, 0) < 0)
            throw Error("cannot write " + path);
    }
}

} // namespace calotype::test
