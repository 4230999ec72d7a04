// What the decoder says of a raw is stored with its edit. A DNG with other tags stands for a newer library.

#include "pipeline/colour/spaces.h"
#include "pipeline/engine/plan.h"
#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/merge.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/support/make_dng.h"
#include "tests/support/plain_files.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

class CalibrationTest : public QObject {
    Q_OBJECT

    SourcePointer raw(const std::vector<DngCalibration> &matrices, double light = 0.5) const
    {
        const auto scene = [light](int x, int y) { return Vector3{light * x / 32, light / 2, light * y / 32}; };
        writeDng(m_folder.filePath("a.dng"), {32, 32}, scene, {.calibrations = matrices});
        return decode(m_folder.filePath("a.dng"));
    }

    History saved(const History &history) const
    {
        writeSidecar(m_path, history);
        return readEditFile(m_path);
    }

    const Matrix3 m_srgb = rgbToXyz(srgbPrimaries).inverted();
    const Matrix3 m_wide = rgbToXyz(workingPrimaries).inverted();
    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("a.dng.xmp");

private slots:
    void cleanup() { QFile::remove(m_path); }

    void aNewMatrixDoesNotMoveAStoredEdit()
    {
        const SourcePointer then = raw({{17, m_srgb}, {21, m_srgb}});
        const History history = saved(History::startFor(*then));
        QCOMPARE(history, History::startFor(*then));

        const SourcePointer now = raw({{21, m_wide}});
        QCOMPARE(largestDifference(render(now, history.edit()), render(then, history.edit())), 0.0);
        QVERIFY(largestDifference(render(now, History::startFor(*now).edit()), render(then, history.edit())) > 0.02);
    }

    // Lamps and a negative's tones are measured once for a photo, but they depend on its matrix.
    static void whatWasMeasuredWithAnotherMatrixIsNotUsed()
    {
        const auto photo = [] {
            const auto lamp = makeRaw({360, 32}, [](int x, int) {
                const double level = 0.88 * std::exp2((x - 239) / 40.0);
                return Vector3{0.03 * level, 0.12 * level, level};
            });
            lamp->sensor->fingerprint = "lamp";
            return lamp;
        };
        for (const QStringList &settings : {QStringList(), QStringList{"negative.enabled=true"}}) {
            const auto seen = photo();
            RawCalibration calibration = RawCalibration::of(*seen).value_or(RawCalibration());
            calibration.xyzToCamera = rgbToXyz(srgbPrimaries).inverted();
            render(seen, settings);
            const auto fresh = calibrated(photo(), calibration);
            QCOMPARE(largestDifference(render(calibrated(seen, calibration), settings), render(fresh, settings)), 0.0);
        }
    }

    // As when the edit comes from a computer with a newer library.
    void aStoredMatrixIsNoGuess()
    {
        const SourcePointer then = raw({{21, m_srgb}});
        const auto now = std::make_shared<Source>(*then);
        now->sensor->hasMatrix = now->sensor->hasWhiteBalance = false;
        now->sensor->xyzToCamera = m_wide;
        Edit edit;
        edit.setCalibration(RawCalibration::of(*then));
        QCOMPARE(Plan(now, edit).hash(), Plan(then, edit).hash());
        QCOMPARE_NE(Plan(now, edit).hash(), Plan(now, Edit()).hash());
    }

    void anotherPhotoKeepsItsOwn()
    {
        History history = saved(History::startFor(*raw({{21, m_srgb}})));
        const SourcePointer other = raw({{21, m_wide}}, 0.4);
        Edit without = history.edit();
        without.setCalibration({});
        QCOMPARE(largestDifference(render(other, history.edit()), render(other, without)), 0.0);

        history.calibrateFor(*other);
        QCOMPARE(history.edit().calibration(), RawCalibration::of(*other));
    }

    void aGuessIsNotStored()
    {
        const Matrix3 none = Matrix3::diagonal({0, 0, 0});
        QVERIFY(!History::startFor(*raw({{21, none}})).base().calibration());
    }

    void gettingOneIsNoConflict()
    {
        const SourcePointer source = raw({});
        const History stored(editOf(*source, {"exposure.ev=1"}));
        History opened = stored;
        opened.calibrateFor(*source);
        History edited = opened;
        edited.push(edited.edit().changed({"exposure"}, "ev", 2.0, *source));
        edited.undo();
        QVERIFY(edited.base().calibration());
        QCOMPARE(merged(opened, edited, stored), edited);
    }

    void impossibleFiguresAreRefused()
    {
        saved(History::startFor(*raw({})));
        putBytes(m_path, bytesIn(m_path).replace("white>65535<", "white>0<"));
        QVERIFY(refusal(Error::Kind::Failure, [&] { readEditFile(m_path); }).contains("calibration: no camera"));
    }
};

QTEST_GUILESS_MAIN(CalibrationTest)
#include "calibration_test.moc"
