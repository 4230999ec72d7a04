#include "pipeline/compute/opencl.h"
#include "pipeline/compute/program.h"
#include "pipeline/compute/reduce.h"
#include "pipeline/compute/resample.h"
#include "tests/support/near.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTest>

#include <numeric>

using namespace calotype;
using namespace calotype::test;

class ComputeTest : public QObject {
    Q_OBJECT

    enum Function { Exp2, Log2, Pow, Cbrt, Floor, RoughExp2 };

    std::vector<float> evaluate(Function function, const std::vector<float> &arguments)
    {
        const Image in = m_queue.upload(arguments, {0, 0, int(arguments.size()), 1});
        return m_queue.download(m_queue.compute({"compute/probe", "maths"}, in.rect(), 6, in).plane(function));
    }

    // The largest error, as a share of `unit(right answer)`, over arguments spread evenly or by their logarithm.
    double worstError(Function function, double (*exact)(double), double (*unit)(double), double low, double high)
    {
        std::vector<float> arguments(50021);
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            const double share = double(index) / double(arguments.size() - 1);
            arguments[index] = float(low > 0 ? low * std::pow(high / low, share) : std::lerp(low, high, share));
        }
        const std::vector<float> results = evaluate(function, arguments);
        double worst = 0;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            const double right = exact(arguments[index]);
            worst = std::isfinite(results[index]) ? std::max(worst, std::abs(results[index] - right) / unit(right))
                                                  : HUGE_VAL;
        }
        return worst;
    }

    static std::vector<float> noisePlanes(QSize size, int planes)
    {
        std::vector<float> values(size.width() * size.height() * planes);
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = float(noise(int(index), 0) - 2);
        return values;
    }

    Queue m_queue{sharedEngine().device(), 64 << 20};

