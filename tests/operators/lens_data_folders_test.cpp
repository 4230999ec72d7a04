// Which copy of lensfun's data is loaded.

#include "pipeline/operators/lens/data_folders.h"
#include "pipeline/operators/lens/database.h"
#include "tests/support/plain_files.h"

#include <QTemporaryDir>
#include <QTest>

#include <lensfun/lensfun.h>

using namespace calotype;
using namespace calotype::test;

class LensDataFoldersTest : public QObject {
    Q_OBJECT

    // With one lens, or with none if it has no name.
    QString writeCopy(const QString &name, const QByteArray &timestamp, const QByteArray &lens) const
    {
        const QString folder = m_folder.filePath(name);
        QDir().mkpath(folder);
        putBytes(folder + "/timestamp.txt", timestamp + '\n');
        if (!lens.isEmpty())
            putBytes(folder + "/lenses.xml",
                     R"(<lensdatabase version="1"><lens><maker>Test</maker><model>)" + lens +
                         " 50mm f/2</model><mount>M42</mount><cropfactor>1</cropfactor></lens></lensdatabase>");
        return folder;
    }

    static QStringList lensesFrom(const QStringList &folders)
    {
        lfDatabase database;
        lens::loadNewestData(database, folders);
        QStringList names;
        for (const lfLens *const *lens = database.GetLenses(); *lens; ++lens)
            names += QString::fromUtf8((*lens)->Model).section(' ', 0, 0);
        names.sort();
        return names;
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.path())); }

    // Lensfun 0.3.2 knows neither.
    static void theLensesOfDebian12AreKnown()
    {
        if (std::ranges::none_of(lens::dataFolders(), [](const QString &folder) {
                return QFile::exists(folder + "/timestamp.txt") &&
                       bytesIn(folder + "/timestamp.txt").trimmed().toLongLong() >= 1645386247;
            }))
            QSKIP("There is no recent lens data, as ./run has said");
        QVERIFY(!lens::lensNames("Nikkor Z 24-70mm f/4").isEmpty());
        QVERIFY(!lens::lensNames("Canon RF 24-105mm").isEmpty());
        QVERIFY(lens::lensNames().size() > 950);
    }

    void theNewestCopyThatHasLensesIsLoaded()
    {
        const QString old = writeCopy("old", "999", "Old");
        const QString recent = writeCopy("recent", "1000", "Recent");
        const QString empty = writeCopy("empty", "2000", "");
        QCOMPARE(lensesFrom({old, recent}), QStringList{"Recent"});
        QCOMPARE(lensesFrom({recent, old}), QStringList{"Recent"});
        QCOMPARE(lensesFrom({m_folder.filePath("absent"), empty, old}), QStringList{"Old"});
    }

    void updatesAndTheUsersOwnProfilesAreUsed()
    {
        writeCopy("lensfun/updates/version_1", "9000000000", "Updated");
        writeCopy("lensfun", "", "Own");
        QCOMPARE(lensesFrom(lens::dataFolders()), (QStringList{"Own", "Updated"}));
    }
};

QTEST_GUILESS_MAIN(LensDataFoldersTest)
#include "lens_data_folders_test.moc"
