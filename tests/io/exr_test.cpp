#include "pipeline/io/decoder.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/sample_data.h"

#include <QTemporaryDir>
#include <QTest>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>

using namespace calotype;
using namespace calotype::test;

class ExrTest : public QObject {
    Q_OBJECT

private slots:
    void lightIsLinearAndUnbounded()
    {
        const SourcePointer source = made({{"R", 12.5F}, {"G", 0.25F}, {"B", -0.125F}, {"Z", 7}});
        QVERIFY(source->sceneReferred && !source->hasAlpha);
        VERIFY_NEAR(linearSrgbAt(*source, 7, 5), (Vector3{12.5, 0.25, -0.125}), 1e-5);
    }

    void alphaIsMadeStraight()
    {
        const SourcePointer source = made({{"R", 2}, {"G", 0.25F}, {"B", 0}, {"A", 0.5F}});
        QVERIFY(source->hasAlpha);
        QCOMPARE(valuesAt(source->pixels, 0, 0), (Values{4, 0.5, 0, 0.5}));
    }

    void luminanceAlone() { VERIFY_NEAR(linearSrgbAt(*made({{"Y", 3}, {"Z", 9}}), 1, 1), (Vector3{3, 3, 3}), 1e-5); }

    void luminanceAndChroma()
    {
        {
            const Imath::Box2i window({-4, 2}, {11, 9});
            Imf::RgbaOutputFile file(qPrintable(m_path), window, window, Imf::WRITE_YC);
            const std::vector<Imf::Rgba> row(16, {0.8F, 0.4F, 0.1F});
            file.setFrameBuffer(row.data() + 4, 1, 0);
            file.writePixels(8);
        }
        VERIFY_NEAR(linearSrgbAt(*decode(m_path), 15, 7), (Vector3{0.8, 0.4, 0.1}), 0.02);
    }

    void theFinishedLayerIsChosen()
    {
        const SourcePointer source = made({{"ViewLayer.AO.R", 9},
                                           {"ViewLayer.AO.G", 9},
                                           {"ViewLayer.AO.B", 9},
                                           {"ViewLayer.Combined.R", 1},
                                           {"ViewLayer.Combined.G", 2},
                                           {"ViewLayer.Combined.B", 3},
                                           {"ViewLayer.Combined.A", 1},
                                           {"ViewLayer.Depth.Z", 9}});
        QCOMPARE(valuesAt(source->pixels, 0, 0), (Values{1, 2, 3, 1}));
        QCOMPARE(errorOf([&] { made({{"U", 1}, {"V", 1}}); }),
                 m_path + ": this OpenEXR file has no RGB or luminance channels");
    }

    void passesAreFoundByTheirUsualNames()
    {
        const auto passesOf = [this](const QByteArray &names) {
            std::map<std::string, float> channels;
            for (const QByteArray &name : names.split(','))
                channels.emplace(name.toStdString(), float(channels.size()));
            const Bitmap passes = made(channels)->passes;
            return passes.isNull() ? Values() : valuesAt(passes, 7, 5);
        };
        QCOMPARE(passesOf("R,G,B,A"), Values());
        QCOMPARE(passesOf("Z"), Values());
        QCOMPARE(passesOf("R,G,B,Z"), (Values{0, 0, 0, 0, 0, 0, 3}));
        QCOMPARE(passesOf("R,G,B,Albedo.R,Albedo.G,Albedo.B,N.x,N.y,N.z,depth"), (Values{3, 4, 5, 6, 7, 8, 9}));
        QCOMPARE(passesOf("R,G,B,normal.R,normal.G,normal.B,albedo.R"), (Values{0, 0, 0, 3, 4, 5, 0}));
        QCOMPARE(passesOf("Composite.Combined.R,Composite.Combined.G,Composite.Combined.B,View.Depth.Z"),
                 (Values{0, 0, 0, 0, 0, 0, 3}));
        QCOMPARE(passesOf("View.Combined.R,View.Combined.G,View.Combined.B,View.DiffCol.R,View.DiffCol.G,"
                          "View.DiffCol.B,View.Denoising Albedo.R,View.Denoising Albedo.G,View.Denoising Albedo.B,"
                          "View.Normal.X,View.Normal.Y,View.Normal.Z,View.Depth.Z,Back.Denoising Depth.Z"),
                 (Values{6, 7, 8, 9, 10, 11, 12}));
    }

