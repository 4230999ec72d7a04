#include "pipeline/operators/curves/curve.h"
#include "pipeline/operators/lut/cube_file.h"
#include "tests/support/near.h"
#include "tests/support/plain_files.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

// From sRGB, as a file encodes it, to the same.
Vector3 through(const QStringList &settings, Vector3 colour)
{
    const Matrix3 toWorking = rgbToRgb(srgbPrimaries, workingPrimaries);
    std::ranges::transform(colour, colour.begin(), [](double value) { return srgbCurve.linear(float(value)); });
    colour = toWorking.inverted() *
             pixelOf(render(makeSource({1, 1}, [&](int, int) { return toWorking * colour; }), settings), 0, 0);
    std::ranges::transform(colour, colour.begin(), [](double value) { return srgbCurve.encoded(float(value)); });
    return colour;
}

// Red becomes green, green blue and blue red.
const QByteArray rotating = "0 0 0\n0 1 0\n0 0 1\n0 1 1\n1 0 0\n1 1 0\n1 0 1\n1 1 1\n";

} // namespace

class CurvesAndLutTest : public QObject {
    Q_OBJECT

    QString fileOf(const QByteArray &text)
    {
        const QString path = m_folder.filePath(QString::number(++m_files) + ".cube");
        putBytes(path, text);
        return path;
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    static void aCurveMeetsItsPointsAndNeverOvershoots()
    {
        const Curve curve{{{0.1, 0.05}, {0.3, 0.1}, {0.35, 0.9}, {0.7, 0.9}, {0.9, 1}}};
        for (const QPointF point : curve.points)
            VERIFY_NEAR(curve.at(point.x()), point.y(), 1e-6);
        for (int step = 0; step < 1000; ++step)
            QVERIFY(curve.at((step + 1) / 1000.0) >= curve.at(step / 1000.0) - 1e-7);
        VERIFY_NEAR((std::array{curve.at(0), curve.at(0.5), curve.at(1)}), (std::array{0.05, 0.9, 1.0}), 1e-6);
        VERIFY_NEAR((Curve{{{0, 0}, {0.2, 0.2}, {1, 1}}}.at(0.7)), 0.7, 1e-6);
    }

    static void theRgbCurveKeepsHuesAndTheOthersActAlone()
    {
        const QString rgb = R"("rgb":[[0,0],[0.2,0.1],[0.8,0.9],[1,1]])";
        VERIFY_NEAR(through({"curves.points={" + rgb + '}'}, {0.8, 0.35, 0.2}), (Vector3{0.9, 0.3, 0.1}), 1e-4);
        const double between = CurveSet::parse('{' + rgb + '}').curves[0].at(0.33);
        VERIFY_NEAR(through({"curves.points={" + rgb + R"(,"blue":[[0,1],[1,0]]})"}, {0.33, 0.33, 0.33}),
                    (Vector3{between, between, 1 - between}), 1e-4);
    }

    static void wrongCurvesAreRefused()
    {
        const auto reason = [](const QString &json) {
            return refusal(Error::Kind::Usage, [&] { CurveSet::parse(json); });
        };
        QVERIFY(reason("0,0 1,1").startsWith("curves are JSON such as"));
        QCOMPARE(reason(R"({"cyan":[]})"), "'cyan' is not one of rgb, red, green, blue");
        QCOMPARE(reason(R"({"red":[[0,0]]})"), "red: a list of 2 to 32 is expected");
        QCOMPARE(reason(R"({"rgb":[[0,0],[255,255]]})"), "rgb[1][0]: a number from 0 to 1 is expected");
        QCOMPARE(reason(R"({"rgb":[[0,0],[1]]})"), "rgb[1]: a list of 2 numbers is expected");
        QCOMPARE(reason(R"({"rgb":[[0.5,0],[0.5,1]]})"),
                 "rgb[1]: a point at least 0.001 to the right of the one before is expected");
    }

    static void cubeFilesAreReadAsProgramsWriteThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<Vector3>("expected"); // From (0.2, 0.4, 0.8).
        const Vector3 rotated{0.8, 0.2, 0.4};
        const QByteArray cube = "LUT_3D_SIZE 2\n" + rotating;
        QTest::newRow("plain") << cube << rotated;
        QTest::newRow("comments") << "# caf\xe9\nTITLE \"No. #1 look\"\n\nLUT_3D_SIZE 2 # small\n#data\n" + rotating +
                                         "\n#end"
                                  << rotated;
        QTest::newRow("Blackmagic") << "BMD_TITLE Film to Video\n" + cube << rotated;
        QTest::newRow("Windows") << "\xef\xbb\xbf" + QByteArray(cube).replace("\n", "\r\n").trimmed() << rotated;
        QTest::newRow("old Macintosh") << "# a comment\r" + QByteArray(cube).replace("\n", "\r") << rotated;
        QTest::newRow("long comment") << "#" + QByteArray(200000, 'x') + "\n" + cube << rotated;
        QTest::newRow("tabs, exponents") << QByteArray(cube).replace(" 1", " +1.0E+00").replace(" ", " \t") << rotated;
        QTest::newRow("domain") << "DOMAIN_MIN 0 -0.4 0\nDOMAIN_MAX 2 1.2 .5\n" + cube << Vector3{1, 0.1, 0.5};
        QTest::newRow("input range") << "LUT_3D_INPUT_RANGE 0.0 2.0\n" + cube << Vector3{0.4, 0.1, 0.2};
        QTest::newRow("1-D") << QByteArray("LUT_1D_SIZE 3\n0 1 0\n0.25 0.5 0.5\n1 0 0.5\n") << Vector3{0.1, 0.6, 0.5};
        QTest::newRow("shaper") << "LUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE 0 2\nLUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE 0 4\n"
                                   "0 0 0\n8 4 2\n" +
                                       rotating
                                << Vector3{0.2, 0.2, 0.2};
        QTest::newRow("video in and out") << "LUT_IN_VIDEO_RANGE\nLUT_OUT_VIDEO_RANGE\n" + cube << rotated;
        QTest::newRow("video out") << "LUT_OUT_VIDEO_RANGE\n" + cube << Vector3{0.86119, 0.1605, 0.39406};
    }

