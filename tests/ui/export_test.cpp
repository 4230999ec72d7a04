#include "pipeline/export/saved_settings.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/selection.h"
#include "pipeline/sidecar/record.h"
#include "tests/support/plain_files.h"
#include "tests/ui/questions.h"
#include "tests/ui/window_fixture.h"
#include "ui/export/export_dialog.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeView>

using namespace calotype;
using namespace calotype::test;

class ExportTest : public QObject, WindowFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        writeRaw(photo(), {300, 200});
        start(m_engine);
        QVERIFY(open(photo()));
    }

    void cleanup() { m_window.reset(); }

    void enterStillExportsAfterACancel()
    {
        app().actions[Command::Export]->trigger();
        auto *cancel = find<QPushButton>(*find<ExportDialog>(*m_window), "cancel");
        find<ExportDialog>(*m_window)->activateWindow();
        cancel->setFocus(Qt::MouseFocusReason);
        EVENTUALLY(cancel->hasFocus());
        QVERIFY(!cancel->isDefault());
    }

    void theEditIsTakenAsItIsWhenQueued()
    {
        const QByteArray original = bytesIn(photo());
        app().document.setValue({"exposure"}, "ev", 1.0);
        app().sidecars.change({photo()}, [](Record &record) { record.annotations.rating = 4; });
        const Edit queued = history().edit();
        QCOMPARE(find<QLabel>(*openDialog(), "pixels")->text(), QString::fromUtf8("300 × 200 pixels"));
        click(*dialog(), "start");
        QVERIFY(!dialog()->isVisible() && status()->isVisible());
        app().document.setValue({"exposure"}, "ev", -2.0);
        QVERIFY(finish());

        Exporter(m_engine).save(decode(photo()), queued, path("direct.jpg"), {.annotations = Annotations{.rating = 4}});
        QVERIFY(bytesIn(path("exported/photo.jpg")) == bytesIn(path("direct.jpg")));
        QVERIFY(bytesIn(photo()) == original);
    }

    void aQueuedEditIsNotPutOnAPhotoThatTookTheName()
    {
        writeRaw(path("other.raw-copy"), {200, 100});
        openDialog();
        click(*dialog(), "start");
        QVERIFY(QFile::rename(photo(), path("first.away")) && QFile::rename(path("other.raw-copy"), photo()));
        QVERIFY(finish());
        QVERIFY(!QFile::exists(path("exported/photo.jpg")));
    }

    void theExampleFollowsTheFields()
    {
        app().sidecars.change({photo()}, [](Record &record) { record.annotations.title = "<b>Dawn"; });
        openDialog();
        QVERIFY(example().endsWith("/exported/photo.jpg"));
        type("folder", "out");
        type("name", "{sequence}/");
        for (QAction *action : find<QToolButton>(*dialog(), "tokens")->menu()->actions())
            if (action->text().endsWith("{title}"))
                action->trigger();
        pick("format", "tiff");
        EVENTUALLY(example().endsWith("/out/001/_b_Dawn.tif"));

        type("name", "../{name}");
        QVERIFY(example().contains("cannot lead out") && !find<QWidget>(*dialog(), "start")->isEnabled());
        type("name", "x");
        QVERIFY(find<QWidget>(*dialog(), "start")->isEnabled());
    }

    void theLastSettingsAreRepeatedAfterARestart()
    {
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QVERIFY(dialog()->isVisible());
        pick("format", "png");
        pick("depth", "16");
        pick("size", "edge");
        type("longEdge/", "150");
        click(*dialog(), "start");
        QVERIFY(finish());

        restart(m_engine);
        QVERIFY(open(photo()));
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QVERIFY(!QApplication::activeModalWidget() && finish());
        QCOMPARE(files("exported"), (QStringList{"photo-2.png", "photo.png"}));
        const SourcePointer exported = decode(path("exported/photo-2.png"));
        QVERIFY(exported->size() == QSize(150, 100) && exported->pixels.sample() == Sample::UInt16);
        QCOMPARE(box(*openDialog(), "depth")->currentText(), "16-bit");
    }

    void settingsAreSavedChosenAndDeleted()
    {
        QComboBox *saved = box(*openDialog(), "settings/");
        QCOMPARE(saved->currentText(), "Full-size JPEG");
        pick("settings/", "web");
        QCOMPARE(find<QLineEdit>(*dialog(), "quality/")->text(), "85");
        QVERIFY(find<QLineEdit>(*dialog(), "quality/")->width() > 100);
        type("quality/", "70");
        QCOMPARE(saved->currentText(), "Custom");
        click(*dialog(), "settings/save");
        typeInto(find<QLineEdit>(*find<QInputDialog>(*dialog())), "Mail & chat");
        QCOMPARE(saved->currentText(), "Mail & chat");
        QCOMPARE(savedSettings::load("Mail & chat").value("quality"), "70");

        pick("settings/", "print");
        QVERIFY(example().endsWith("/print/photo.tif") && !find<QWidget>(*dialog(), "remove")->isVisible());
        pick("settings/", "Mail & chat");
        QCOMPARE(find<QLineEdit>(*dialog(), "quality/")->text(), "70");
        QVERIFY(answering(QMessageBox::DestructiveRole, [this] { click(*dialog(), "remove"); }));
        QVERIFY(!savedSettings::isUsers("Mail & chat"));
        QCOMPARE(saved->currentText(), "Custom");
    }

    void settingsWrittenByHandKeepTheirMeaning()
    {
        ExportSettings byHand;
        byHand.set("format", "TIF");
        byHand.set("size", "120000");
        savedSettings::save("By hand", byHand);
        const QScopeGuard remover([] { savedSettings::remove("By hand"); });
        openDialog();
        QTest::keyClick(box(*dialog(), "settings/"), Qt::Key_End);
        QCOMPARE(box(*dialog(), "format")->currentData(), "tiff");
        QCOMPARE(find<QSpinBox>(*dialog(), "longEdge")->value(), 120000);
    }

    void eachFileHasItsResult()
    {
        for (const QString &name : QStringList{"pair.dng", "damaged.dng"})
            writeRaw(path(name), {64, 48});
        QVERIFY(QImage(":/icons/close.svg").save(path("pair.jpg")));
        const QByteArray original = bytesIn(path("pair.jpg"));
        putBytes(path("damaged.dng.xmp"), "<x:xmpmeta");
        putBytes(path("cut.dng"), bytesIn(photo()).left(3000));
        updateRecord({photo(), 2}, [](Record &) {});
        app().selection.set({{path("pair.dng")}, {photo()}, {photo(), 2}, {path("damaged.dng")}, {path("cut.dng")}});
        openDialog();
        type("folder", ".");
        pick("existing", "overwrite");
        QVERIFY(find<QLabel>(*dialog(), "message")->text().contains("never overwritten"));
        click(*dialog(), "start");
        QVERIFY(finish());

        QCOMPARE(column(1), (QStringList{"Failed", "Exported", "Exported", "Failed", "Failed"}));
        QCOMPARE(column(2)[2], path("photo_v2.jpg"));
        QVERIFY(column(2)[3].contains("damaged.dng.xmp") && column(2)[4].contains("cut.dng"));
        QCOMPARE(find<QLabel>(*m_window, "exportList/summary")->text(), "2 exported, 3 failed");
        QVERIFY(notice(Topic::Exporting).startsWith("3 photo") && notice(Topic::Exporting).contains("pair.jpg"));
        QVERIFY(bytesIn(path("pair.jpg")) == original);
        click(*m_window, "exportList/clear");
        QCOMPARE(column(0), QStringList());
    }

    void jobsAreAddedWhileItRuns()
    {
        selectMany(4);
        click(*openDialog(), "start");
        app().selection.set({{photo()}});
        for (int again = 0; again < 2; ++again)
            app().actions[Command::ExportAgain]->trigger();
        QCOMPARE(find<QAbstractButton>(*status(), "list")->text(), "Export: 1 of 6");
        QVERIFY(finish());
        QCOMPARE(files("exported"), (QStringList{"0.jpg", "1.jpg", "2.jpg", "3.jpg", "photo-2.jpg", "photo.jpg"}));
    }

    void cancellingLeavesOnlyWholeFiles()
    {
        selectMany(400);
        click(*openDialog(), "start");
        app().actions[Command::ExportAgain]->trigger();
        EVENTUALLY(!files("exported").isEmpty());
        click(*status(), "cancel");
        QVERIFY(finish());
        const QStringList results = column(1);
        QCOMPARE(results.count("Exported"), files("exported").size());
        QCOMPARE(results.count("Exported") + results.count("Cancelled"), 800);
        QVERIFY(results.count("Cancelled") > 400 && notice(Topic::Exporting).isEmpty());
        for (const QString &file : files("exported"))
            QCOMPARE(decode(path("exported/" + file))->size(), QSize(300, 200));
    }

    void quittingAsksFirst()
    {
        selectMany(400);
        click(*openDialog(), "start");
        QVERIFY(answering(QMessageBox::RejectRole, [this] { m_window->close(); }));
        QVERIFY(m_window->isVisible() && status()->isVisible());
        QVERIFY(answering(QMessageBox::DestructiveRole, [this] { m_window->close(); }));
        QVERIFY(!m_window->isVisible());
        m_window.reset();
        QVERIFY(files("exported").size() < 400);
    }

