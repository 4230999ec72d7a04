// A DNG's three lists of opcodes.

#include "pipeline/io/decoder.h"
#include "pipeline/io/formats/dng_opcodes.h"
#include "tests/support/bare_dng.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(72, 48);
constexpr QRect whole({0, 0}, size);
constexpr double black = 1000;
constexpr double range = 20000;

using Levels = std::function<double(int x, int y)>;
using Lists = std::array<QByteArrayList, 3>;

double grey(int, int)
{
    return 0.2;
}

QByteArray polynomial(const std::vector<double> &terms, const QByteArray &area = opcodeArea(whole))
{
    return opcode(DngOpcode::MapPolynomial, area + words({quint32(terms.size() - 1)}) + doubles(terms));
}

QByteArray lines(quint32 id, const QByteArray &area, int count, const std::function<double(int)> &valueAt)
{
    std::vector<double> values(count);
    for (int index = 0; index < count; ++index)
        values[index] = valueAt(index);
    return opcode(id, area + words({quint32(count)}) + floats(values));
}

double squaredRadius(double x, double y, QPointF centre)
{
    const double reach = std::pow(std::max(centre.x(), size.width() - centre.x()), 2) +
                         std::pow(std::max(centre.y(), size.height() - centre.y()), 2);
    return (std::pow(x + 0.5 - centre.x(), 2) + std::pow(y + 0.5 - centre.y(), 2)) / reach;
}

} // namespace

class OpcodesTest : public QObject {
    Q_OBJECT

    // Of a grey scene.
    SourcePointer made(const Levels &level, const Lists &lists, std::map<int, BareDng::Tag> tags = {}) const
    {
        QFETCH_GLOBAL(QByteArray, pattern);
        BareDng dng{.size = size, .pattern = pattern, .samples = pattern.isEmpty() ? 3 : 1, .tags = std::move(tags)};
        dng.tags[TIFFTAG_BLACKLEVEL] = {TIFF_SHORT, std::vector<double>(dng.samples, black)};
        dng.tags[TIFFTAG_WHITELEVEL] = {TIFF_SHORT, std::vector<double>(dng.samples, black + range)};
        for (std::size_t list = 0; list < lists.size(); ++list)
            if (!lists[list].isEmpty())
                dng.blobs[std::array{51008, 51009, 51022}[list]] = opcodeList(lists[list]);
        putBytes(m_path, dng.bytes([&](int x, int y, int) { return black + range * level(x, y); }));
        return decode(m_path);
    }

    // How far the plain picture is from an even grey, but for its rim.
    double unevenness(const Levels &level, const Lists &lists, int rim = 0) const
    {
        const SourcePointer source = made(level, lists);
        const Bitmap even = makeSource(size, [](int, int) { return Vector3{0.2, 0.2, 0.2}; })->pixels;
        const QRect inside = whole.adjusted(rim, rim, -rim, -rim);
        return source->notices.isEmpty() ? largestDifference(render(source, Edit()).part(inside), even.part(inside))
                                         : 1;
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("photo.dng");

private slots:
    static void initTestCase_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("Bayer") << QByteArray("GBRG");
        QTest::newRow("X-Trans") << QByteArray("GGRGGBGGBGGRBRGRBGGGBGGRGGRGGBRBGBRG");
        QTest::newRow("linear") << QByteArray();
    }

    void badPixelsAreFilledIn()
    {
        const Levels marked = [](int x, int y) { return (x * 7 + y * 11) % 37 == 0 ? -black / range : 0.2; };
        QVERIFY(unevenness(marked, {}) > 0.1);
        VERIFY_NEAR(unevenness(marked, {{{opcode(DngOpcode::FixBadPixelsConstant, words({0, 0}))}}}), 0, 3e-4);

        const Levels listed = [](int x, int y) {
            return x == 30 || x == 31 || (x == 5 && y == 9) || x + y == 0 ? 0.9 : 0.2;
        };
        const QByteArray list =
            opcode(DngOpcode::FixBadPixelsList, words({0, 3, 1, 9, 5, 0, 0, 999, 999, 0, 30, 48, 32}));
        VERIFY_NEAR(unevenness(listed, {{{list}}}), 0, 3e-4);
        VERIFY_NEAR(unevenness(listed, {{{}, {list}}}), 0, 3e-4);
    }

