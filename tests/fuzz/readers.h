#pragma once

#include "pipeline/engine/plan.h"
#include "pipeline/io/formats/dcp.h"
#include "pipeline/io/formats/dng_corrections.h"
#include "pipeline/io/formats/dng_layout.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/formats/gain_table.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/formats/ultra_hdr.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/operators/film/catalogue.h"
#include "pipeline/operators/film/stock.h"
#include "pipeline/operators/lut/cube_file.h"
#include "pipeline/sidecar/history_xmp.h"
#include "pipeline/sidecar/lightroom/conversion.h"
#include "pipeline/sidecar/lightroom/geometry.h"
#include "pipeline/sidecar/preset.h"
#include "tests/support/bare_dng.h"
#include "tests/support/edits.h"
#include "tests/support/film_profiles.h"
#include "tests/support/gain_map_files.h"
#include "tests/support/lightroom_files.h"
#include "tests/support/make_dng.h"
#include "tests/support/plain_files.h"
#include "tests/support/profile_files.h"
#include "tests/support/rendering.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <libraw_version.h>

#include <numeric>

// The readers that we wrote, for the fuzzer and for the test with seeded mutations.
namespace calotype::test {

class Readers {
public:
    struct Reader {
        QString name;
        QByteArrayList seeds;
        // Throws an Error for bytes that it refuses, and std::logic_error if what it made of them is not sound.
        std::function<void(const QByteArray &)> read;
    };

    std::vector<Reader> all() const
    {
        const auto bound = [this](auto read) {
            return [this, read](const QByteArray &bytes) { (this->*read)(bytes); };
        };
        const QJsonObject profile = profileOf(*film::findFilm(film::defaultFilm), "mine");
        const QByteArray jpeg = gainMapJpeg(m_folder.filePath("seed.jpg"));
        return {{"history", sidecars(), bound(&Readers::history)},
                {"preset", sidecars(), bound(&Readers::preset)},
                {"data", {mask, curves, spots, strokes}, bound(&Readers::data)},
                {"lut",
                 {"TITLE \"a\"\nLUT_1D_SIZE 2\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 2 1\n0 0 0\n1 .5 1e0\n",
                  "# b\r\nLUT_1D_SIZE 2\r\nLUT_3D_SIZE 2\r\nLUT_3D_INPUT_RANGE 0 1\r\n" +
                      QByteArray("0 0.5 1\r\n").repeated(10)},
                 bound(&Readers::lut)},
                {"film", {QJsonDocument(profile).toJson(QJsonDocument::Compact)}, bound(&Readers::film)},
                {"opcodes", opcodeLists(), &Readers::opcodes},
                {"dng", dngs(), &Readers::dng},
                {"dcp", {dcpOf(wholeProfile()), dcpOf(wholeProfile(), true)}, bound(&Readers::dcp)},
                {"gain-table",
                 {gainTableTag({2, 2}, 2, {1, 2, 3, 4, 4, 3, 2, 1}),
                  gainTableTag({1, 1}, 3, {1, 2, 3}, SecondGainTable{.type = 1, .gamma = 0.5})},
                 &Readers::gainTable},
                {"lightroom", lightroomPackets(), bound(&Readers::lightroomSettings)},
                {"lrtemplate", {lightroomTemplate}, bound(&Readers::lightroomSettings)},
                {"gain-map", {jpeg, withoutIsoRecord(jpeg)}, &Readers::gainMap},
                {"gain-figures", gainFigures(), &Readers::gainMapFigures}};
    }

private:
    static constexpr QSize size{48, 32};
    static constexpr auto mask =
        R"({"feather":0.01,"parts":[{"shape":"linear","from":[0.5,0.2],"to":[0.5,0.6]},)"
        R"({"shape":"radial","mode":"subtract","centre":[0.4,0.4],"radii":[0.1,0.2],"angle":20},)"
        R"({"shape":"brush","strokes":[{"points":[[0.1,0.1],[0.2,0.3]],"radius":0.02,"erase":false}]},)"
        R"({"shape":"luminance","mode":"intersect","low":20,"high":80,"invert":true}]})";
    static constexpr auto curves = R"({"rgb":[[0,0],[0.3,0.2],[1,1]],"blue":[[0.1,0.1],[1,0.9]]})";
    static constexpr auto spots = R"({"spots":[{"target":[0.2,0.2],"source":[0.6,0.5],"mode":"clone"}]})";
    static constexpr auto strokes = R"({"strokes":[{"points":[[0.2,0.2],[0.4,0.5]],"radius":0.05,"mode":"fill"}]})";