private:
    QWidget *dialog() const { return find<QWidget>(*m_window, "exportDialog"); }
    QWidget *status() const { return find<QWidget>(*m_window, "exportStatus"); }
    QString example() const { return find<QLabel>(*dialog(), "example")->text(); }
    QStringList files(const QString &folder) const { return QDir(path(folder)).entryList(QDir::Files | QDir::Hidden); }
    static QComboBox *box(const QWidget &parent, const QString &name) { return find<QComboBox>(parent, name); }

    QWidget *openDialog()
    {
        press(Qt::CTRL | Qt::Key_E);
        return dialog();
    }

    bool finish() const
    {
        return status()->isVisible() && eventually([this] { return !status()->isVisible(); });
    }

    void type(const QString &field, const QString &text)
    {
        auto *line = find<QLineEdit>(*dialog(), field);
        line->selectAll();
        QTest::keyClicks(line, text);
    }

    // With the arrow keys.
    void pick(const QString &name, const QString &key)
    {
        QComboBox *list = box(*dialog(), name);
        for (int tries = 0; tries < 20 && list->currentData() != key; ++tries)
            QTest::keyClick(list, list->findData(key) > list->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        QCOMPARE(list->currentData().toString(), key);
    }

    void selectMany(int count)
    {
        std::vector<Photo> photos;
        for (int index = 0; index < count; ++index) {
            photos.push_back({path(QString("%1.dng").arg(index))});
            QVERIFY(QFile::link(photo(), photos.back().path));
        }
        app().selection.set(photos);
    }

    QStringList column(int number)
    {
        app().actions[Command::ShowExports]->trigger();
        const QAbstractItemModel *model = find<QTreeView>(*m_window, "exportList/")->model();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row)
            texts += model->index(row, number).data().toString();
        return texts;
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
