#include "pipeline/io/formats/dng_layout.h"

#include "pipeline/core/text.h"
#include "pipeline/io/formats/dng_tag_numbers.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/reading.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// A tag's numbers as sizes or places. Empty unless there are `count`, and all are within reason.
std::vector<int> wholeNumbers(const TiffFile &file, ttag_t tag, std::size_t count)
{
    const std::vector<double> numbers = file.numbers(tag);
    if (numbers.size() != count || !std::ranges::all_of(numbers, [](double each) { return each >= 0 && each < 1e9; }))
        return {};
    return {numbers.begin(), numbers.end()};
}

int wholeNumber(const TiffFile &file, ttag_t tag, int fallback)
{
    const std::vector<int> numbers = wholeNumbers(file, tag, 1);
    return numbers.empty() ? fallback : numbers.front();
}

void readStorage(const TiffFile &file, DngLayout &layout)
{
    layout.size = checkedSize(file.field<quint32>(TIFFTAG_IMAGEWIDTH), file.field<quint32>(TIFFTAG_IMAGELENGTH));
    layout.compression = file.field<quint16>(TIFFTAG_COMPRESSION);
    layout.bits = file.field<quint16>(TIFFTAG_BITSPERSAMPLE);
    layout.isFloat = file.field<quint16>(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP;
    layout.samples = file.field<quint16>(TIFFTAG_SAMPLESPERPIXEL);
    layout.isPlanar = file.field<quint16>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    layout.isTiled = TIFFIsTiled(file.handle());
    layout.tile = layout.isTiled
                      ? checkedSize(file.field<quint32>(TIFFTAG_TILEWIDTH), file.field<quint32>(TIFFTAG_TILELENGTH))
                      : checkedSize(layout.size.width(),
                                    std::min<qint64>(file.field<quint32>(TIFFTAG_ROWSPERSTRIP), layout.size.height()));
    layout.interleave = {std::clamp(wholeNumber(file, dng_tag::ColumnInterleaveFactor, 1), 1, layout.size.width()),
                         std::clamp(wholeNumber(file, dng_tag::RowInterleaveFactor, 1), 1, layout.size.height())};

    constexpr int mostSamples = 8;
    constexpr int largestOverhang = 4096;
    if (layout.samples < 1 || layout.samples > mostSamples || layout.bits < 1 ||
        layout.tile.width() > layout.size.width() + largestOverhang ||
        layout.tile.height() > layout.size.height() + largestOverhang)
        throw damaged(Text::tr("the layout of its samples is not valid"));
    if (layout.bits > 32 || (layout.isFloat && layout.bits != 16 && layout.bits != 24 && layout.bits != 32))
        throw Error(Text::tr("this DNG's kind of %1-bit sample is not supported").arg(layout.bits));
    if (std::ranges::any_of(wholeNumbers(file, dng_tag::SubTileBlockSize, 2), [](int side) { return side > 1; }))
        throw Error(Text::tr("a DNG whose tiles are stored in blocks is not supported"));

    // A single strip that holds the whole picture counts for more than the stated number of rows in a strip.
    const quint64 allBits = quint64(layout.size.width()) * layout.size.height() * layout.samples * layout.bits;
    if (layout.compression == DngLayout::None && !layout.isTiled && TIFFGetStrileOffset(file.handle(), 1) == 0 &&
        TIFFGetStrileByteCount(file.handle(), 0) >= allBits / 8)
        layout.tile = layout.size;
}

// Empty unless it is a rectangular mosaic of red, green and blue.
MosaicPattern patternOf(const TiffFile &file)
{
    constexpr int longestPeriod = 16;
    const std::vector<int> sides = wholeNumbers(file, TIFFTAG_CFAREPEATPATTERNDIM, 2);
    const std::vector<double> planes = file.numbers(TIFFTAG_CFAPLANECOLOR);
    const QSize size = sides.empty() ? QSize(2, 2) : QSize(sides[1], sides[0]);
    if (size.isEmpty() || size.width() > longestPeriod || size.height() > longestPeriod ||
        wholeNumber(file, TIFFTAG_CFALAYOUT, 1) != 1 || (!planes.empty() && planes != std::vector<double>{0, 1, 2}))
        return {};
    const MosaicPattern pattern{size,
                                wholeNumbers(file, TIFFTAG_CFAPATTERN, std::size_t(size.width()) * size.height())};
    return std::ranges::all_of(pattern.colours, [](int colour) { return colour < 3; }) ? pattern.reduced()
                                                                                       : MosaicPattern();
}

std::vector<float> levelsIn(const TiffFile &file, ttag_t tag)
{
    const std::vector<double> numbers = file.numbers(tag);
    if (!std::ranges::all_of(numbers, [](double level) { return std::abs(level) < 1e10; }))
        throw damaged(Text::tr("its black or white level is not valid"));
    return {numbers.begin(), numbers.end()};
}

// Some files give fewer levels than they should, and mean them for every channel.
BlackLevels blackOf(const TiffFile &file, const std::vector<float> &levels, int samples, int channel)
{
    BlackLevels black{.columns = levelsIn(file, TIFFTAG_BLACKLEVELDELTAH),
                      .rows = levelsIn(file, TIFFTAG_BLACKLEVELDELTAV)};
    const std::vector<int> sides = wholeNumbers(file, TIFFTAG_BLACKLEVELREPEATDIM, 2);
    const int usualSide = samples == 1 && levels.size() == 4 ? 2 : 1;
    const QSize repeat = sides.empty() ? QSize(usualSide, usualSide) : QSize(sides[1], sides[0]);
    const qint64 sites = qint64(repeat.width()) * repeat.height();
    if (sites > 0 && std::ssize(levels) >= sites) {
        const qint64 stride = std::min<qint64>(std::ssize(levels) / sites, samples);
        black.repeat = repeat;
        black.pattern.resize(sites);
        for (qint64 site = 0; site < sites; ++site)
            black.pattern[site] = levels[site * stride + std::min<qint64>(channel, stride - 1)];
    } else if (!levels.empty()) {
        black.pattern = {levels.front()};
    }
    return black;
}

// Those of a tag's first few rectangles that have pixels in the picture.
std::vector<QRect> areasIn(const TiffFile &file, ttag_t tag, QSize size)
{
    constexpr std::size_t mostEdges = 32;
    const std::vector<int> edges = wholeNumbers(file, tag, file.numbers(tag).size());
    std::vector<QRect> areas;
    for (std::size_t at = 0; at + 4 <= std::min(edges.size(), mostEdges); at += 4) {
        const QRect area(QPoint(edges[at + 1], edges[at]), QPoint(edges[at + 3] - 1, edges[at + 2] - 1));
        if (!area.isEmpty() && area.intersects(QRect({}, size)))
            areas.push_back(area);
    }
    return areas;
}

void readGeometry(const TiffFile &file, DngLayout &layout)
{
    if (const std::vector<QRect> areas = areasIn(file, TIFFTAG_ACTIVEAREA, layout.size); !areas.empty())
        layout.activeArea = areas.front();
    const std::vector<int> origin = wholeNumbers(file, TIFFTAG_DEFAULTCROPORIGIN, 2);
    if (const std::vector<int> size = wholeNumbers(file, TIFFTAG_DEFAULTCROPSIZE, 2); !size.empty())
        layout.crop = QRect(origin.empty() ? QPoint() : QPoint(origin[0], origin[1]), QSize(size[0], size[1]));

    // A scale that leaves the pixels square would only cost sharpness.
    const auto isUsable = [](double factor) { return factor >= 1.0 / 16 && factor <= 16; };
    const std::vector<double> scale = file.numbers(TIFFTAG_DEFAULTSCALE);
    const std::vector<double> best = file.numbers(TIFFTAG_BESTQUALITYSCALE);
    if (scale.size() == 2 && std::ranges::all_of(scale, isUsable) && std::abs(scale[0] / scale[1] - 1) > 0.005)
        layout.scale = QSizeF(scale[0], scale[1]) * (best.size() == 1 && isUsable(best[0]) ? best[0] : 1);
    // No camera asks for as much, and a tiny file could otherwise fill the memory.
    constexpr double largestGrowth = 16;
    layout.scale /= std::max(1.0, std::sqrt(layout.scale.width() * layout.scale.height() / largestGrowth));
}

// LibRaw reads only the simpler ways of storing samples, and takes any pattern for one that it knows.
void requireLibRawReads(const TiffFile &file, const DngLayout &layout)
{
    const QSize period = layout.pattern.size;
    if (wholeNumbers(file, TIFFTAG_CFAREPEATPATTERNDIM, 2) != std::vector{6, 6} &&
        (period.width() > 2 || 8 % std::max(period.height(), 1) != 0))
        throw Error(Text::tr("this kind of %1 × %2 mosaic is not supported").arg(period.width()).arg(period.height()));
    const bool isOneStrip = !layout.isTiled && layout.tile == layout.size;
    const bool isSimple = layout.compression == DngLayout::None
                              ? !layout.isTiled
                              : layout.compression == DngLayout::LosslessJpeg && (layout.isTiled || isOneStrip);
    if (!isSimple || layout.sample() != Sample::UInt16 || layout.interleave != QSize(1, 1) ||
        (layout.isPlanar && layout.samples > 1))
        throw Error(Text::tr("this DNG's way of storing the samples of an unusual sensor is not supported"));
}

} // namespace

