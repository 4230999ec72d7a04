#pragma once

#include "pipeline/io/formats/dcp.h"
#include "pipeline/io/formats/dng_corrections.h"
#include "pipeline/io/formats/dng_layout.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/formats/gain_table.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/formats/ultra_hdr.h"
#include "pipeline/io/lens/maker_tags.h"
#include "tests/support/bare_dng.h"
#include "tests/support/gain_map_files.h"
#include "tests/support/lens_files.h"
#include "tests/support/make_dng.h"
#include "tests/support/picture_files.h"
#include "tests/support/profile_files.h"

#include <libraw_version.h>

#include <numeric>

namespace calotype::test {

struct Reader {
    QString name;
    QByteArrayList seeds;
    // Throws an Error for bytes that it refuses, and std::logic_error if what it made of them is not sound.
    std::function<void(const QByteArray &)> read;
};

inline void require(bool holds, const char *rule)
{
    if (!holds)
        throw std::logic_error(rule);
}

// The readers of photos' files and of camera profiles.
class PhotoReaders {
public:
    static std::vector<Reader> all(const QString &scratchFile)
    {
        const QByteArray jpeg = gainMapJpeg(scratchFile);
        return {{"opcodes", opcodeLists(), &opcodes},
                {"dng", dngs(), &dng},
                {"dcp", {dcpOf(wholeProfile()), dcpOf(wholeProfile(), true)}, &dcp},
                {"gain-table",
                 {gainTableTag({2, 2}, 2, {1, 2, 3, 4, 4, 3, 2, 1}),
                  gainTableTag({1, 1}, 3, {1, 2, 3}, SecondGainTable{.type = 1, .gamma = 0.5})},
                 &gainTable},
                {"lens-tags", makersFiles(), &lensTags},
                {"gain-map", {jpeg, withoutIsoRecord(jpeg)}, &gainMap},
                {"gain-figures", gainFigures(), &gainMapFigures}};
    }

private:
    static constexpr QSize size{48, 32};

    static QByteArrayList makersFiles()
    {
        // A figure that is not used or a count, and then runs of `count` values that go from `first` to `last`.
        const auto ramps = [](double head, int count, const std::vector<std::pair<double, double>> &runs) {
            Numbers numbers{head};
            for (const auto &[first, last] : runs)
                for (int index = 0; index < count; ++index)
                    numbers.push_back(std::lerp(first, last, index / (count - 1.0)));
            return numbers;
        };
        return {sonyFile({{0x7037, ramps(16, 16, {{0, -300}})},
                          {0x7035, ramps(32, 16, {{900, 300}, {0, -600}})},
                          {0x7032, ramps(16, 16, {{0, 3000}})}},
                         {4, 4}, [](int, int) { return 0; }),
                fujifilmFile({{0xf00b, ramps(1, 11, {{0, 1}, {0, -2}})},
                              {0xf00f, ramps(1, 10, {{0.1, 1}, {0, 4e-4}, {0, -6e-4}})},
                              {0xf010, ramps(1, 11, {{0, 1}, {100, 70}})}}),
                olympusFile({{0x150a, {-0.12, 0.03, -0.004, 0.99}}, {0x150c, {4e-4, -2e-4, 1e-4, -3e-4, 5e-4, 0}}}),
                panasonicFile({0, 0, 0, 0, -600, 1000, 0, 0xf1, 4500, 0, 0, 200, 2280, 0, 0, 0})};
    }

    static void lensTags(const QByteArray &bytes)
    {
        bool isFound = false;
        for (const char *maker : {"Sony", "Fujifilm", "Olympus", "Panasonic"}) {
            const LensCorrection found = makersCorrection(bytes, maker);
            isFound |= !found.isEmpty();
            for (const Polynomial &factor : {found.distortion, found.red, found.blue, found.vignetting})
                require(std::ssize(factor) <= LensCorrection::mostTerms && std::isfinite(valueOf(factor, 1)),
                        "A lens's factor is not finite, or has too many terms");
        }
        if (!isFound)
            throw Error("It has no lens data");
    }

