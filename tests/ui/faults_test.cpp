#include "pipeline/compute/device_list.h"
#include "tests/compute/drivers/laptop_gpu.h"
#include "tests/ui/window_fixture.h"

using namespace calotype;
using namespace calotype::test;

class WindowFaultsTest : public QObject, WindowFixture {
    Q_OBJECT

private slots:
    void lostGpuIsNoticedAndThePhotoStillShown()
    {
        if (!m_engine.deviceInfo().isGpu)
            QSKIP("There is neither a GPU nor PoCL");
        m_folder.emplace();
        writeRaw(photo());
        qputenv(gpuFaultVariable, "lost 2");
        Engine failing;
        const auto closing = qScopeGuard([this] { m_window.reset(); });
        start(failing);
        QVERIFY(open(photo()) && settle());
        QVERIFY(gpuFailures() > 0);
        QCOMPARE(notice(Topic::Device).count("the processor is used"), 1);
        QCOMPARE(notice(Topic::Rendering), QString());
        const QImage shown = picture();

        qputenv(gpuFaultVariable, "");
        Engine processor({"cpu"});
        const auto closingAgain = qScopeGuard([this] { m_window.reset(); });
        start(processor);
        QVERIFY(open(photo()) && settle());
        QCOMPARE(notice(Topic::Device), QString());
        // The notice took some of the canvas's height.
        const auto middleOf = [](const QImage &image) {
            return image.scaled(3, 3, {}, Qt::SmoothTransformation).pixel(1, 1);
        };
        QCOMPARE_LE(std::abs(qGray(middleOf(shown)) - qGray(middleOf(picture()))), 3);
    }
};

QTEST_MAIN(WindowFaultsTest)
#include "faults_test.moc"