    static void require(bool holds, const char *rule)
    {
        if (!holds)
            throw std::logic_error(rule);
    }

    // One for each operator, so that a mutation is likely to hit its values.
    QByteArrayList sidecars() const
    {
        QByteArrayList seeds;
        for (const OperatorType &type : operatorTypes()) {
            Settings settings = type.defaults(*m_raw);
            settings.enabled = true;
            Settings masked = settings;
            if (type.parameter("mask"))
                masked.values["mask"] = QString::fromUtf8(mask);
            History history;
            pushGroup(history, {settings, masked, masked}, "Group");
            history.calibrateFor(*m_raw);
            XmpPacket packet({});
            storeEdits(packet, {}, {history, {{"First", history.editAt(1)}}});
            storeAnnotations(packet, {}, {3, ColourLabel::Red, "Title", {"one", "two"}, "Rights"});
            seeds += packet.bytes();
        }
        const QDir format1(CALOTYPE_STORED "/format-1");
        for (const QString &name : QStringList{"masks.xmp", "records/whole.xmp"})
            seeds += bytesIn(format1.filePath(name));
        return seeds;
    }

    QString fileOf(const QByteArray &bytes) const
    {
        putBytes(m_folder.filePath("input"), bytes);
        return m_folder.filePath("input");
    }

    void history(const QByteArray &bytes) const
    {
        XmpPacket packet(bytes);
        const Annotations annotations = annotationsIn(packet);
        const Record record = editsIn(packet, {});
        const std::optional<History> &found = record.history;
        storeEdits(packet, {}, record);
        storeAnnotations(packet, {}, annotations);
        const QByteArray saved = packet.bytes();
        try {
            const XmpPacket again(saved);
            require(editsIn(again, {}) == record, "A save changes an edit");
            require(annotationsIn(again) == annotations, "A save changes an annotation");
        } catch (const Error &error) {
            throw std::logic_error("A saved sidecar cannot be read: " + error.message().toStdString());
        }
        for (int step = 0; found && step < std::ssize(found->steps()); ++step)
            require(!describe(found->steps()[step], found->editAt(step), m_raw.get()).isNull(),
                    "A step has no description");
        if (found)
            require(!Plan(m_raw, found->edit()).size().isEmpty(), "An edit leaves no picture");
    }

    void preset(const QByteArray &bytes) const
    {
        History history = History::startFor(*m_raw);
        history.push(Preset::named(fileOf(bytes)).stepsFor(*m_raw), "Preset");
        require(!Plan(m_raw, history.edit()).size().isEmpty(), "A preset leaves no picture");
    }

    static QByteArrayList lightroomPackets()
    {
        return {lightroomXmp(
                    "crs:ProcessVersion='11.0' crs:Temperature='4100' crs:Tint='+4' crs:Exposure2012='+0.5' "
                    "crs:ParametricDarks='20' crs:ParametricMidtoneSplit='40' crs:ColorGradeGlobalSat='9' "
                    "crs:Sharpness='60' crs:LuminanceSmoothing='9' crs:VignetteAmount='8' crs:GrainAmount='7' "
                    "crs:CropLeft='0.2' crs:CropTop='0.1' crs:CropRight='0.8' crs:CropAngle='3' tiff:Orientation='6'",
                    sequence("ToneCurvePV2012", {"0, 10", "100, 90", "255, 255"})),
                lightroomXmp("crs:ProcessVersion='5.7' crs:Brightness='60'",
                             sequence("ToneCurve", {"0, 0", "64, 50", "255, 255"}) +
                                 sequence("RetouchInfo", {"centerX = 0.2, centerY = 0.3, radius = 0.05, sourceX = 0.6, "
                                                          "sourceY = 0.5, spotType = heal"})),
                lightroomXmp(
                    {}, correction("MaskGroup", "crs:LocalExposure2012='0.1' crs:CorrectionAmount='1.5'",
                                   {structure("crs:What='Mask/CircularGradient' crs:Left='0.1' crs:Top='0.2' "
                                              "crs:Right='0.6' crs:Bottom='0.7' crs:Angle='20' crs:Feather='50'"),
                                    structure("crs:What='Mask/Gradient' crs:FullY='0.1' crs:ZeroY='0.6'"),
                                    structure("crs:What='Mask/RangeMask' crs:MaskBlendMode='1'",
                                              "<crs:CorrectionRangeMask crs:Type='2' crs:LumRange='0 0.2 0.8 1'/>"),
                                    structure("crs:What='Mask/Paint' crs:Radius='0.1' crs:Flow='0.5'",
                                              sequence("Dabs", {"d 0.1 0.2", "r 0.2", "d 0.3 0.4"}))}))};
    }