    static void dcp(const QByteArray &bytes)
    {
        const auto profile = profileInDng(
            QByteArray(bytes).replace(2, 2, bytes.startsWith("MM") ? QByteArray("\0*", 2) : QByteArray("*\0", 2)));
        if (!profile)
            throw Error("It has no profile");
        const Temperature light = profile->lightOf({0.5, 1, 0.7});
        for (const HsvTable &table : {profile->look, profile->under(light.kelvin, true).corrections})
            require(std::ssize(table.entries) == 3 * qsizetype(table.hues) * table.saturations * table.values,
                    "A table's size is not the one that it gives");
        require(profile->toneCurve.empty() || std::isfinite(profile->tones({0.3}).front()), "A tone is not finite");
    }

    static QByteArrayList opcodeLists()
    {
        const QRect whole({}, size);
        const QByteArray map = gainMapOpcode(size, {}, 2, {2, 2}, {1, 2, 1.5, 1});
        const QByteArray warp =
            opcode(DngOpcode::WarpRectilinear, words({1}) + doubles({1, -0.1, 0, 0, 0, 0, 0.5, 0.5}));
        return {
            opcodeList({map}),
            opcodeList({warp, opcode(DngOpcode::FixVignetteRadial, doubles({1, 0, 0, 0, 0, 0.5, 0.5}))}),
            opcodeList({opcode(DngOpcode::FixBadPixelsConstant, words({0, 0})),
                        opcode(DngOpcode::FixBadPixelsList, words({0, 1, 1, 5, 6, 0, 9, 32, 10})),
                        opcode(DngOpcode::TrimBounds, words({1, 2, 30, 40}))}),
            opcodeList({map, opcode(DngOpcode::MapTable, opcodeArea(whole) + words({2, 0xffff})),
                        opcode(DngOpcode::MapPolynomial, opcodeArea(whole) + words({2}) + doubles({0, 0.5, 0.5}))}),
            opcodeList({opcode(DngOpcode::DeltaPerRow, opcodeArea({0, 3, 9, 2}) + words({2}) + floats({0.1, 0.2})),
                        opcode(DngOpcode::ScalePerColumn, opcodeArea({3, 0, 2, 9}) + words({2}) + floats({2, 3}))})};
    }

    static void requireSound(const ColourGrid &shading)
    {
        for (const auto &gains : shading.points)
            require(std::ranges::all_of(gains, [](float gain) { return gain > 0 && std::isfinite(gain); }),
                    "A gain is not a positive number");
    }

    // As each of the three lists, on a mosaic and on three channels.
    static void opcodes(const QByteArray &bytes)
    {
        DngTags tags{.opcodeList1 = bytes, .opcodeList2 = bytes, .opcodeList3 = bytes};
        const int channels = bytes.size() % 8 < 4 ? 1 : 3;
        DngImage image{Bitmap(size, channels, Sample::UInt16),
                       channels == 1 ? MosaicPattern{{2, 2}, {0, 1, 1, 2}} : MosaicPattern(),
                       {{}, size},
                       std::vector<BlackLevels>(channels),
                       std::vector<float>(channels, 4095)};
        std::iota(image.samples.row<quint16>(0), image.samples.row<quint16>(size.height()), 0);
        DngCorrections corrections(tags);
        corrections.applyToStored(image);
        corrections.applyToActiveArea(image);
        applyGreenDifference(corrections.gainMaps(), image);
        requireSound(shadingOf(corrections.gainMaps(), image));
        image.samples.forEachPixel(
            [](const auto *pixel) { require(std::isfinite(double(*pixel)), "A sample is not finite"); });
    }

