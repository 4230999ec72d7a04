#include "tests/support/rendering.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QToolButton>

using namespace calotype;
using namespace calotype::test;

class MergingTest : public QObject, ShootFixture {
    Q_OBJECT

    QWidget *status() const { return find<QWidget>(*m_window, "mergeStatus"); }
    QAction *action(Command command) const { return app().actions[command]; }

private slots:
    void initTestCase() { theme::apply(); }
    void cleanup() { m_window.reset(); }

    void init()
    {
        m_folder.emplace();
        for (const int frame : {1, 2})
            writeDng(path(QString("%1.dng").arg(frame)), {300, 200}, [frame](int x, int y) {
                const double level = frame * frame * (0.02 + 0.3 * noise(x / 20, y / 20));
                return Vector3{level, level, level};
            });
        start(m_engine);
        QVERIFY(openFolder());
        action(Command::SelectAll)->trigger();
    }

    void theResultIsSelected()
    {
        action(Command::MergeHdr)->trigger();
        QVERIFY(status()->isVisible() && !action(Command::MergeFocus)->isEnabled());
        EVENTUALLY(current() == "1-hdr.dng");
        QCOMPARE(shoot().selected().size(), 1U);
        QVERIFY(!status()->isVisible() && action(Command::MergeFocus)->isEnabled());
        QCOMPARE(notice(Topic::Merging), QString());
    }

    void aRefusalSaysWhy()
    {
        action(Command::MergeFocus)->trigger();
        EVENTUALLY(notice(Topic::Merging).contains("1.dng and 2.dng differ too much in exposure"));
        QVERIFY(!status()->isVisible());
    }

    void itCanBeCancelled()
    {
        action(Command::MergeHdr)->trigger();
        status()->findChild<QToolButton *>("cancel")->click();
        EVENTUALLY(!status()->isVisible());
        QCOMPARE(notice(Topic::Merging), QString());
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList({"1.dng", "2.dng"}));
    }
};

QTEST_MAIN(MergingTest)
#include "merging_test.moc"