    void theFirstListWorksOnStoredValues()
    {
        const Levels halved = [](int, int) { return ((black + 0.2 * range) / 2 - 100 - black) / range; };
        VERIFY_NEAR(unevenness(halved, {{{polynomial({200, 2})}}}), 0, 3e-4);
        const Levels first = [](int, int) { return (1 - black) / range; };
        VERIFY_NEAR(unevenness(first, {{{opcode(DngOpcode::MapTable, opcodeArea(whole) + words({2, 5000}))}}}), 0,
                    3e-4);
        const Levels banded = [](int, int y) { return 0.2 - y * 10 / range; };
        VERIFY_NEAR(
            unevenness(banded,
                       {{{lines(DngOpcode::DeltaPerRow, opcodeArea(whole), 48, [](int y) { return y * 10; })}}}),
            0, 3e-4);
    }

    void theOtherListsWorkFromZeroToOne()
    {
        QByteArray table = opcodeArea(whole) + words({65536});
        for (quint32 index = 0; index < 65536; index += 2)
            table += words({(index / 2) << 16 | index / 2});
        const std::vector<std::pair<Levels, QByteArray>> cases{
            {[](int, int) { return 0.4; }, polynomial({0.04, 0, 1})},
            {[](int, int) { return 0.4; }, opcode(DngOpcode::MapTable, table)},
            {[](int, int y) { return 0.2 - y % 5 * 0.01; },
             lines(DngOpcode::DeltaPerRow, opcodeArea(whole), 48, [](int y) { return y % 5 * 0.01; })},
            {[](int x, int) { return 0.2 + x % 5 * 0.01; },
             lines(DngOpcode::DeltaPerColumn, opcodeArea(whole), 72, [](int x) { return x % 5 * -655.35; })},
            {[](int, int y) { return y % 2 == 1 ? 0.2 / (2 + y / 2 % 3) : 0.2; },
             lines(DngOpcode::ScalePerRow, opcodeArea({0, 1, 72, 47}, 0, 3, {1, 2}), 24,
                   [](int y) { return 2 + y % 3; })},
            {[](int x, int y) { return x >= 10 && x < 20 && y < 9 ? 0.4 : 0.2; },
             lines(DngOpcode::ScalePerColumn, opcodeArea({10, 0, 10, 9}), 10, [](int) { return 0.5; })}};
        for (const auto &[level, change] : cases) {
            VERIFY_NEAR(unevenness(level, {{{}, {change}}}), 0, 5e-4);
            VERIFY_NEAR(unevenness(level, {{{}, {}, {change}}}), 0, 5e-4);
        }
    }

    void theLastListHasAPlaneForEachColour()
    {
        const Bitmap out = render(made(grey, {{{}, {}, {polynomial({0, 2}, opcodeArea(whole, 2, 1))}}}), Edit());
        VERIFY_NEAR(rgbToRgb(workingPrimaries, srgbPrimaries) * pixelOf(out, 30, 20), (Vector3{0.2, 0.2, 0.4}), 5e-4);
    }

    void gainsKeepTheirPlaceInTheOrder()
    {
        const QByteArray twice = gainMapOpcode(size, {}, 1, {2, 2}, {2, 2, 2, 2});
        const QByteArray more = polynomial({0.1, 1});
        VERIFY_NEAR(unevenness([](int, int) { return 0.05; }, {{{}, {twice}, {more}}}), 0, 3e-4);
        VERIFY_NEAR(unevenness([](int, int) { return 0; }, {{{}, {more, twice}}}), 0, 3e-4);
    }

    void aGainMapMayHaveEdgesOrStripes()
    {
        const QByteArray part = gainMapOpcode({31, 48}, {}, 1, {2, 2}, {2, 2, 2, 2});
        VERIFY_NEAR(unevenness([](int x, int) { return x < 31 ? 0.1 : 0.2; }, {{{}, {part}}}), 0, 3e-4);
        const QByteArray oneGreen = gainMapOpcode(size, {}, 2, {2, 2}, {1.25, 1.25, 1.25, 1.25});
        VERIFY_NEAR(unevenness([](int x, int y) { return x % 2 + y % 2 == 0 ? 0.16 : 0.2; }, {{{}, {oneGreen}}}), 0,
                    3e-4);
    }