    // Small, so that a mutation is likely to hit a tag.
    static QByteArrayList dngs()
    {
        const auto level = [](int x, int y, int) { return double(x * y % 7) / 8; };
        const auto code = [](int x, int y, int) { return double(x * y); };
        BareDng packed{.size = {24, 24}, .bits = 10, .tile = QSize(16, 16), .rowFields = 2, .columnFields = 2};
        packed.tags = {{TIFFTAG_ACTIVEAREA, {TIFF_LONG, {1, 1, 23, 23}}},
                       {TIFFTAG_BLACKLEVEL, {TIFF_RATIONAL, {4}}},
                       {TIFFTAG_DEFAULTCROPSIZE, {TIFF_LONG, {20, 20}}},
                       {TIFFTAG_DEFAULTSCALE, {TIFF_RATIONAL, {2, 1}}}};
        QByteArrayList seeds{
            packed.bytes(code),
            BareDng{.size = {24, 24}, .pattern = "RRGGRRGGGGBBGGBB", .compression = COMPRESSION_JPEG, .rowsPerStrip = 8}
                .bytes(code),
            BareDng{.size = {24, 24},
                    .pattern = "",
                    .samples = 3,
                    .bits = 24,
                    .isFloat = true,
                    .compression = COMPRESSION_ADOBE_DEFLATE,
                    .predictor = 34894}
                .bytes(level)};
        if (LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 22))
            seeds += BareDng{.size = {24, 24}, .bits = 12, .compression = BareDng::jpegXl}.bytes(code);
        return seeds;
    }

    static void dng(const QByteArray &bytes)
    {
        // A small file may rightly hold a huge picture, which would pass the fuzzer's limit on memory.
        const std::optional<DngLayout> layout = DngLayout::of(TiffFile(bytes, "r"));
        if (!layout || qint64(layout->size.width()) * layout->size.height() > 100'000)
            throw Error("It is not a small DNG");
        const std::optional<Source> source = readRaw(bytes);
        if (!source)
            throw Error("It is no raw");
        require(!source->pixels.size().isEmpty(), "A raw has no pixels");
        require(source->sensor->white > std::ranges::max(source->sensor->black), "White is not above black");
        requireSound(source->sensor->shading);
    }

    static void gainTable(const QByteArray &bytes)
    {
        const QRect frame({}, size);
        const auto map = GainTableMap::read(bytes, bytes.size() % 4 != 0, frame, frame.adjusted(1, 2, -3, -4));
        if (!map)
            throw Error("It is no gain table");
        for (const double place : {0.0, 0.4, 1.0})
            require(std::isfinite(map->gainAt({place, place}, {place, 2 * place, -place})), "A gain is not finite");
    }

    static void requireSoundGain(const std::function<std::optional<HdrGainMap>()> &read)
    {
        Source source;
        attachGainMap(source, read);
        if (!source.gainMap)
            throw Error("It has no gain map");
        const HdrGainMap &map = *source.gainMap;
        require(!map.pixels.size().isEmpty(), "A gain map has no pixels");
        for (int channel = 0; channel < 3; ++channel)
            require(std::isfinite((1 + map.coding.baseOffset[channel]) *
                                      std::exp2(map.weightFor(3) * map.coding.high[channel]) /
                                      map.coding.gamma[channel] -
                                  map.coding.hdrOffset[channel] + map.coding.low[channel]),
                    "A gain is not finite");
    }

    static void gainMap(const QByteArray &bytes)
    {
        requireSoundGain([&] { return gainMapInJpeg(bytes, {16, 16}); });
    }

    static QByteArrayList gainFigures()
    {
        return {isoGainMapRecord(twoStopMap({})), gainMapXmp(twoStopMap({})), appleMakerNote(1200, 5)};
    }

    // The descriptions alone, as a mutation of a whole file seldom hits them.
    static void gainMapFigures(const QByteArray &bytes)
    {
        requireSoundGain([&] {
            HdrGainMap map{.pixels = rampBitmap({4, 4}, 1, Sample::UInt8)};
            if (bytes.startsWith("Apple"))
                return appleGainMap(map.pixels, {}, bytes);
            if (!readXmpGainMap(bytes, map))
                readIsoGainMap(bytes, map);
            return map;
        });
    }
};

} // namespace calotype::test
