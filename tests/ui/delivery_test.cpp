#include "pipeline/export/saved_settings.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/selection.h"
#include "tests/support/pdf_files.h"
#include "tests/ui/audit.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/context/actions.h"
#include "ui/export/export_dialog.h"
#include "ui/export/print_dialog.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QtPrintSupport/QPrinter>

using namespace calotype;
using namespace calotype::test;

// The export's preview, printing, and editing in another program.
class DeliveryTest : public QObject, ShootFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        // No real print server is asked for its printers.
        qputenv("CUPS_SERVER", path("no-server").toLocal8Bit());
        writeRaw(photo(), {300, 200});
        start(m_engine);
        QVERIFY(open(photo()));
    }

    void cleanup() { m_window.reset(); }

    void thePreviewShowsWhatIsExported()
    {
        press(Qt::CTRL | Qt::Key_E);
        auto &dialog = *find<ExportDialog>(*m_window);
        pick(dialog, "format", "png");
        pick(dialog, "size", "box");
        find<QLineEdit>(dialog, "box")->setText("396x266");
        find<QCheckBox>(dialog, "enlarge")->setChecked(true);
        find<QLineEdit>(dialog, "border")->setText("3px");
        find<QLineEdit>(dialog, "borderColour")->setText("red");
        pick(dialog, "watermark", "text");
        find<QLineEdit>(dialog, "watermarkText")->setText("Jo");
        QCOMPARE(find<QLabel>(dialog, "pixels")->text(), QString::fromUtf8("396 × 266 pixels"));
        EVENTUALLY(!find<PreviewPane>(dialog)->picture().isNull());
        QCOMPARE(audit(dialog).faults, QStringList());
        const QImage preview = find<PreviewPane>(dialog)->picture();
        const ExportSettings chosen = dialog.settings();
        click(dialog, "start");
        EVENTUALLY(QFile::exists(path("exported/photo.png")));

        const QImage exported = imageOf(decode(path("exported/photo.png"))->pixels);
        QCOMPARE(preview.size(), exported.size());
        QCOMPARE(exported.pixelColor(1, 1), QColor(Qt::red));
        for (int y = 0; y < exported.height(); ++y)
            for (int x = 0; x < exported.width(); ++x)
                QVERIFY(isNear(preview.pixelColor(x, y), exported.pixelColor(x, y), 4));
        restart(m_engine);
        QVERIFY(open(photo()));
        press(Qt::CTRL | Qt::Key_E);
        QVERIFY(find<ExportDialog>(*m_window)->settings() == chosen);
    }

    void otherSettingsAreExportedToo()
    {
        press(Qt::CTRL | Qt::Key_E);
        auto &dialog = *find<ExportDialog>(*m_window);
        QMenu *menu = find<QPushButton>(dialog, "also")->menu();
        emit menu->aboutToShow();
        for (QAction *action : menu->actions())
            action->trigger();
        find<QLineEdit>(dialog, "folder")->setText("web");
        QVERIFY(find<QLabel>(dialog, "message")->text().contains("the same files"));
        QVERIFY(!find<QWidget>(dialog, "start")->isEnabled());
        find<QLineEdit>(dialog, "folder")->setText("exported");
        click(dialog, "start");
        app().actions[Command::ExportAgain]->trigger();
        EVENTUALLY(!find<QWidget>(*m_window, "exportStatus")->isVisible());
        for (const QString &folder : QStringList{"exported", "web", "print"})
            QCOMPARE(QDir(path(folder)).entryList(QDir::Files).size(), 2);
    }

    void aContactSheetIsShownAndPrinted()
    {
        PrintDialog &dialog = openPrint(13);
        pick(dialog, "gridBox", "3x4");
        QCOMPARE(find<QLabel>(dialog, "pageNumber")->text(), "Page 1 of 2");
        QCOMPARE(audit(dialog).faults, QStringList());
        click(dialog, "nextPage");
        const auto colourAt = [&](double x, double y) {
            const QImage &page = find<PreviewPane>(dialog)->picture();
            return page.pixelColor(int(x * page.width()), int(y * page.height()));
        };
        EVENTUALLY(colourAt(0.3, 0.15).saturation() > 50);
        QCOMPARE(colourAt(0.5, 0.15), QColor(Qt::white));

        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setOutputFileName(path("sheet.pdf"));
        printer->setPageSize(QPageSize(QPageSize::A5));
        dialog.printOn(printer);
        EVENTUALLY(!dialog.isVisible());
        const Pdf pdf = Pdf::read(path("sheet.pdf"));
        QVERIFY(pdf.pages == 2 && pdf.pictures.size() == 13 && pdf.hasText);
        QCOMPARE(pdf.paper, QSize(420, 595));
    }

    void aCancelledPrintLeavesNothing()
    {
        PrintDialog &dialog = openPrint(400);
        click(dialog, "pdf");
        chooseFile(dialog, path("all.pdf"));
        EVENTUALLY(find<QProgressBar>(dialog)->value() > 0);
        click(dialog, "cancel");
        EVENTUALLY(find<QWidget>(dialog, "pdf")->isEnabled());
        QCOMPARE(QDir(m_folder->path()).entryList({"all*"}), QStringList());

        openPrint(1);
        click(dialog, "pdf");
        chooseFile(dialog, path("one"));
        EVENTUALLY(!dialog.isVisible());
        QCOMPARE(Pdf::read(path("one.pdf")).pages, 1);
    }

    void aPhotoGoesToAnotherProgramAndComesBack()
    {
        const QString program = path("my editor");
        putBytes(program, "#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.part\" && mv \"$0.part\" \"$0.log\"\n");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        app().actions[Command::EditIn]->trigger();
        auto *question = find<QInputDialog>(*m_window);
        question->setTextValue('"' + program + "\" $HOME;x");
        question->accept();
        const QString edit = path("photo-edit.tif");
        EVENTUALLY(QFile::exists(program + ".log"));
        QCOMPARE(QString::fromUtf8(bytesIn(program + ".log")), "$HOME;x\n" + edit + '\n');
        EVENTUALLY(names() == "photo-edit.tif photo.dng");
        QVERIFY(open(edit));

        // The other program saves in place, and drops the metadata.
        const Bitmap black({30, 20}, 3, Sample::UInt8);
        black.forEachPixel([](auto *pixel) { std::fill_n(pixel, 3, 0); });
        encode(black, path("saved"), {.format = "tiff", .metadata = KeptMetadata::None});
        putBytes(edit, bytesIn(path("saved")));
        EVENTUALLY(app().document.isOpen() && app().document.source()->size() == QSize(30, 20));

        QVERIFY(QFile::remove(program + ".log"));
        app().actions[Command::EditIn]->trigger();
        EVENTUALLY(QFile::exists(program + ".log"));
        QVERIFY(bytesIn(program + ".log").endsWith("/photo-edit.tif\n"));
        shoot().setStacks(true);
        QCOMPARE(names(), "photo-edit.tif");
        QCOMPARE(shoot().shown().photosAt(0).size(), 2U);
    }

private:
    // With the arrow keys.
    static void pick(const QWidget &dialog, const QString &name, const QString &key)
    {
        auto *list = find<QComboBox>(dialog, name);
        for (int tries = 0; tries < 20 && list->currentData() != key; ++tries)
            QTest::keyClick(list, list->findData(key) > list->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        QCOMPARE(list->currentData().toString(), key);
    }

    PrintDialog &openPrint(int count)
    {
        app().selection.set(std::vector<Photo>(count, {photo()}));
        app().actions[Command::Print]->trigger();
        return *find<PrintDialog>(*m_window);
    }
};

QTEST_MAIN(DeliveryTest)
#include "delivery_test.moc"
