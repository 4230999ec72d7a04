#include "pipeline/library/index_file.h"
#include "tests/app/cli_process.h"
#include "tests/support/plain_files.h"
#include "tests/support/tags.h"
#include "tests/ui/questions.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/browser/folder_panel.h"
#include "ui/widgets/theme.h"

#include <QInputDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QMenu>

using namespace calotype;
using namespace calotype::test;

// Many folders at once: the tree, searches, collections, pairs, stacks and the index.
class LibraryTest : public QObject, ShootFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCoreApplication::setApplicationName("calotype"); // To share kept changes with the command line.
        theme::apply();
    }

    void init()
    {
        m_folder.emplace();
        writePhoto("2024/Iceland/geyser.jpg", "2024:07:01 10:00:00", "EOS R5", "RF 50mm");
        writePhoto("2024/Iceland/puffin.jpg", "2024:07:02 10:00:00", "EOS R5", "RF 400mm");
        writePhoto("2025/Day 10/cake.jpg", "2025:03:10 15:00:00", "X100", "");
        writePhoto("2025/Day 9/quay.jpg", "2025:03:09 08:00:00", "X100", "");
        writePhoto("2025/.hidden/secret.jpg", "2025:03:09 08:00:00", "X100", "");
        QVERIFY(QFile::link(m_folder->path(), path("2025/circle")));
        annotate("2024/Iceland/puffin.jpg", {.rating = 4, .keywords = {"Animals|Birds|Puffin"}});
        annotate("2025/Day 9/quay.jpg", {.rating = 2, .caption = "Boats at Sète; 100% 'quoted'"});
        start(m_engine);
        QSettings().setValue("library/favourites", QStringList());
    }

    void cleanup() { m_window.reset(); }

    void folderWithNoPhotosShowsThoseInsideIt()
    {
        QVERIFY(openFolder());
        QCOMPARE(names(), all);
        QVERIFY(app().actions[Command::ShowSubFolders]->isChecked());
        press(Qt::CTRL | Qt::Key_U);
        QVERIFY(isFinal());
        QCOMPARE(names(), "");

        writePhoto("loose.jpg", "2020:01:01 00:00:00", "X100", "");
        QVERIFY(openFolder());
        QCOMPARE(names(), "loose.jpg");
        press(Qt::CTRL | Qt::Key_U);
        QVERIFY(isFinal());
        QCOMPARE(names(), "loose.jpg " + all);
    }

    void searchFindsByEveryField()
    {
        QVERIFY(openFolder());
        for (const auto &[words, found] : {std::pair("iceland", "geyser.jpg puffin.jpg"),
                                           {"birds canon", "puffin.jpg"},
                                           {"SETE 100% 'quoted'", "quay.jpg"},
                                           {"calotype", ""}}) {
            shoot().setFilter({});
            typeInto(find<QLineEdit>(*m_window, "filterBar/words"), QString::fromUtf8(words));
            QCOMPARE(names(), QString::fromUtf8(found));
        }
        click(*m_window, "filterBar/clear");
        click(*m_window, "filterBar/more");
        pick("camera", "Canon EOS R5");
        QCOMPARE(names(), "geyser.jpg puffin.jpg");
        pick("lenses", "RF 400mm");
        QCOMPARE(names(), "puffin.jpg");
        click(*m_window, "filterBar/more");
        QCOMPARE(names(), all);
        click(*m_window, "filterBar/more");
        pick("dates", "2025");
        QCOMPARE(names(), "quay.jpg cake.jpg");
        shoot().setFilter({.from = {2024, 7, 2}, .to = {2025, 3, 9}});
        QCOMPARE(names(), "puffin.jpg quay.jpg");
    }

    void countIsNotGivenAsFinalWhilePhotosAreRead()
    {
        for (int number = 0; number < 60; ++number)
            QVERIFY(QFile::copy(path("2025/Day 9/quay.jpg"), path(QString("2025/Day 9/%1.jpg").arg(number))));
        QStringList whileReading;
        const auto *label = find<QLabel>(*m_window, "shootBar/place");
        const QObject listener;
        connect(&shoot(), &Shoot::changed, &listener, [&] {
            if (shoot().shown().rowCount() > 0 && shoot().shown().rowCount() < 62)
                whileReading += label->text();
        });
        m_window->open(m_folder->path());
        shoot().setFilter({.camera = "Fujifilm X100"});
        QVERIFY(isFinal());
        QVERIFY(!whileReading.isEmpty());
        QCOMPARE(whileReading.filter("still").size(), whileReading.size());
        QTRY_COMPARE(label->text().section(' ', 1, 2), "of 62");
    }

    void changesAnywhereInTheTreeShow()
    {
        QVERIFY(openFolder());
        shoot().setFilter({.stars = PhotoFilter::Stars::Two});
        annotate("2025/Day 10/cake.jpg", {.rating = 5});
        QTRY_COMPARE_WITH_TIMEOUT(names(), "puffin.jpg quay.jpg cake.jpg", patience);
        shoot().setFilter({});
        writePhoto("2026/New/Deep/new.jpg", "2026:01:01 00:00:00", "X100", "");
        QVERIFY(QDir(path("2025/Day 10")).removeRecursively());
        QTRY_COMPARE_WITH_TIMEOUT(names(), "geyser.jpg puffin.jpg quay.jpg new.jpg", patience);

        clickCell(1);
        QVERIFY(QDir().rename(path("2024"), path("2027")));
        QTRY_COMPARE_WITH_TIMEOUT(names(), "quay.jpg new.jpg geyser.jpg puffin.jpg", patience);
        QTRY_COMPARE(shoot().current().value_or(Photo()).path, path("2027/Iceland/puffin.jpg"));
    }

    void indexSparesReadingAndIsMendedFromTheFiles()
    {
        QVERIFY(openFolder());
        restart(m_engine);
        int unreadAtFirst = -1;
        const QObject listener;
        connect(&shoot(), &Shoot::currentChanged, &listener, [&] {
            if (unreadAtFirst < 0 && shoot().all().rowCount() == 4)
                unreadAtFirst = int(entry("2024/Iceland/puffin.jpg").annotations.rating != 4);
        });
        QVERIFY(openFolder());
        QCOMPARE(unreadAtFirst, 0);
        QCOMPARE(entry("2025/Day 9/quay.jpg").shooting.taken.toString("yyyy-MM-dd HH:mm"), "2025-03-09 08:00");

        const std::vector<std::function<void()>> mishaps{
            [] {}, [] { QFile::remove(IndexFile::path()); }, [] { putBytes(IndexFile::path(), QByteArray(9000, 'x')); },
            [] { putBytes(IndexFile::path(), bytesIn(IndexFile::path()).replace("Boats", "Goats")); }};
        for (int stars = 0; const auto &mishap : mishaps) {
            m_window.reset();
            QVERIFY(bytesIn(IndexFile::path()).contains("Boats"));
            mishap();
            annotate("2024/Iceland/geyser.jpg", {.rating = ++stars});
            restart(m_engine);
            QVERIFY(openFolder());
            QCOMPARE(names(), all);
            QCOMPARE(entry("2024/Iceland/geyser.jpg").annotations.rating, stars);
            QVERIFY(entry("2025/Day 9/quay.jpg").annotations.caption.startsWith("Boats"));
        }
    }

    void marksThatNoSidecarTookAreNotHiddenByTheIndex()
    {
        QVERIFY(openFolder());
        m_window.reset();
        QVERIFY(QDir().mkdir(path("2025/Day 10/cake.jpg.xmp")));
        VERIFY_FAILS("find " + m_folder->path() + " --rating 5", 1, "cake.jpg.xmp");
        QVERIFY(QDir().rmdir(path("2025/Day 10/cake.jpg.xmp")));
        QCOMPARE(found("--rating 5"), "");
        keepUnsaved({path("2025/Day 10/cake.jpg")}, [](Record &record) { record.annotations.rating = 5; });
        QCOMPARE(found("--rating 5"), "cake.jpg");
        updateRecord({path("2025/Day 10/cake.jpg")}, [](Record &) {});
    }

    void treeKeepsFavouritesSearchesAndCollections()
    {
        m_window->open(path("2025/Day 9"));
        EVENTUALLY(tree()->currentItem() && tree()->currentItem()->text(0) == "Day 9");
        useMenu("2024", "Add to the favourites");
        clickItem("Day 10");
        QCOMPARE(names(), "cake.jpg");
        press(Qt::CTRL | Qt::Key_B);
        answer("Best / \"of\" 100%");

        press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        QVERIFY(isFinal());
        QCOMPARE(names(), "geyser.jpg puffin.jpg");
        typeInto(QApplication::focusWidget(), "birds");
        click(*m_window, "searchBar/saveSearch");
        answer("Birds");
        useMenu("Best / \"of\" 100%", "Add the selected photos");

        app().sidecars.flush();
        m_window.reset();
        QVERIFY(QFile::remove(IndexFile::path()));
        restart(m_engine);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        clickItem("Birds");
        QCOMPARE(names(), "puffin.jpg");
        QCOMPARE(m_window->windowTitle(), "Birds");
        clickItem("Best / \"of\" 100%");
        QCOMPARE(names(), "puffin.jpg cake.jpg");
        clickCell(0);
        app().actions[Command::RemoveFromCollection]->trigger();
        QCOMPARE(names(), "cake.jpg");
        useMenu("Best / \"of\" 100%", "Rename the collection…");
        answer("Cakes");
        QCOMPARE(stored("2025/Day 10/cake.jpg").annotations.collections, QStringList("Cakes"));
        QTRY_COMPARE(Places::collections(), QStringList("Cakes"));
    }

    void rawAndItsJpegAreOnePhoto()
    {
        writeRaw(path("2024/Iceland/geyser.dng"), {120, 80});
        m_window->open(path("2024/Iceland"));
        QVERIFY(isFinal());
        QCOMPARE(names(), "geyser.dng puffin.jpg");
        press(Qt::Key_3);
        QCOMPARE(stored("2024/Iceland/geyser.dng").annotations.rating, 3);
        QCOMPARE(stored("2024/Iceland/geyser.jpg").annotations.rating, 3);
        shoot().setFilter({.type = "JPEG"});
        QCOMPARE(names(), "geyser.jpg puffin.jpg");
        shoot().setFilter({});

        press(Qt::Key_E);
        QVERIFY(waitForEditor("geyser.dng"));
        press(Qt::SHIFT | Qt::Key_J);
        QVERIFY(waitForEditor("geyser.jpg"));
        press(Qt::SHIFT | Qt::Key_J);
        QVERIFY(waitForEditor("geyser.dng"));
        press(Qt::Key_G);

        QVERIFY(answering(QMessageBox::DestructiveRole, [this] { press(Qt::Key_Delete); }));
        QTRY_COMPARE_WITH_TIMEOUT(names(), "puffin.jpg", patience);
        QCOMPARE(QDir(path("2024/Iceland")).entryList(QDir::Files).join(' '), "puffin.jpg puffin.jpg.xmp");
        app().actions[Command::Undo]->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(shoot().all().rowCount(), 3, patience);

        // Opened by its name, the JPEG stays.
        app().actions[Command::Close]->trigger();
        QVERIFY(open(path("2024/Iceland/geyser.jpg")) && isFinal());
        QCOMPARE(current(), "geyser.jpg");
    }

    void trashOfTheRejectsLeavesARawThatIsNotOne()
    {
        writeRaw(path("2024/Iceland/geyser.dng"), {120, 80});
        annotate("2024/Iceland/geyser.dng", {.rating = 5});
        annotate("2024/Iceland/geyser.jpg", {.rating = Annotations::rejected});
        annotate("2025/Day 10/cake.jpg", {.rating = Annotations::rejected});
        QVERIFY(openFolder());
        choose("stars", int(PhotoFilter::Stars::Rejected));
        QCOMPARE(names(), "geyser.jpg cake.jpg");
        press(Qt::CTRL | Qt::Key_A);
        QVERIFY(answering(QMessageBox::DestructiveRole, [this] { app().actions[Command::Trash]->trigger(); }));
        QTRY_COMPARE_WITH_TIMEOUT(names(), "", patience);
        QCOMPARE(found(""), "geyser.dng puffin.jpg quay.jpg");
    }

    void burstsAndBracketsStack()
    {
        writePhoto("run/1.jpg", "2025:01:01 12:00:00", "X100", "");
        writePhoto("run/2.jpg", "2025:01:01 12:00:01", "X100", "", "4/1");
        writePhoto("run/3.jpg", "2025:01:01 12:00:06", "X100", "");
        writePhoto("run/4.jpg", "2025:01:01 12:00:08", "X100", "");
        writePhoto("run/5.jpg", "2025:01:01 12:00:08", "EOS R5", "");
        m_window->open(path("run"));
        QVERIFY(isFinal());
        press(Qt::SHIFT | Qt::Key_K);
        QCOMPARE(names(), "1.jpg 4.jpg 5.jpg");
        QCOMPARE(app().selection.photos().size(), 3U);

        press(Qt::Key_E);
        QVERIFY(waitForEditor("1.jpg"));
        QCOMPARE(app().selection.photos().size(), 1U);
        press(Qt::Key_Right);
        press(Qt::Key_5);
        press(Qt::Key_G);
        QCOMPARE(names(), "2.jpg 4.jpg 5.jpg");
        press(Qt::Key_4);
        QCOMPARE(stored("run/2.jpg").annotations.rating, 4);
        QCOMPARE(stored("run/1.jpg").annotations.rating, 0);

        QTest::mouseClick(grid()->viewport(), Qt::LeftButton, {}, cell(0).topLeft() + QPoint(15, 15));
        QCOMPARE(names(), "1.jpg 2.jpg 3.jpg 4.jpg 5.jpg");
        QVERIFY(app().selection.photos() == std::vector<Photo>{{path("run/2.jpg")}});
        EVENTUALLY(app().actions[Command::OpenStack]->isEnabled());
        press(Qt::Key_K);
        QCOMPARE(names(), "2.jpg 4.jpg 5.jpg");

        clickCell(1);
        press(Qt::CTRL | Qt::Key_D);
        QTRY_COMPARE_WITH_TIMEOUT(current(), "4.jpg (2)", patience);
        QVERIFY(isFinal() && app().selection.photos().size() == 1);
        QVERIFY(open(path("run/3.jpg")));
        QCOMPARE(current(), "3.jpg");
    }

    void commandLineFindsAndExports()
    {
        QCOMPARE(found(""), all);
        QCOMPARE(found("--rating 2"), "puffin.jpg quay.jpg");
        QCOMPARE(found("--keyword \"animals > birds\""), "puffin.jpg");
        QCOMPARE(found("--keyword bird"), "");
        annotate("2025/Day 10/cake.jpg", {.keywords = {">100mm", "People|Lee, Ann"}});
        QCOMPARE(found("--keyword >100mm --keyword \"People > Lee, Ann\""), "cake.jpg");
        QCOMPARE(found("--text \"day sète\" --type jpg"), "quay.jpg");
        QCOMPARE(found("--from 2024-07-02 --to 2025-03"), "puffin.jpg quay.jpg cake.jpg");
        const QByteArray json = runCli("find " + m_folder->path() + " --rating 4 --json").output.toUtf8();
        QCOMPARE(QJsonDocument::fromJson(json)["photos"][0]["camera"].toString(), "Canon EOS R5");
        VERIFY_FAILS("find " + m_folder->path() + " --from July", 2, "July");
        VERIFY_FAILS("find " + m_folder->path() + " --type video", 2, "video");
        VERIFY_FAILS("find " + path("nowhere"), 1, "no such folder");

        const QString call = "export " + m_folder->path() + " -o " + path("web");
        VERIFY_FAILS(call, 1, "--recursive");
        VERIFY_SUCCEEDS(call + " --recursive --rating 2");
        VERIFY_SUCCEEDS(call + " --recursive --rating 2 --name {sequence}");
        QCOMPARE(QDir(path("web")).entryList(QDir::Files).size(), 4);
        QVERIFY(QFile::exists(path("web/puffin.jpg")) && QFile::exists(path("web/quay.jpg")));
    }

