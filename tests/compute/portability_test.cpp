// What keeps the kernels running on drivers that are not on this computer, and those drivers in sight.

#include "pipeline/compute/drivers.h"
#include "tests/support/plain_files.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

class PortabilityTest : public QObject {
    Q_OBJECT

private slots:
    // Mesa's rusticl gets the size of such an argument wrong, and refuses it.
    static void sharedStructuresHaveNoArrayOfArrays()
    {
        QString text;
        for (const QFileInfo &header : QDir(":/kernels/shared").entryInfoList())
            text += QString::fromUtf8(bytesIn(header.filePath()));
        text.remove(QRegularExpression("//.*"));

        QStringList arrayTypes;
        for (const auto &match : QRegularExpression(R"(typedef SHARED_ARRAY\(\w+, (\w+))").globalMatch(text))
            arrayTypes += match.captured(1);
        QVERIFY(arrayTypes.contains("Floats3"));
        const QString nested = QString(R"(SHARED_ARRAY\((%1),.*|\b(%1) \w+\[.*|.*\]\[.*)").arg(arrayTypes.join('|'));
        QCOMPARE(QRegularExpression(nested).match(text).captured(), QString());
    }

    static void theSystemsDriversJoinOurOwnPocl()
    {
        const QTemporaryDir system;
        const QTemporaryDir own;
        putBytes(system.filePath("nvidia.icd"), "libnvidia-opencl.so.1\n");
        putBytes(system.filePath("pocl.icd"), "libpocl.so.2.10.0");
        putBytes(system.filePath("rusticl.icd"), "libRusticlOpenCL.so.1\n");
        putBytes(own.filePath("pocl.icd"), "/environment/lib/libpocl.so.2.15.0");
        QCOMPARE(
            driversOfBoth(system.path(), own.path()),
            (QStringList{system.filePath("nvidia.icd"), system.filePath("rusticl.icd"), own.filePath("pocl.icd")}));
        QCOMPARE(driversOfBoth(system.filePath("absent"), own.path()), QStringList{own.filePath("pocl.icd")});
    }
};

QTEST_GUILESS_MAIN(PortabilityTest)
#include "portability_test.moc"
