#pragma once

#include "pipeline/engine/plan.h"
#include "pipeline/io/grey_png.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/operators/film/catalogue.h"
#include "pipeline/operators/film/stock.h"
#include "pipeline/operators/lut/cube_file.h"
#include "pipeline/operators/spots/fill.h"
#include "pipeline/sidecar/history_xmp.h"
#include "pipeline/sidecar/lightroom/conversion.h"
#include "pipeline/sidecar/lightroom/geometry.h"
#include "pipeline/sidecar/preset.h"
#include "tests/fuzz/photo_readers.h"
#include "tests/support/edits.h"
#include "tests/support/film_profiles.h"
#include "tests/support/lightroom_files.h"
#include "tests/support/make_dng.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"

#include <QJsonDocument>
#include <QTemporaryDir>

// The readers that we wrote, for the fuzzer and for the test with seeded mutations. Those of edits are here.
namespace calotype::test {

class Readers {
public:
    std::vector<Reader> all() const
    {
        const auto bound = [this](auto read) {
            return [this, read](const QByteArray &bytes) { (this->*read)(bytes); };
        };
        const QJsonObject profile = profileOf(*film::findFilm(film::defaultFilm), "mine");
        std::vector<Reader> readers{
            {"history", sidecars(), bound(&Readers::history)},
            {"preset", sidecars(), bound(&Readers::preset)},
            {"data", {mask, curves, spots, strokes}, bound(&Readers::data)},
            {"lut",
             {"TITLE \"a\"\nLUT_1D_SIZE 2\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 2 1\n0 0 0\n1 .5 1e0\n",
              "# b\r\nLUT_1D_SIZE 2\r\nLUT_3D_SIZE 2\r\nLUT_3D_INPUT_RANGE 0 1\r\n" +
                  QByteArray("0 0.5 1\r\n").repeated(10)},
             bound(&Readers::lut)},
            {"film", {QJsonDocument(profile).toJson(QJsonDocument::Compact)}, bound(&Readers::film)},
            {"lightroom", lightroomPackets(), bound(&Readers::lightroomSettings)},
            {"lrtemplate", {lightroomTemplate}, bound(&Readers::lightroomSettings)},
            {"mask-picture", {writeGreyPng(rampBitmap({9, 5}, 1, Sample::UInt8))}, &Readers::maskPicture},
            {"fill", {plainFill()}, &Readers::fill}};
        std::ranges::move(PhotoReaders::all(m_folder.filePath("seed.jpg")), std::back_inserter(readers));
        return readers;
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
        for (const QString &name : QStringList{"mask-parts", "shared-mask", "spots-strokes", "strokes"})
            seeds += bytesIn(CALOTYPE_STORED "/format-2/" + name + ".xmp");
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

    static void maskPicture(const QByteArray &bytes)
    {
        const Bitmap picture = readGreyPng(bytes, 100'000);
        require(valuesOf(readGreyPng(writeGreyPng(picture), 100'000)) == valuesOf(picture), "A save changes a mask");
    }

    static QByteArray plainFill()
    {
        const auto made =
            local::Fill{size, 7, 2, {{{3, 2}, 4, {8, 1}}, {{9, 2}, 1, {-5, 3}}, {{2, 3}, 6, {0, 7}}}}.packed();
        return qUncompress(QByteArray::fromBase64(made->text.toLatin1()));
    }

    // Before its compression, whose checksum would stop nearly every mutation.
    static void fill(const QByteArray &bytes)
    {
        const auto found = local::Fill::parse(QString::fromLatin1(qCompress(bytes).toBase64()));
        const QRect cells({}, found->picture / found->cell + QSize(1, 1));
        require(found->runs.empty() || cells.contains(found->bounds), "A fill lies outside its picture");
        require(local::Fill{found->picture, found->stroke, found->cell, found->runs}.packed()->text == found->text,
                "A save changes a fill");
    }

    QTemporaryDir m_folder;
    SourcePointer m_raw = makeRaw(size, busyScene);
};

} // namespace calotype::test