private slots:
    void mathsHoldsItsStatedErrors()
    {
        const auto relative = [](double right) { return right; };
        const auto rounded = [](double right) { return std::max(1.0, std::abs(right)); };
        VERIFY_NEAR(worstError(Exp2, std::exp2, relative, -125, 127), 0, 3e-7);
        VERIFY_NEAR(worstError(RoughExp2, std::exp2, relative, -125, 127), 0, 1.1e-4);
        VERIFY_NEAR(worstError(Log2, std::log2, rounded, 1e-37, 1e38), 0, 2e-7);
        VERIFY_NEAR(worstError(Log2, std::log2, rounded, 0.4, 2.5), 0, 2e-7);
        VERIFY_NEAR(worstError(Pow, [](double x) { return std::pow(x, 2.4F); }, relative, 1e-3, 1e3), 0, 3e-6);
        VERIFY_NEAR(worstError(Cbrt, std::cbrt, relative, 1e-20, 1e30), 0, 1e-6);
        QCOMPARE(worstError(Floor, std::floor, rounded, -40, 40), 0.0);
    }

    void mathsStaysFiniteAtTheEnds()
    {
        QCOMPARE(evaluate(Exp2, {-1e30F, 0, 1e30F}), (std::vector{0x1p-126F, 1.0F, 0x1p127F}));
        QCOMPARE(evaluate(Log2, {-1, 0, 1}), (std::vector{-126.0F, -126.0F, 0.0F}));
        QCOMPARE(evaluate(Pow, {-1, 0, 1}), (std::vector{0.0F, 0.0F, 1.0F}));
    }

    void reductionSeesEachPixelOnce()
    {
        for (const QSize size : {QSize(1, 1), QSize(9, 1), QSize(1, 300), QSize(517, 263)}) {
            const std::vector<float> values = noisePlanes(size, 2);
            const Image image = m_queue.upload(values, {QPoint(5, -3), size});
            const auto middle = values.begin() + std::ssize(values) / 2;
            QCOMPARE(reduce(m_queue, image, Reduction::Maximum),
                     (std::vector{*std::max_element(values.begin(), middle), *std::max_element(middle, values.end())}));
            VERIFY_NEAR(reduce(m_queue, image, Reduction::Sum)[1], std::accumulate(middle, values.end(), 0.0), 0.1);
        }
    }

    void paddingRepeatsTheEdges()
    {
        const Image image = m_queue.upload(std::vector<float>{1, 2, 3, 4}, {10, 20, 2, 2});
        QCOMPARE(m_queue.download(padded(m_queue, image, {9, 20, 4, 3})),
                 (std::vector<float>{1, 1, 2, 2, 3, 3, 4, 4, 3, 3, 4, 4}));
        QCOMPARE(m_queue.download(padded(m_queue, image, {11, 20, 1, 2})), (std::vector<float>{2, 4}));
    }

    void resamplingKeepsRampsAndRemovesStripes()
    {
        std::vector<float> values(3 * 200 * 20);
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = float(index % 200) + (index % 2 ? 5.0F : -5.0F);
        const Image in = m_queue.upload(values, {0, 0, 200, 20});
        const Resampling resampling{0.3, {}, Resampling::Filter::Lanczos};
        const std::vector<float> out = m_queue.download(resampling.apply(m_queue, {in}, {10, 2, 30, 1}).colour);
        for (int x = 0; x < 30; ++x)
            VERIFY_NEAR(out[x], (x + 10.5) / 0.3 - 0.5, 0.1);
    }

    static void poolReusesBuffersAndKeepsItsBudget()
    {
        Queue queue(sharedEngine().device(), 10 << 20);
        for (int round = 0; round < 5; ++round)
            queue.buffer(4 << 20);
        QCOMPARE_LT(queue.peakMemory(), std::size_t(5) << 20);

        Buffer cached = queue.buffer(6 << 20);
        QVERIFY(refusal(Error::Kind::OutOfMemory, [&] { queue.buffer(6 << 20); }).contains("10 MB"));
        queue.setReclaimer([&] { return std::exchange(cached, {}) != nullptr; });
        QVERIFY(queue.buffer(6 << 20) && !cached);
        QCOMPARE_LE(queue.peakMemory(), std::size_t(10) << 20);
    }

    void groupsShrinkToFitTheDevice()
    {
        const Kernel kernel{"compute/probe", "maths"};
        const QSize large = m_queue.fitGroup(kernel, {1024, 1024});
        QCOMPARE_LE(std::size_t(large.width() * large.height()), m_queue.device().largestGroup);
        const std::size_t eighth = m_queue.device().localMemory / 9;
        QCOMPARE(m_queue.fitGroup(kernel, {64, 1}, [&](QSize group) { return group.width() * eighth; }), QSize(8, 1));
        const auto tooMuch = [&](QSize) { return 10 * eighth; };
        QVERIFY_THROWS_EXCEPTION(DriverError, m_queue.fitGroup(kernel, {64, 1}, tooMuch));
    }

    void wrongLaunchesAreErrors()
    {
        const Image image = m_queue.image({0, 0, 4, 4}, 6);
        QVERIFY(
            refusal(Error::Kind::Failure, [&] { m_queue.run({"compute/probe", "maths"}, image); }).contains("maths"));
        std::stop_source stop;
        stop.request_stop();
        Queue stopped(sharedEngine().device(), 1 << 20);
        stopped.setCancellation({stop.get_token()});
        const Image own = stopped.image({0, 0, 4, 4}, 1);
        QVERIFY(!refusal(Error::Kind::Cancelled, [&] { copy(stopped, own, own); }).isEmpty());
    }

    static void devicesAreChosenByKindOrIndex()
    {
        const std::vector<DeviceInfo> devices{{"Card", {}, {}, true}, {"Processor", {}, {}, false}};
        QCOMPARE(chooseDevice(devices, {}), 0);
        QCOMPARE(chooseDevice(devices, "cpu"), 1);
        QCOMPARE(chooseDevice(devices, "1"), 1);
        QVERIFY(refusal(Error::Kind::Usage, [&] { chooseDevice(devices, "2"); }).contains("1 (cpu, Processor)"));
    }

    // PoCL aborts if it is left to itself here.
    static void twoQueuesRunOneKernelAtGrowingSizes()
    {
        const auto copies = [](float value, int width) {
            Queue queue(sharedEngine().device(), 64 << 20);
            const Image one = queue.upload(std::vector{value}, {0, 0, 1, 1});
            bool right = true;
            for (; width < 80'000; width += 1024)
                right &=
                    queue.download(padded(queue, one, {0, 0, width, 128}).cropped({width - 1, 7, 1, 1}))[0] == value;
            return right;
        };
        std::future<bool> other = std::async(std::launch::async, copies, 2.0F, 1536);
        QVERIFY(copies(1, 1024));
        QVERIFY(other.get());
    }

    static void binariesAreCachedAndDamagedOnesRebuilt()
    {
        QStandardPaths::setTestModeEnabled(true);
        QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/calotype/kernels");
        cache.removeRecursively();
        const auto copies = [] {
            const Engine engine;
            Queue queue(engine.device(), 1 << 20);
            const Image one = queue.upload(std::vector{7.0F}, {0, 0, 1, 1});
            return queue.download(padded(queue, one, {0, 0, 2, 1})) == std::vector{7.0F, 7.0F};
        };
        QVERIFY(copies());
        QCOMPARE(cache.entryList(QDir::Files).size(), 1);
        QFile binary(cache.filePath(cache.entryList(QDir::Files).front()));
        const QDateTime built = QFileInfo(binary).lastModified();
        QVERIFY(copies());
        QCOMPARE(QFileInfo(binary).lastModified(), built);

        const qint64 half = binary.size() / 2;
        QVERIFY(binary.resize(half));
        QVERIFY(copies());
        QCOMPARE_GT(QFileInfo(binary.fileName()).size(), half);

        QVERIFY(binary.resize(half));
        Program(sharedEngine().device(), "planes").buildAhead();
        QCOMPARE_GT(QFileInfo(binary.fileName()).size(), half);
        cache.removeRecursively();
    }
};

QTEST_GUILESS_MAIN(ComputeTest)
#include "compute_test.moc"