private:
    static inline const QString all = "geyser.jpg puffin.jpg quay.jpg cake.jpg";

    void writePhoto(const QString &name, const QString &taken, const QString &camera, const QString &lens,
                    const QString &seconds = "1/100") const
    {
        QImage image(90, 60, QImage::Format_RGB32);
        image.fill(Qt::gray);
        QVERIFY(QDir().mkpath(folderOf(path(name))) && image.save(path(name)));
        addTags(path(name), {{"Exif.Image.Make", camera == "X100" ? QString("Fujifilm") : QString("Canon")},
                             {"Exif.Image.Model", camera},
                             {"Exif.Photo.LensModel", lens},
                             {"Exif.Photo.ExposureTime", seconds},
                             {"Exif.Photo.DateTimeOriginal", taken}});
    }

    void annotate(const QString &name, const Annotations &annotations) const
    {
        updateRecord({path(name)}, [&](Record &record) { record.annotations = annotations; });
    }

    bool isFinal() const
    {
        return eventually([this] { return !shoot().isReading(); });
    }

    QString found(const QString &options) const
    {
        const Outcome outcome = runCli("find " + m_folder->path() + ' ' + options);
        QStringList files = outcome.output.split('\n', Qt::SkipEmptyParts);
        for (QString &file : files)
            file = file.section('/', -1);
        return files.join(' ') + outcome.errors;
    }

    void pick(const QString &name, const QString &text) const
    {
        auto *box = find<QComboBox>(*m_window, "searchBar/" + name);
        box->setFocus(Qt::TabFocusReason);
        for (int left = box->count(); left > 0 && box->currentText() != text; --left)
            QTest::keyClick(box, box->findText(text) > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        QCOMPARE(box->currentText(), text);
    }

    FolderPanel *tree() const { return find<FolderPanel>(*m_window); }

    QPoint placeOf(const QString &text) const
    {
        const auto items = [&] { return tree()->findItems(text, Qt::MatchExactly | Qt::MatchRecursive); };
        if (!eventually([&] { return !items().isEmpty(); }))
            qFatal("There is no '%s' in the tree", qPrintable(text));
        tree()->scrollToItem(items().front());
        return tree()->visualItemRect(items().front()).center();
    }

    void clickItem(const QString &text) const
    {
        QTest::mouseClick(tree()->viewport(), Qt::LeftButton, {}, placeOf(text));
        QVERIFY(isFinal());
    }

    void useMenu(const QString &text, const QString &command) const
    {
        // A menu of Qt 6.8 ignores clicks if the pointer had not been anywhere before it opened.
        QTest::mouseMove(m_window->windowHandle(), tree()->viewport()->mapTo(m_window.get(), placeOf(text)));
        QContextMenuEvent event(QContextMenuEvent::Mouse, placeOf(text), {});
        QApplication::sendEvent(tree()->viewport(), &event);
        auto *menu = find<QMenu>(*tree(), "placeMenu");
        const QList<QAction *> actions = menu->actions();
        const auto action = std::ranges::find(actions, command, &QAction::text);
        QVERIFY(action != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
        comeBack();
    }

    void answer(const QString &name) const
    {
        auto *dialog = find<QInputDialog>(*m_window);
        dialog->setTextValue(name);
        dialog->accept();
        comeBack();
    }
};

QTEST_MAIN(LibraryTest)
#include "library_test.moc"
