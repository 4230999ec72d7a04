#include "tests/support/plain_files.h"
#include "tests/ui/questions.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QDirIterator>
#include <QLabel>
#include <QTreeWidget>

using namespace calotype;
using namespace calotype::test;

// A card is imported, culled, edited and renamed, and its photos are found again the next day: by keys and clicks
// alone.
class CardToArchiveTest : public QObject, ShootFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        theme::apply();
        m_folder.emplace();
        QImage jpeg(96, 64, QImage::Format_RGB32);
        for (int number = 1; number <= 4; ++number) {
            const QString stem = path(QString("card/DCIM/10%1CAM/IMG_%2").arg(number / 3).arg(number));
            QVERIFY(QDir().mkpath(folderOf(stem)));
            writeDng(stem + ".DNG", jpeg.size(), [number](int, int) { return Vector3{0.02 * number, 0.05, 0.05}; });
            jpeg.fill(QColor(40 * number, 100, 100));
            QVERIFY(jpeg.save(stem + ".JPG", "jpeg"));
        }
        QVERIFY(QDir().mkpath(path("archive/older")) && jpeg.scaled(48, 32).save(path("archive/older/pier.jpg")));
        m_card = contentsOf("card");
        start(m_engine);
        QSettings().setValue("library/favourites", QStringList(path("archive")));
    }

    void cardShowsItsPairs()
    {
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        chooseFile(*m_window, path("card/DCIM"));
        QTRY_COMPARE_WITH_TIMEOUT(names(), "IMG_1.DNG IMG_2.DNG IMG_3.DNG IMG_4.DNG", patience);
        comeBack();
    }

    void itIsImportedWithASecondCopy()
    {
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
        QCOMPARE(find<QLineEdit>(*m_window, "importDialog/from")->text(), path("card"));
        fill("importDialog/to", path("archive"));
        fill("importDialog/name", "coast/{name}");
        fill("importDialog/backup", path("backup"));
        EVENTUALLY(find<QAbstractButton>(*m_window, "importDialog/start")->isEnabled());
        click(*m_window, "importDialog/start");
        EVENTUALLY(shoot().folder() == path("archive/coast") && !shoot().isReading());
        QCOMPARE(contentsOf("archive/coast"), m_card);
        QCOMPARE(contentsOf("backup"), m_card);
        comeBack();
    }

    void photosAreCulled()
    {
        press(Qt::SHIFT | Qt::Key_A);
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_X, Qt::Key_3, Qt::Key_1})
            press(key);
        choose("stars", int(PhotoFilter::Stars::Rejected));
        QVERIFY(answering(QMessageBox::DestructiveRole, [this] { press(Qt::Key_Delete); }));
        EVENTUALLY(shoot().all().rowCount() == 6);
        comeBack();
        choose("stars", int(PhotoFilter::Stars::Three));
        QCOMPARE(names(), "IMG_1.DNG IMG_3.DNG");
    }

    void theBestAreEditedTogether()
    {
        doubleClick(grid()->viewport(), cell(1).center());
        QVERIFY(waitForEditor("IMG_3.DNG"));
        typeInto(find<Slider>(*m_window, "exposure/ev"), "3");
        press(Qt::CTRL | Qt::Key_Left);
        QVERIFY(waitForEditor("IMG_1.DNG"));
        typeInto(find<Slider>(*m_window, "exposure/contrast"), "20");
        press(Qt::CTRL | Qt::Key_C);
        app().actions[Command::ShowGrid]->trigger();
        press(Qt::CTRL | Qt::Key_A);
        press(Qt::CTRL | Qt::Key_V);
        EVENTUALLY(app().batchEditor.photosLeft() == 0);
        typeInto(find<QLineEdit>(*m_window, "info/keywords"), "Places > Coast");
    }

    void theyAreRenamed()
    {
        press(Qt::Key_F2);
        fill("renameDialog/name", "cliffs-{sequence:1}");
        const auto *preview = find<QTreeWidget>(*m_window, "renamePreview");
        EVENTUALLY(preview->topLevelItemCount() > 0 && preview->topLevelItem(0)->text(1).startsWith("cliffs-1"));
        click(*m_window, "renameDialog/start");
        QTRY_COMPARE_WITH_TIMEOUT(names(), "cliffs-1.DNG cliffs-2.DNG", patience);
        QCOMPARE(QDir(path("archive/coast")).entryList({"*.JPG"}).join(' '), "cliffs-1.JPG cliffs-2.JPG IMG_4.JPG");
    }

    void aSearchFindsThemAfterARestart()
    {
        QVERIFY(m_window->close());
        restart(m_engine);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        EVENTUALLY(!shoot().isReading());
        QCOMPARE(names(), "cliffs-1.DNG cliffs-2.DNG IMG_4.DNG pier.jpg");
        typeInto(QApplication::focusWidget(), "places");
        QCOMPARE(names(), "cliffs-1.DNG cliffs-2.DNG");
        QCOMPARE(entry("archive/coast/cliffs-2.JPG").annotations.rating, 3);

        doubleClick(grid()->viewport(), cell(1).center());
        QVERIFY(waitForEditor("cliffs-2.DNG"));
        QCOMPARE(find<Slider>(*m_window, "exposure/ev")->value(), 3);
        QCOMPARE(find<Slider>(*m_window, "exposure/contrast")->value(), 20);
        QCOMPARE(contentsOf("card"), m_card);
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    using Contents = QMap<QString, QByteArray>; // By the files' names.

    Contents contentsOf(const QString &folder) const
    {
        Contents contents;
        for (QDirIterator files(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            contents[file.fileName()] = bytesIn(file.filePath());
        }
        return contents;
    }

    void fill(const QString &name, const QString &text) const
    {
        auto *field = find<QLineEdit>(*m_window, name);
        field->selectAll();
        QTest::keyClicks(field, text);
    }

    Contents m_card;
};

QTEST_MAIN(CardToArchiveTest)
#include "card_to_archive_test.moc"