    void lightroomSettings(const QByteArray &bytes) const
    {
        using lightroom::Conversion;
        const auto settings = lightroom::DevelopSettings::parse(bytes);
        if (!settings)
            throw Error("It has no settings");
        for (const Conversion &conversion :
             {Conversion::ofEdit(*settings, {size, {}}, true), Conversion::ofPreset(*settings)}) {
            History history;
            history.push(stepsBetween({}, conversion.appliedTo({}, *m_raw)), "Lightroom");
            XmpPacket packet({});
            storeEdits(packet, {}, {history});
            std::optional<History> saved;
            failureOf([&] { saved = editsIn(XmpPacket(packet.bytes()), {}).history; });
            require(saved.has_value() || history.steps().isEmpty(), "A conversion cannot be saved");
            const Plan plan(m_raw, history.edit());
            require(plan.problems().isEmpty() && !plan.size().isEmpty(), "A conversion cannot be rendered");
        }
    }

    void data(const QByteArray &bytes) const
    {
        int accepted = 0;
        for (const auto &[id, key] :
             {std::pair("exposure", "mask"), {"curves", "points"}, {"spots", "circles"}, {"spots", "strokes"}}) {
            const Instance instance{QString::fromUtf8(id)};
            const Parameter &parameter = *findOperatorType(instance.id)->parameter(QString::fromUtf8(key));
            Edit edit;
            try {
                const Value value = parameter.parse(QString::fromUtf8(bytes).trimmed());
                put(edit, edit.changed(instance, parameter.key, value, *m_raw));
            } catch (const Error &) {
                continue;
            }
            require(Plan(m_raw, edit).problems().isEmpty(), "Accepted data cannot be rendered");
            ++accepted;
        }
        if (accepted == 0)
            throw Error("No parameter takes it");
    }

    void lut(const QByteArray &bytes) const
    {
        const CubeFile file = CubeFile::read(fileOf(bytes));
        require(file.entries.size() == 4 * std::size_t(file.line.size + std::pow(file.cube.size, 3)),
                "A LUT's size is not the one that it gives");
        require(std::ranges::all_of(file.entries, [](float entry) { return std::isfinite(entry); }),
                "A LUT's entry is not finite");
    }

    void film(const QByteArray &bytes) const
    {
        const film::Stock stock = film::readProfile(film::readStockFile(fileOf(bytes)));
        for (const film::Spectrum &layer : stock.sensitivities)
            require(std::ranges::all_of(layer, [](double value) { return std::isfinite(value); }),
                    "A sensitivity is not finite");
    }

    void dcp(const QByteArray &bytes) const
    {
        const auto profile = profileInDng(
            QByteArray(bytes).replace(2, 2, bytes.startsWith("MM") ? QByteArray("\0*", 2) : QByteArray("*\0", 2)));
        if (!profile)
            throw Error("It has no profile");
        const Temperature light = profile->lightOf(m_raw->sensor->asShot);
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

    QTemporaryDir m_folder;
    SourcePointer m_raw = makeRaw(size, busyScene);
};

} // namespace calotype::test