    // With levels whose range, times its reciprocal, is less than 1 in floats.
    void whatHasClippedStaysWhite()
    {
        BareDng dng{.size = size, .pattern = "GBRG"};
        dng.tags[TIFFTAG_BLACKLEVEL] = {TIFF_SHORT, {256}};
        dng.tags[TIFFTAG_WHITELEVEL] = {TIFF_SHORT, {4095}};
        for (const QByteArray &gain : {gainMapOpcode(size, {}, 2, {2, 2}, {1.25, 1.25, 1.25, 1.25}),
                                       lines(DngOpcode::ScalePerRow, opcodeArea(whole), 48, [](int) { return 0.9; })}) {
            dng.blobs[51009] = opcodeList(QByteArrayList{gain});
            putBytes(m_path, dng.bytes([](int, int, int) { return 4095; }));
            const SourcePointer source = decode(m_path);
            QVERIFY(source->pixels.sample() == Sample::Float32);
            for (const int place : {20, 21})
                QCOMPARE(source->pixels.row<float>(place)[place], 1.F);
        }
    }

    void vignettingIsEvenedOut()
    {
        const QByteArray vignette = opcode(DngOpcode::FixVignetteRadial, doubles({0.5, 0.3, 0, 0, 0.2, 0.25, 0.5}));
        const auto darkened = [](double squared) {
            return 0.2 / (1 + 0.5 * squared + 0.3 * std::pow(squared, 2) + 0.2 * std::pow(squared, 5));
        };
        const Levels plain = [&](int x, int y) { return darkened(squaredRadius(x, y, {18, 24})); };
        VERIFY_NEAR(unevenness(plain, {{{}, {}, {vignette}}}, 6), 0, 1e-3);

        // After a warp that enlarges the picture by a quarter, it lies over the middle of the sensor.
        const QByteArray warp =
            opcode(DngOpcode::WarpRectilinear, words({1}) + doubles({0.8, 0, 0, 0, 0, 0, 0.25, 0.5}), true);
        const Levels warped = [&](int x, int y) { return darkened(squaredRadius(x, y, {18, 24}) / 0.64); };
        const SourcePointer source = made(warped, {{{}, {}, {warp, vignette}}});
        const ColourGrid &shading = source->sensor->shading;
        VERIFY_NEAR(
            shading.points[shading.size.width() * (shading.size.height() / 2) + shading.size.width() * 2 / 3][1],
            0.2 / darkened(std::pow(72 * 86 / 128.0 - 18, 2) / (54 * 54 + 24 * 24) / 0.64), 0.01);
    }

    void theCropCountsFromWhatIsTrimmed()
    {
        const Levels ramp = [](int x, int y) { return 0.1 + 0.004 * x + 0.002 * y; };
        const QByteArray trim = opcode(DngOpcode::TrimBounds, words({3, 5, 43, 65}));
        for (const Lists &lists : {Lists{{{trim}}}, Lists{{{}, {trim}}}, Lists{{{}, {}, {trim}}}}) {
            QCOMPARE(made(ramp, lists)->size(), QSize(60, 40));
            const SourcePointer source = made(
                ramp, lists,
                {{TIFFTAG_DEFAULTCROPORIGIN, {TIFF_LONG, {2, 1}}}, {TIFFTAG_DEFAULTCROPSIZE, {TIFF_LONG, {50, 30}}}});
            QCOMPARE(source->size(), QSize(50, 30));
            VERIFY_NEAR(pixelOf(render(source, Edit()), 20, 15)[1], ramp(27, 19), 5e-4);
        }
    }

    void aRequiredOpcodeThatIsLeftOutIsANotice()
    {
        const auto noticeFor = [this](const Lists &lists) { return made(grey, lists)->notices.join('\n'); };
        QCOMPARE(noticeFor({{{opcode(99, "?", true)}, {opcode(99, "?", true)}, {opcode(99, "?", true)}}}), "");
        QCOMPARE(noticeFor({{{opcode(99, "?")}, {}, {opcode(99, "?")}}}).count("opcode 99"), 1);
        QVERIFY(noticeFor({{{}, {opcode(DngOpcode::WarpFisheye, "")}}}).contains("WarpFisheye"));
        QVERIFY(
            noticeFor({{{}, {}, {opcode(DngOpcode::MapTable, opcodeArea(whole) + words({9}))}}}).contains("MapTable"));
        QVERIFY(noticeFor({{{}, {}, {polynomial({0, 1}).chopped(1)}}}).contains("OpcodeList3"));
    }
};

QTEST_GUILESS_MAIN(OpcodesTest)
#include "opcodes_test.moc"
