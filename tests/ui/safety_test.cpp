#include "pipeline/library/document.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/undo_stack.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/support/plain_files.h"
#include "tests/ui/questions.h"
#include "tests/ui/window_fixture.h"

#include <QAction>
#include <QStandardPaths>

using namespace calotype;
using namespace calotype::test;

// That no edit is lost, whatever happens to its sidecar while the window has it open.
class SafetyTest : public QObject, WindowFixture {
    Q_OBJECT

private slots:
    void init()
    {
        m_window.reset();
        QFile::remove(unsavedFolder());
        m_folder.emplace();
        writeRaw(photo(), {96, 64});
        start(m_engine);
    }

    void readOnlySidecarWarnsAndEditsComeBack()
    {
        putBytes(sidecar(), {});
        QFile::setPermissions(sidecar(), QFile::ReadOwner);
        QVERIFY(open(photo()));
        expose(1);
        const History edited = history();
        QTRY_VERIFY_WITH_TIMEOUT(notice(Topic::Sidecar).contains("read-only"), patience);
        QVERIFY(m_window->close());

        restart(m_engine);
        QVERIFY(open(photo()));
        QVERIFY(history() == edited);
        QTRY_VERIFY_WITH_TIMEOUT(notice(Topic::Sidecar).contains("photo.dng.xmp"), patience);
        QFile::setPermissions(sidecar(), QFile::ReadOwner | QFile::WriteOwner);
        QTRY_COMPARE_WITH_TIMEOUT(notice(Topic::Sidecar), "", patience);
        QVERIFY(readSidecar(sidecar()) == edited);
    }

    void editsThatFitNowhereAreHeldAndQuittingAsks()
    {
        QVERIFY(open(photo()));
        QDir(unsavedFolder()).removeRecursively();
        putBytes(unsavedFolder(), {});
        QVERIFY(QDir().mkdir(sidecar()));
        expose(1);
        const History edited = history();
        QTRY_VERIFY_WITH_TIMEOUT(notice(Topic::Sidecar).startsWith("Edits are not saved"), patience);

        QVERIFY(answering(QMessageBox::RejectRole, [this] { m_window->close(); }));
        QVERIFY(m_window->isVisible());

        QVERIFY(QDir().rmdir(sidecar()));
        QTRY_COMPARE_WITH_TIMEOUT(notice(Topic::Sidecar), "", patience);
        QVERIFY(readSidecar(sidecar()) == edited);
    }

    void damagedSidecarIsReportedAndKept()
    {
        const QByteArray damaged = "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RD";
        putBytes(sidecar(), damaged);
        QVERIFY(open(photo()));
        QTRY_VERIFY_WITH_TIMEOUT(notice(Topic::Sidecar).contains("photo.dng.xmp"), patience);
        expose(1);
        const History edited = history();
        QVERIFY(m_window->close());
        QCOMPARE(bytesIn(sidecar()), damaged);

        restart(m_engine);
        QVERIFY(open(photo()));
        QVERIFY(history() == edited);
        QVERIFY(QFile::remove(sidecar()));
        QTRY_VERIFY_WITH_TIMEOUT(readSidecar(sidecar()) == edited, patience);
    }

    void anotherProgramsStepsAreShownAndKept()
    {
        QVERIFY(open(photo()));
        expose(1);
        QVERIFY(app().sidecars.flush());
        setElsewhere("sharpen", "amount", 0.9);
        QTRY_COMPARE_WITH_TIMEOUT(valueOf("sharpen", "amount"), 0.9, patience);

        // Both at once, and in one operator.
        expose(2);
        setElsewhere("exposure", "contrast", 0.25);
        QVERIFY(app().sidecars.flush());
        QCOMPARE(valueOf("exposure", "ev"), 2.0);
        QCOMPARE(valueOf("exposure", "contrast"), 0.25);
        QVERIFY(readSidecar(sidecar()) == history());
    }

    void sidecarThatIsReplacedGetsTheEditBack()
    {
        QVERIFY(open(photo()));
        expose(1);
        const History edited = history();
        QVERIFY(app().sidecars.flush());
        putBytes(sidecar(), "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description "
                            "xmlns:xmp='http://ns.adobe.com/xap/1.0/' xmp:Rating='4'/></rdf:RDF>");
        QTRY_VERIFY_WITH_TIMEOUT(readSidecar(sidecar()) == edited, patience);
        QVERIFY(history() == edited);
        QCOMPARE(readRecord({photo()}).annotations.rating, 4);
    }

