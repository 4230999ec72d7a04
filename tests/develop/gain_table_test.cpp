// A phone's local tone mapping, from the DNG to the picture.

#include "pipeline/edit/history.h"
#include "pipeline/io/decoder.h"
#include "tests/support/bare_dng.h"
#include "tests/support/near.h"
#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(80, 60);
constexpr QRect crop(9, 5, 64, 48);
constexpr int firstVersion = 52525;
constexpr int secondVersion = 52544;
constexpr double level = 0.1;

// For 2 x 2 points and 4 levels: 1, and 1 more to the right, 0.5 more at the bottom, and 0.75 more for each level.
std::vector<double> gains()
{
    std::vector<double> all;
    for (const double bottom : {0.0, 0.5})
        for (const double right : {0.0, 1.0})
            for (int index = 0; index < 4; ++index)
                all.push_back(1 + bottom + right + 0.75 * index);
    return all;
}

// At a place in the cropped picture. The file's baseline exposure is one stop.
double expectedAt(QPointF place, double gamma = 1)
{
    place += crop.topLeft();
    return level *
           (1 + place.x() / size.width() + 0.5 * place.y() / size.height() + 0.75 * 4 * std::pow(2 * level, gamma));
}

} // namespace

class GainTableTest : public QObject {
    Q_OBJECT

    SourcePointer made(const std::map<int, QByteArray> &tables, bool isBigEndian = false) const
    {
        const BareDng dng{.size = size,
                          .isBigEndian = isBigEndian,
                          .tags = {{TIFFTAG_BASELINEEXPOSURE, {TIFF_SRATIONAL, {1}}},
                                   {TIFFTAG_DEFAULTCROPORIGIN, {TIFF_LONG, {crop.x(), crop.y()}}},
                                   {TIFFTAG_DEFAULTCROPSIZE, {TIFF_LONG, {crop.width(), crop.height()}}}},
                          .blobs = tables};
        putBytes(m_path, dng.bytes([](int, int, int) { return level * 65535; }));
        return decode(m_path);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("photo.dng");

private slots:
    void theGainGoesByPlaceAndBrightness()
    {
        qputenv("CALOTYPE_LANES", "1");
        Engine scalar;
        scalar.device();
        qunsetenv("CALOTYPE_LANES");
        for (const bool isBigEndian : {false, true}) {
            const SourcePointer raw =
                made({{firstVersion, gainTableTag({2, 2}, 4, gains(), {}, isBigEndian)}}, isBigEndian);
            const Edit edit = editOf(*raw, {"input.gain_table=true"});
            for (const Bitmap &out : {render(raw, edit), render(raw, edit, {}, scalar)})
                for (const QPoint at : {QPoint(0, 0), QPoint(63, 2), QPoint(21, 47)})
                    VERIFY_NEAR(pixelOf(out, at.x(), at.y())[1], expectedAt(at + QPointF(0.5, 0.5)), 2e-4);
            VERIFY_NEAR(pixelOf(renderZoomedOut(raw, edit, 0.25), 8, 6)[1], expectedAt({34, 26}), 2e-4);
            // The edit's baseline scales the picture, and leaves the table's input alone.
            VERIFY_NEAR(pixelOf(render(raw, {"input.baseline=2"}), 9, 9)[1], 4 * expectedAt({9.5, 9.5}), 8e-4);
        }
    }

    void theSecondVersionTakesThePlaceOfTheFirst()
    {
        for (int type = 0; type < 4; ++type) {
            const SourcePointer raw =
                made({{firstVersion, gainTableTag({1, 1}, 1, {9})},
                      {secondVersion, gainTableTag({2, 2}, 4, gains(), SecondGainTable{type, 0.5})}});
            VERIFY_NEAR(pixelOf(render(raw, {"input.gain_table=true"}), 30, 20)[1], expectedAt({30.5, 20.5}, 0.5),
                        1e-3);
        }
    }

    void itIsPartOfTheDefaultLookOnly()
    {
        const SourcePointer raw = made({{firstVersion, gainTableTag({1, 1}, 1, {3})}});
        VERIFY_NEAR(pixelOf(render(raw, Edit()), 9, 9)[1], level, 1e-4);
        VERIFY_NEAR(pixelOf(render(raw, {"input.gain_table=false"}), 9, 9)[1], level, 1e-4);
        const Settings input = History::startFor(*raw).edit().settingsFor({"input"}, *raw);
        QVERIFY(input.enabled);
        QCOMPARE(toText(input.values.at("gain_table")), "true");

        std::map<QString, QString> older;
        findOperatorType("input")->upgrade(older, 1);
        QCOMPARE(older["gain_table"], "false");
    }

    void oneThatCannotBeReadIsANotice()
    {
        for (const QByteArray &tag : {gainTableTag({2, 2}, 4, gains()).chopped(1), gainTableTag({1, 1}, 1, {NAN})}) {
            const SourcePointer raw = made({{firstVersion, tag}});
            QVERIFY(!raw->sensor->gainTable);
            QVERIFY(raw->notices.join(' ').contains("gain table"));
        }
    }
};

QTEST_GUILESS_MAIN(GainTableTest)
#include "gain_table_test.moc"
