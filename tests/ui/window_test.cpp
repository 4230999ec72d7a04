#include "pipeline/engine/exporter.h"
#include "pipeline/sidecar/record.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/support/edits.h"
#include "tests/support/plain_files.h"
#include "tests/ui/questions.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QTextDocumentFragment>
#include <QWindow>

using namespace calotype;
using namespace calotype::test;

class WindowTest : public QObject, WindowFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        writeRaw(photo());
        start(m_engine);
    }

    void cleanup() { m_window.reset(); }

    void editAndRestart()
    {
        const QByteArray original = bytesIn(photo());
        QVERIFY(open(photo()) && settle());
        const QImage unedited = picture();
        QVERIFY(app().sidecars.flush());
        QCOMPARE(files(), QStringList{"photo.dng"});

        drag(exposure(), exposure()->handle().toPoint(), {40, 0});
        QCOMPARE(history().cursor(), 1);
        QVERIFY(settle());
        QVERIFY(qGray(picture().pixel(300, 200)) > qGray(unedited.pixel(300, 200)) + 10);
        typeInto(exposure(), "0.7");
        QCOMPARE(steps()->currentItem()->text(), "Light: Exposure 0.70 EV");
        typeInto(exposure(), "-2");

        press(QKeySequence::Undo);
        press(QKeySequence::Undo);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(exposure()->valueText(), "0.70 EV");
        QCOMPARE(steps()->item(4)->foreground().color(), theme::faint);
        clickStep(0);
        QVERIFY(settle());
        QCOMPARE(picture(), unedited);
        clickStep(3);
        const auto compress = [this] {
            for (QAbstractButton *button : m_window->findChildren<QAbstractButton *>())
                if (button->accessibleName().startsWith("Compress history"))
                    QTest::mouseClick(button, Qt::LeftButton);
        };
        QVERIFY(answering(QMessageBox::RejectRole, compress));
        QCOMPARE(steps()->count(), 5);
        QVERIFY(answering(QMessageBox::DestructiveRole, compress));
        QCOMPARE(steps()->count(), 2);
        EVENTUALLY(stored(photo()) == history());

        QVERIFY(settle());
        const QImage edited = picture();
        const History before = history();
        start(m_engine);
        QVERIFY(open(photo()) && settle());
        QVERIFY(history() == before);
        QCOMPARE(picture(), edited);
        QVERIFY(bytesIn(photo()) == original);
    }

    void fittedViewIsTheExportOfThatSize()
    {
        QVERIFY(open(photo()) && settle());
        const QImage shown = picture();
        QVERIFY(shown.width() < 1200);
        const Bitmap exported = Exporter(m_engine).render(m_window->document().source(), history().edit(),
                                                          {.format = "png", .longEdge = shown.width()});
        QCOMPARE(shown.convertToFormat(QImage::Format_RGB888),
                 QImage(exported.row<uchar>(0), exported.size().width(), exported.size().height(),
                        qsizetype(exported.rowBytes()), QImage::Format_RGB888));
    }

    void longDragIsSavedAsItGoes()
    {
        QVERIFY(open(photo()));
        const QPoint grip = exposure()->handle().toPoint();
        QTest::mousePress(exposure(), Qt::LeftButton, {}, grip);
        for (int move = 0; move < patience / 20 && !stored(photo()); ++move) {
            moveTo(exposure(), grip + QPoint(5 + move % 50, 0));
            QTest::qWait(20);
        }
        QVERIFY(stored(photo()));
        QTest::mouseRelease(exposure(), Qt::LeftButton);
    }

    void eachEditReachesItsOwnSidecar()
    {
        writeRaw(path("other.dng"), {64, 48});
        QVERIFY(open(photo()));
        m_window->open(photo());
        m_window->open(path("other.dng"));
        typeInto(exposure(), "1");
        const History first = history();
        QVERIFY(waitFor(path("other.dng")));
        QCOMPARE(history().cursor(), 0);
        typeInto(exposure(), "2");
        const History second = history();
        QVERIFY(open(path("other.dng")));
        QVERIFY(history() == second);

        typeInto(exposure(), "3", Qt::Key_Shift);
        QVERIFY(m_window->close());
        QVERIFY(stored(photo()) == first);
        QCOMPARE(test::described(stored(path("other.dng")).value(), 1), "Light: Exposure 3.00 EV");
    }

    void valueBeingTypedStaysWithItsPhoto()
    {
        writeRaw(path("other.dng"), {64, 48});
        QVERIFY(open(photo()));
        typeInto(exposure(), "1", Qt::Key_Shift);
        QVERIFY(open(path("other.dng")));
        QCOMPARE(history().cursor(), 0);
        typeInto(exposure(), "2", Qt::Key_Shift);
        press(Qt::CTRL | Qt::Key_W);
        QVERIFY(m_window->close());
        QCOMPARE(test::described(stored(photo()).value(), 0), "Light: Exposure 1.00 EV");
        QCOMPARE(test::described(stored(path("other.dng")).value(), 0), "Light: Exposure 2.00 EV");
    }

    void editFromANewerVersionWarnsWhileItHolds()
    {
        writeSidecar(sidecarPath(photo()), historyOf({{.instance = {"future"}, .enabled = true}}));
        QVERIFY(open(photo()) && settle());
        QVERIFY(notice(Topic::Warnings).contains("future"));
        press(QKeySequence::Undo);
        QTRY_COMPARE_WITH_TIMEOUT(notice(Topic::Warnings), "", patience);
    }

    void aPhotosNoticesComeAndGoWithIt()
    {
        writeDng(path("odd.dng"), {96, 64}, [](int, int) { return Vector3{0.2, 0.2, 0.2}; },
                 {.opcodeList2 = opcodeList({QByteArray::fromHex("00000063 01030000 00000000 00000000")})});
        QVERIFY(open(path("odd.dng")));
        QVERIFY(notice(Topic::Photo).startsWith("odd.dng: ") && notice(Topic::Photo).contains("opcode 99"));
        QVERIFY(open(photo()));
        QCOMPARE(notice(Topic::Photo), "");
    }

    void badFilesGetOneLineAndLeaveThePhoto()
    {
        putBytes(path("empty.dng"), {});
        putBytes(path("cut.dng"), bytesIn(photo()).left(50'000));
        putBytes(path("<b>notes.jpg"), "Not a picture at all.");
        QVERIFY(open(photo()));
        for (const char *name : {"missing.dng", "empty.dng", "cut.dng", "<b>notes.jpg"}) {
            m_window->open(path(QString::fromUtf8(name)));
            QTRY_VERIFY2_WITH_TIMEOUT(notice(Topic::Opening).contains(QString::fromUtf8(name)), name, patience);
            QVERIFY(!notice(Topic::Opening).contains('\n'));
            QCOMPARE(m_window->document().source()->path, photo());
        }
    }

    void droppedPhotoOpens()
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(photo())});
        // Each is deprecated or missing in the other's Qt.
        const std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint> at(99, 99);
        QDragEnterEvent enter(at, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop(at, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(waitFor(photo()));
    }

    void anyNameOpensAndStaysText()
    {
        const QString name = QString::fromUtf8("-é 写真 📷 <i>marked &amp; %1 [*] 'x' \"y\"");
        const QString file = path(name + '/' + name + ".DNG");
        putBytes(file, bytesIn(photo()));
        updateRecord({file}, [name](Record &record) {
            record.annotations = {.title = name, .keywords = {name}, .copyright = name};
            record.snapshots = {{name, {}}};
        });
        QVERIFY(open(file));
        app().actions[Command::ShowInfo]->trigger();
        typeInto(exposure(), "0.7");
        EVENTUALLY(stored(file).has_value());
        QVERIFY(m_window->windowHandle()->title().startsWith(name));

        int places = 0;
        const auto check = [&](const QString &text, bool isMarkup) {
            if (!text.contains("marked"))
                return;
            ++places;
            const QString shown = isMarkup ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
            QVERIFY2(shown.contains(name), qPrintable(shown));
        };
        const auto checkTip = [&](const QString &tip) { check(tip, Qt::mightBeRichText(tip)); };
        for (const QWidget *widget : m_window->findChildren<QWidget *>()) {
            checkTip(widget->toolTip());
            if (const auto *label = qobject_cast<const QLabel *>(widget); label && !label->text().contains(u'…'))
                check(label->text(), label->textFormat() != Qt::PlainText);
            if (const auto *view = qobject_cast<const QListView *>(widget); view && view->model())
                for (int row = 0; row < view->model()->rowCount(); ++row)
                    checkTip(view->model()->index(row, 0).data(Qt::ToolTipRole).toString());
        }
        QVERIFY(places >= 4);
    }

    void missingDeviceIsReported()
    {
        Engine absent({.device = "99"});
        start(absent);
        const bool wasReported =
            open(photo()) && eventually([this] { return notice(Topic::Rendering).contains("99"); });
        const bool cameToRest = settle();
        m_window.reset();
        QVERIFY(wasReported && cameToRest);
    }

private:
    QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }
    static std::optional<History> stored(const QString &file) { return readSidecar(sidecarPath(file)); }
    Slider *exposure() const { return find<Slider>(*m_window, "exposure/ev"); }
    QListWidget *steps() const { return find<QListWidget>(*m_window, "steps"); }

    void clickStep(int row)
    {
        QTest::mouseClick(steps()->viewport(), Qt::LeftButton, {},
                          steps()->visualItemRect(steps()->item(row)).center());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