    void starsOnASpoiltSidecarKeepTheEdit_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("emptied") << QByteArray();
        QTest::newRow("damaged") << QByteArray("<x:xmpmeta");
    }

    void starsOnASpoiltSidecarKeepTheEdit()
    {
        QFETCH(const QByteArray, bytes);
        QVERIFY(open(photo()));
        expose(1);
        const History edited = history();
        QVERIFY(app().sidecars.flush());
        putBytes(sidecar(), bytes);
        app().sidecars.change({photo()}, [](Record &record) { record.annotations.rating = 2; });
        QVERIFY(app().sidecars.flush());
        QVERIFY(history() == edited);
        const Record saved = bytes.isEmpty() ? readRecord({photo()}) : unsavedRecord({photo()}).value_or(Record());
        QVERIFY(saved == (Record{edited, {}, {.rating = 2}}));
    }

    void captureIgnoresWhatComesAfter()
    {
        const auto rate = [this](int stars) {
            app().sidecars.change({photo()}, [stars](Record &record) { record.annotations.rating += stars; });
        };
        int captured = 0;
        rate(1);
        rate(1);
        app().sidecars.capture({photo()},
                               [&](const Record &record, const QString &) { captured = record.annotations.rating; });
        rate(2);
        QTRY_COMPARE_WITH_TIMEOUT(captured, 2, patience);
        QVERIFY(app().sidecars.flush());
        QCOMPARE(readRecord({photo()}).annotations.rating, 4);
    }

    void undoTakesStepsAndCommandsNewestFirst()
    {
        QVERIFY(open(photo()));
        int commands = 1;
        expose(1);
        UndoStack::Transaction(app().undoStack, "Count").commit({[&] { --commands; }, [&] { ++commands; }});
        expose(2);
        const auto stateAfter = [&](const QKeySequence &keys) {
            press(keys);
            return QPoint(history().cursor(), commands);
        };
        for (const QPoint state : {QPoint(1, 1), QPoint(1, 0), QPoint(0, 0)})
            QCOMPARE(stateAfter(Qt::CTRL | Qt::Key_Z), state);
        for (const QPoint state : {QPoint(1, 0), QPoint(1, 1), QPoint(2, 1)})
            QCOMPARE(stateAfter(Qt::CTRL | Qt::Key_Y), state);
    }

    void transactionOwnsItsStepsAndNoOthers()
    {
        QVERIFY(open(photo()));
        expose(1);
        {
            UndoStack::Transaction transaction(app().undoStack, "Two steps");
            expose(2);
            expose(3);
            transaction.commit({[this] { app().document.moveTo(1); }, [this] { app().document.moveTo(3); }});
        }
        {
            const UndoStack::Transaction uncommitted(app().undoStack, "Nothing");
            expose(4);
        }
        for (const int cursor : {3, 1, 0}) {
            press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(history().cursor(), cursor);
        }
        for (const int cursor : {1, 3, 4}) {
            press(Qt::CTRL | Qt::Key_Y);
            QCOMPARE(history().cursor(), cursor);
        }
    }

    void stepIsNotTakenForAPartOfTheNextCommand()
    {
        QVERIFY(open(photo()));
        const auto trigger = [this](Command command) { app().actions[command]->trigger(); };
        trigger(Command::Stars1);
        expose(1);
        trigger(Command::Stars2);
        trigger(Command::Undo);
        trigger(Command::Undo);
        QVERIFY(app().sidecars.flush());
        QCOMPARE(history().cursor(), 0);
        QCOMPARE(readRecord({photo()}).annotations.rating, 1);
    }

private:
    static QString unsavedFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved";
    }
    QString sidecar() const { return sidecarPath(photo()); }
    void expose(double ev) const { app().document.setValue({"exposure"}, "ev", ev); }

    double valueOf(const QString &id, const QString &key) const
    {
        return std::get<double>(app().document.settings({id}).values.at(key));
    }

    void setElsewhere(const QString &id, const QString &key, double value) const
    {
        updateRecord({photo()}, [&](Record &record) {
            History history = record.history.value();
            history.push(history.edit().changed({id}, key, value, *app().document.source()));
            record.history = history;
        });
    }
};

QTEST_MAIN(SafetyTest)
#include "safety_test.moc"
