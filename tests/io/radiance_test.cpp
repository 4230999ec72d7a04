// Reading Radiance HDR files.

#include "pipeline/io/decoder.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

class RadianceTest : public QObject {
    Q_OBJECT

    static QByteArray fileOf(const QByteArray &sides, const QByteArray &hex, const QByteArray &lines = {})
    {
        return "#?RGBE\nFORMAT=32-bit_rle_rgbe\n" + lines + '\n' + sides + '\n' + QByteArray::fromHex(hex);
    }

    // The same eight pixels twice. In the first row red is one run, green is listed, and blue is some of each.
    static QByteArray runsThenFlat()
    {
        return fileOf("-Y 2 +X 8", "02020008 8880 080001020304050607 8540 03102030 8788 0100"
                                   "80004088 80014088 80024088 80034088 80044088 80051088 80062088 80073000");
    }

    SourcePointer decoded(const QByteArray &bytes) const
    {
        putBytes(m_path, bytes);
        return decode(m_path);
    }

    QString errorFor(const QByteArray &bytes) const
    {
        return errorOf([&] { decoded(bytes); });
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("picture");

private slots:
    void primariesAreRead()
    {
        const auto made = [&](const QByteArray &lines) {
            return linearSrgbAt(*decoded(fileOf("-Y 1 +X 1", "80000083", lines)), 0, 0);
        };
        VERIFY_NEAR(made(""), (Vector3{4, 0, 0}), 1e-4);
        QVERIFY(decode(m_path)->sceneReferred);
        VERIFY_NEAR(made("PRIMARIES=0 0 0 0 0 0 0 0\n"), (Vector3{4, 0, 0}), 1e-4);
        VERIFY_NEAR(made("PRIMARIES= 0.708 0.292 0.170 0.797 0.131 0.046 0.3127 0.3290\n"),
                    (Vector3{6.642, -0.498, -0.073}), 1e-3);
    }

    void rowsAreFlatOrInRuns()
    {
        const Bitmap pixels = decoded(runsThenFlat())->pixels;
        QCOMPARE(pixels.size(), QSize(8, 2));
        const std::vector<float> row{128, 0, 64, 128, 1, 64, 128, 2, 64, 128, 3, 64,
                                     128, 4, 64, 128, 5, 16, 128, 6, 32, 0,   0, 0};
        for (const int y : {0, 1})
            QCOMPARE(std::vector(pixels.row<float>(y), pixels.row<float>(y) + row.size()), row);
    }

    void otherKindsAreRefusedByName()
    {
        QVERIFY(errorFor(fileOf("+Y 1 +X 1", "80000083")).contains("rows from the top"));
        QVERIFY(errorFor(fileOf("-Y 1 +X 1", "80000083").replace("rgbe", "xyze")).contains("only RGBE"));
    }

    void cutOffFilesAreRefused()
    {
        for (const QByteArray &bytes : {runsThenFlat(), fileOf("-Y 2 +X 1", "80000083 80000083")})
            for (qsizetype kept = bytes.size() - 1; kept >= 12; --kept)
                QCOMPARE(errorFor(bytes.left(kept)), m_path + ": the file is cut off");
    }

    void wrongRowsAreRefused()
    {
        QVERIFY(errorFor(fileOf("-Y 1 +X 8", "02020008 8980 8880 8880 8880")).contains("longer than its row"));
        QVERIFY(errorFor(fileOf("-Y 1 +X 8", "02020009 8880 8880 8880 8880")).contains("not as wide"));
    }

    // The sanitizers see the rest.
    void changedBytesGiveAPictureOrAnError()
    {
        QRandomGenerator random(1);
        int refused = 0;
        constexpr int tries = 400;
        for (int count = 0; count < tries; ++count) {
            QByteArray bytes = runsThenFlat();
            bytes[random.bounded(30, int(bytes.size()))] = char(random.bounded(256));
            refused += !errorFor(bytes).isEmpty();
        }
        QVERIFY(refused > 0 && refused < tries);
    }
};

QTEST_GUILESS_MAIN(RadianceTest)
#include "radiance_test.moc"