std::optional<DngLayout> DngLayout::of(const TiffFile &file)
{
    if (!file.handle())
        return {};
    const bool hasFourColours = file.numbers(TIFFTAG_COLORMATRIX1).size() > 9;
    const bool isFirstVersion = file.blob(TIFFTAG_DNGVERSION).startsWith(QByteArrayView("\1\0", 2));
    // Some cameras put these beside the thumbnail.
    std::vector<float> black = levelsIn(file, TIFFTAG_BLACKLEVEL);
    std::vector<float> white = levelsIn(file, TIFFTAG_WHITELEVEL);
    if (!goToRawDirectory(file)) {
        if (file.readPastEnd())
            throw cutOff();
        return {};
    }
    for (const auto &[tag, levels] : {std::pair(TIFFTAG_BLACKLEVEL, &black), {TIFFTAG_WHITELEVEL, &white}})
        if (std::vector<float> own = levelsIn(file, tag); !own.empty())
            *levels = std::move(own);

    DngLayout layout;
    layout.isFirstVersion = isFirstVersion;
    readStorage(file, layout);
    readGeometry(file, layout);
    const bool isMosaic = file.field<quint16>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_CFA;
    if (isMosaic)
        layout.pattern = patternOf(file);
    const bool isOurMosaic =
        layout.pattern.bayerBlock() > 0 || (layout.pattern.isXTrans() && layout.scale == QSizeF(1, 1));
    if (isMosaic ? !isOurMosaic || layout.samples != 1 : hasFourColours && layout.samples >= 4) {
        requireLibRawReads(file, layout);
        return {};
    }

    layout.channels = layout.samples >= 3 ? 3 : 1;
    for (const double entry : file.numbers(TIFFTAG_LINEARIZATIONTABLE))
        layout.linearization.push_back(toSampleValue<quint16>(entry));
    if (white.empty() || std::ranges::min(white) <= 0)
        white = {layout.isFloat ? 1 : float(std::exp2(layout.bits) - 1)};
    if (black.empty() && !layout.isFloat)
        layout.maskedAreas = areasIn(file, TIFFTAG_MASKEDAREAS, layout.size);
    for (int channel = 0; channel < layout.channels; ++channel) {
        layout.black.push_back(blackOf(file, black, layout.samples, channel));
        layout.white.push_back(white[std::min<std::size_t>(channel, white.size() - 1)]);
    }
    return layout;
}

} // namespace calotype
