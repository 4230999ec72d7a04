// The kernels at each width that a processor may get. Only those that arrange lanes themselves are here, since each
// width is another build: the rules of the operators hold all the others at two widths.

#include "pipeline/compute/queue.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/io/decoder.h"
#include "pipeline/operators/film/convolution.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/operator_cases.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

// Its rows end in the middle of a vector.
constexpr QSize size(139, 61);

} // namespace

class LanesTest : public QObject {
    Q_OBJECT

    // 8 and 16 lanes do the same arithmetic. A compiler may fuse that of 1 differently.
    void compare(const std::function<Bitmap(Engine &)> &work)
    {
        const Bitmap widest = work(m_engines.at(16));
        VERIFY_NEAR(largestDifference(work(m_engines.at(8)), widest), 0, 1e-4);
        VERIFY_NEAR(largestDifference(work(m_engines.at(1)), widest), 0, 4e-3);
    }

    std::map<int, Engine> m_engines;

private slots:
    void initTestCase()
    {
        const auto isPocl = [](const DeviceInfo &device) {
            return !device.isGpu && device.platform.contains("Portable");
        };
        if (std::ranges::none_of(listDevices(), isPocl))
            QSKIP("Only PoCL runs more than one lane");
        for (const int lanes : {1, 8, 16}) {
            qputenv("CALOTYPE_LANES", QByteArray::number(lanes));
            QCOMPARE(m_engines.try_emplace(lanes, EngineOptions{"cpu"}).first->second.deviceInfo().lanes, lanes);
        }
        qunsetenv("CALOTYPE_LANES");
    }

    static void mosaicsAgree_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("Bayer") << QByteArray("GRBG");
        QTest::newRow("X-Trans") << QByteArray("GGRGGBGGBGGRBRGRBGGGBGGRGGRGGBRBGBRG");
    }

    void mosaicsAgree()
    {
        QFETCH(const QByteArray, pattern);
        const QTemporaryDir folder;
        writeDng(folder.filePath("photo.dng"), size, busyScene, {.pattern = pattern});
        const SourcePointer raw = decode(folder.filePath("photo.dng"));
        compare([&](Engine &engine) { return render(raw, Edit(), {}, engine); });
        compare([&](Engine &engine) { return render(raw, Edit(), {.longEdge = 50}, engine); });
    }

    static void operatorsAgree_data()
    {
        QTest::addColumn<QString>("id");
        for (const char *id : {"fringes", "colour_noise", "spots", "regression", "nlmeans", "lens", "crop", "sharpen"})
            QTest::newRow(id) << id;
    }

    void operatorsAgree()
    {
        QFETCH(const QString, id);
        const SourcePointer raw = makeRaw(size, busyScene, {0, 1}, {2, 1, 1.5});
        const OperatorCases cases;
        const Edit edit = only(cases.varied(*findOperatorType(id), *raw).front());
        compare([&](Engine &engine) { return render(raw, edit, {}, engine); });
    }

    void filmPyramidsAgree()
    {
        const film::Pyramid pyramid(film::Spread::exponential({0.7, 2, 5}), size);
        std::vector<float> planes(3 * std::size_t(size.width()) * size.height());
        std::ranges::generate(planes, [index = 0]() mutable { return float(noise(index++, 0)); });
        for (const int left : {0, 1}) {
            compare([&](Engine &engine) {
                const QRect rect = QRect({}, size).adjusted(left, 0, 0, 0);
                const Bitmap out({rect.width(), rect.height()}, 3, Sample::Float32);
                Renderer(engine, RenderPriority::Export).run([&](Queue &queue) {
                    // The order of the samples does not matter to a comparison.
                    std::ranges::copy(queue.download(pyramid.apply(queue, queue.upload(planes, {{}, size}), rect)),
                                      out.row<float>(0));
                });
                return out;
            });
        }
    }

    void bytesArePackedAlike()
    {
        const SourcePointer raw = makeRaw(size, busyScene);
        const auto exported = [&](int lanes) { return Exporter(m_engines.at(lanes)).render(raw, Edit(), {}); };
        const Bitmap single = exported(1);
        for (const int lanes : {8, 16}) {
            const Bitmap packed = exported(lanes);
            for (int y = 0; y < size.height(); ++y)
                for (int index = 0; index < 3 * size.width(); ++index)
                    VERIFY_NEAR(packed.row<quint8>(y)[index], single.row<quint8>(y)[index], 1);
        }
    }
};

QTEST_GUILESS_MAIN(LanesTest)
#include "lanes_test.moc"
