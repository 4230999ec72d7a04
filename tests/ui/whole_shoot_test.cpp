#include "pipeline/library/document.h"
#include "tests/support/plain_files.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/editor/operator_panel.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QProcess>

using namespace calotype;
using namespace calotype::test;

// From the folder to the exports and on to the next day, by keys and clicks alone.
class WholeShootTest : public QObject, ShootFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        theme::apply();
        m_folder.emplace();
        for (int number = 1; number <= 5; ++number)
            writeDng(path(QString("%1.dng").arg(number)), {600, 400},
                     [](int, int) { return Vector3{0.05, 0.05, 0.05}; });
        putBytes(path("6.dng"), "broken");
        m_original = bytesIn(path("1.dng"));
        start(m_engine);
    }

    void folderIsOpened()
    {
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        chooseFile(*m_window, m_folder->path());
        QTRY_COMPARE_WITH_TIMEOUT(names(), "1.dng 2.dng 3.dng 4.dng 5.dng 6.dng", patience);
        EVENTUALLY(!shoot().isReading());
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void photosAreRatedAndFiltered()
    {
        press(Qt::SHIFT | Qt::Key_A);
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_X, Qt::Key_3, Qt::Key_1, Qt::Key_5})
            press(key);
        choose("stars", int(PhotoFilter::Stars::Three));
        QCOMPARE(names(), "1.dng 3.dng 5.dng");
    }

    void oneIsEditedWithAMask()
    {
        doubleClick(grid()->viewport(), cell(0).center());
        QVERIFY(waitForEditor("1.dng") && settle());
        m_plain = middleOf(picture()).green();
        typeInto(find<Slider>(*m_window, "exposure/ev"), "2");
        for (FoldButton *group : find<OperatorPanel>(*m_window, "exposure")->findChildren<FoldButton *>())
            group->setChecked(true);
        click(*m_window, "exposure/linear");
        auto *canvas = find<Canvas>(*m_window);
        const QRect place = canvas->viewport().placement();
        drag(canvas, {place.center().x(), place.top() + place.height() / 4}, {0, place.height() / 2});
        QTest::keyClick(canvas, Qt::Key_Escape);
        QVERIFY(settle());
        m_seen = picture();
        QCOMPARE_GT(top(m_seen), m_plain + 40);
        QCOMPARE_LE(std::abs(bottom(m_seen) - m_plain), 2);
    }

    void itsSettingsArePastedOnTheRestForExport()
    {
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QWidget *dialog = QApplication::activeModalWidget();
        QVERIFY(dialog);
        click(*dialog, "all");
        click(*dialog, "accept");
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        press(Qt::Key_G);
        press(Qt::CTRL | Qt::Key_A);
        press(Qt::CTRL | Qt::Key_V);
        // At once, so the export has to wait for the paste.
        press(Qt::CTRL | Qt::Key_E);
        click(*find<QWidget>(*m_window, "exportDialog"), "start");
        QVERIFY(find<QWidget>(*m_window, "exportStatus")->isVisible());
    }

    void theyAreExportedAsSeen()
    {
        const QWidget *status = find<QWidget>(*m_window, "exportStatus");
        EVENTUALLY(!status->isVisible());
        QVERIFY(!stored("2.dng").history && !stored("4.dng").history);
        const QDir folder(path("exported"));
        QCOMPARE(folder.entryList(QDir::Files | QDir::Hidden), QStringList({"1.jpg", "3.jpg", "5.jpg"}));
        for (const QFileInfo &file : folder.entryInfoList(QDir::Files)) {
            const QImage image(file.filePath());
            QCOMPARE(image.size(), QSize(600, 400));
            QCOMPARE_LE(std::abs(top(image) - top(m_seen)), 2);
            QCOMPARE_LE(std::abs(bottom(image) - bottom(m_seen)), 2);
        }
        QCOMPARE(readRecord({folder.filePath("5.jpg")}).annotations.rating, 5);

        QCOMPARE(QProcess::execute(CALOTYPE_CLI, {"export", path("5.dng"), "-o", folder.filePath("cli.jpg")}), 0);
        QVERIFY(bytesIn(folder.filePath("cli.jpg")) == bytesIn(folder.filePath("5.jpg")));
    }

    void allIsThereAfterARestart()
    {
        QVERIFY(m_window->close());
        restart(m_engine);
        const QList<QAction *> recent = app().actions.recentMenu()->actions();
        QVERIFY(!recent.isEmpty());
        recent.front()->trigger();
        EVENTUALLY(!names().isEmpty() && !shoot().isReading());
        choose("stars", int(PhotoFilter::Stars::Three));
        QCOMPARE(names(), "1.dng 3.dng 5.dng");
        QCOMPARE(stored("2.dng").annotations.rating, Annotations::rejected);

        doubleClick(grid()->viewport(), cell(2).center());
        QVERIFY(waitForEditor("5.dng") && settle());
        QCOMPARE_LE(std::abs(top(picture()) - top(m_seen)), 2);
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(settle());
        QCOMPARE_LE(std::abs(top(picture()) - m_plain), 2);
        QCOMPARE(bytesIn(path("1.dng")), m_original);
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    static int top(const QImage &image) { return image.pixelColor(image.width() / 2, image.height() / 10).green(); }
    static int bottom(const QImage &image)
    {
        return image.pixelColor(image.width() / 2, image.height() * 9 / 10).green();
    }

    QByteArray m_original;
    int m_plain = 0;
    QImage m_seen;
};

QTEST_MAIN(WholeShootTest)
#include "whole_shoot_test.moc"