    void cubeFilesAreReadAsProgramsWriteThem()
    {
        QFETCH(QByteArray, text);
        QFETCH(Vector3, expected);
        VERIFY_NEAR(through({"lut.file=" + fileOf(text)}, {0.2, 0.4, 0.8}), expected, 1e-4);
    }

    // Only the white corner is lit. That gives the least channel, where trilinear interpolation gives the product.
    void interpolationIsTetrahedral()
    {
        const QString corner = "lut.file=" + fileOf("LUT_3D_SIZE 2\n" + QByteArray("0 0 0\n").repeated(7) + "1 1 1\n");
        const QString rotation = "lut.file=" + fileOf("LUT_3D_SIZE 2\n" + rotating);
        for (Vector3 colour : {Vector3{0.3, 0.5, 0.9}, Vector3{0.3, 0.3, 0.9}, Vector3{0.3, 0.9, 0.9}}) {
            do {
                VERIFY_NEAR(through({corner}, colour), (Vector3{0.3, 0.3, 0.3}), 1e-4);
                VERIFY_NEAR(through({rotation}, colour), (Vector3{colour[2], colour[0], colour[1]}), 1e-4);
            } while (std::ranges::next_permutation(colour).found);
        }
    }

    void amountAndSpaceApply()
    {
        const QString halving = "lut.file=" + fileOf("LUT_1D_SIZE 2\n0 0 0\n0.5 0.5 0.5\n");
        VERIFY_NEAR(through({halving, "lut.amount=50"}, {0.8, 0.4, 0.2}), (Vector3{0.6, 0.3, 0.15}), 1e-4);
        VERIFY_NEAR(through({halving, "lut.space=linear-srgb"}, {1, 1, 1})[1], srgbCurve.encoded(0.5F), 1e-4);
        VERIFY_NEAR(through({halving, "lut.space=rec709"}, {1, 1, 1})[1], srgbCurve.encoded(std::pow(0.5F, 2.4F)),
                    1e-4);
    }

    void errorsNameTheLine()
    {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"", "line 1: the file ends with no LUT_1D_SIZE or LUT_3D_SIZE"},
            {"#\n0 0 0\n", "line 2: there is no LUT_1D_SIZE or LUT_3D_SIZE before the entries"},
            {"\nLUT_3D_SIZE 2000\n", "line 2: the size 2000 is not a whole number from 2 to 144"},
            {"\r\n\rLUT_1D_SIZE 65537\r\n", "line 3: the size 65537 is not a whole number from 2 to 65536"},
            {"LUT_1D_SIZE 2\nLUT_1D_SIZE 3\n", "line 2: the size is given twice"},
            {"LUT_3D_SIZE 3\n" + rotating, "line 9: the file ends after 8 of its 27 entries"},
            {"LUT_1D_SIZE 2\n" + rotating, "line 4: there are more than the 2 entries that the size calls for"},
            {"LUT_1D_SIZE 2\n0,5 0 0\n", "line 2: '0,5' is not a number such as 0.25"},
            {"LUT_1D_SIZE 2\n0 0 0\nnan 0 0\n", "line 3: 'nan' is not a number such as 0.25"},
            {"LUT_1D_SIZE 2\n0 1e30 0\n", "line 2: '1e30' is too large"},
            {"LUT_1D_SIZE 2\n0 0\n", "line 2: the count of numbers is 2 instead of 3"},
            {"LUT_1D_SIZE 2\nDOMAIN_MAX 1 0 1\n0 0 0\n",
             "line 3: the input range above this line does not rise from its first number to its last"},
            {"LUT_4D_SIZE 2\n", "line 1: 'LUT_4D_SIZE' is not a keyword of a .cube file"}};
        for (const auto &[text, reason] : cases) {
            const QString path = fileOf(text);
            QCOMPARE(refusal(Error::Kind::Failure, [&] { CubeFile::read(path); }), path + ": " + reason);
        }
        const QString huge = fileOf("");
        QVERIFY(QFile::resize(huge, (CubeFile::mostMegabytes << 20) + 1));
        QVERIFY(refusal(Error::Kind::Failure, [&] { CubeFile::read(huge); }).endsWith("at most 256 MB"));
    }

    void aChangedFileIsReadAgainAndAMissingOneFailsAnExport()
    {
        const QString path = fileOf("LUT_1D_SIZE 2\n0 0 0\n0 0 0\n");
        const SourcePointer source = makeSource({2, 2}, [](int, int) { return Vector3{0.5, 0.5, 0.5}; });
        const Edit edit = editOf(*source, {"lut.file=" + path});
        VERIFY_NEAR(pixelOf(render(source, edit), 0, 0)[1], 0, 1e-6);
        putBytes(path, "LUT_1D_SIZE 2\n1.0 1 1\n1 1 1\n");
        VERIFY_NEAR(pixelOf(render(source, edit), 0, 0)[1], 1, 1e-5);
        QVERIFY(QFile::remove(path));
        QVERIFY(refusal(Error::Kind::Failure, [&] { render(source, edit); }).endsWith(".cube: there is no such file"));
        VERIFY_NEAR(pixelOf(renderZoomedOut(source, edit, 1), 0, 0)[1], 0.5, 1e-6);
    }
};

QTEST_GUILESS_MAIN(CurvesAndLutTest)
#include "curves_and_lut_test.moc"