    void thePictureIsTheDisplayWindow()
    {
        const Imf::Header header(Imath::Box2i({-2, 10}, {7, 15}), Imath::Box2i({1, 8}, {20, 12}));
        const SourcePointer source = made({{"Y", 2}, {"A", 1}}, header);
        QCOMPARE(source->size(), QSize(10, 6));
        for (int y = 0; y < 6; ++y)
            for (int x = 0; x < 10; ++x)
                QCOMPARE(valuesAt(source->pixels, x, y), (x >= 3 && y <= 2 ? Values{2, 1} : Values{0, 0}));
    }

    void chromaticities()
    {
        Imf::Header header(8, 6);
        // ACES, whose white is near D60. The first column of the published matrix to linear sRGB.
        Imf::addChromaticities(header, {{0.7347F, 0.2653F}, {0, 1}, {0.0001F, -0.077F}, {0.32168F, 0.33767F}});
        VERIFY_NEAR(linearSrgbAt(*made({{"R", 1}, {"G", 0}, {"B", 0}}, header), 0, 0),
                    (Vector3{2.5217, -0.2765, -0.0154}), 1e-3);
        Imf::addChromaticities(header, {{1, 0}, {0, 1}, {0, 0}, {1.0F / 3, 1.0F / 3}});
        VERIFY_NEAR(linearSrgbAt(*made({{"R", 0.95046F}, {"G", 1}, {"B", 1.08906F}}, header), 7, 5), (Vector3{1, 1, 1}),
                    1e-4);
    }

    void badFiles()
    {
        const Imf::Header huge(Imath::Box2i({0, 0}, {49'999, 39'999}), Imath::Box2i({0, 0}, {3, 3}));
        QVERIFY(errorOf([&] { made({{"Y", 1}}, huge); }).endsWith("the limit is 1000 megapixels"));
        made({{"Y", 1}});
        const QByteArray bytes = bytesIn(m_path);
        for (qsizetype kept = 4; kept < bytes.size(); ++kept) {
            putBytes(m_path, bytes.left(kept));
            QCOMPARE(errorOf([&] { decode(m_path); }), m_path + ": the file is cut off");
        }
    }

    void samples()
    {
        if (sampleFile("hdr").isEmpty())
            QSKIP("No sample data");
        const SourcePointer rgb = decode(sampleFile("hdr/Rec709.exr"));
        const SourcePointer xyz = decode(sampleFile("hdr/XYZ.exr"));
        for (int at = 0; at < 400; at += 20)
            VERIFY_NEAR(linearSrgbAt(*xyz, at, at), linearSrgbAt(*rgb, at, at), 0.01);
        QCOMPARE(decode(sampleFile("hdr/Garden.exr"))->profile.model(), Profile::Model::Grey);
        QCOMPARE(decode(sampleFile("hdr/Desk.exr"))->size(), QSize(644, 874));
    }

private:
    // Each channel has one value throughout.
    SourcePointer made(const std::map<std::string, float> &channels, Imf::Header header = Imf::Header(8, 6))
    {
        {
            Imf::FrameBuffer buffer;
            std::map<std::string, std::vector<float>> rows;
            for (const auto &[name, value] : channels) {
                rows[name].assign(header.dataWindow().max.x + 1, value);
                header.channels().insert(name, Imf::Channel(Imf::FLOAT));
                buffer.insert(name, Imf::Slice(Imf::FLOAT, reinterpret_cast<char *>(rows[name].data()), sizeof value));
            }
            Imf::OutputFile file(qPrintable(m_path), header);
            file.setFrameBuffer(buffer);
            file.writePixels(header.dataWindow().size().y + 1);
        }
        return decode(m_path);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("picture.exr");
};

QTEST_GUILESS_MAIN(ExrTest)
#include "exr_test.moc"
