#include "pipeline/sidecar/record.h"
#include "tests/app/cli_process.h"
#include "tests/app/grey_photos.h"
#include "tests/support/held_lock.h"
#include "tests/support/private_home.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

class LockTest : public QObject {
    Q_OBJECT

    PrivateHome m_home;
    WorkingFolder m_folder;

private slots:
    void editInALockedFolderIsAnError()
    {
        writeGreyRaw("a.dng", 0.1);
        {
            const HeldLock lock(m_folder.path());
            VERIFY_FAILS("edit a.dng --rating 3", 1, "a.dng.xmp: cannot save the edit: another program has locked");
            QCOMPARE(readRecord({m_folder.filePath("a.dng")}).annotations.rating, 0);
        }
        VERIFY_SUCCEEDS("edit a.dng --rating 3");
        QCOMPARE(readRecord({m_folder.filePath("a.dng")}).annotations.rating, 3);
    }
};

QTEST_GUILESS_MAIN(LockTest)
#include "lock_test.moc"
