#include "pipeline/core/trash.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"
#include "tests/support/refusal.h"

#include <QDateTime>
#include <QTest>

#include <filesystem>

#include <unistd.h>

using namespace calotype;
using namespace calotype::test;

namespace {

QByteArray entryOf(const QString &trash, const QString &name, int line = 1)
{
    return bytesIn(trash + "/info/" + name + ".trashinfo").split('\n').value(line);
}

} // namespace

class TrashTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        m_folder.emplace();
        m_top = QFileInfo(m_folder->path()).canonicalFilePath();
        m_trash = qEnvironmentVariable("XDG_DATA_HOME") + "/Trash";
    }

    void theEntrySaysWhereAndWhen()
    {
        const QString name = QString::fromUtf8("50%25 é#\n.NEF");
        const QDateTime before = QDateTime::currentDateTime().addSecs(-1);
        moveToTrash(made("a b/" + name));
        QVERIFY(!QFile::exists(m_top + "/a b/" + name));
        QCOMPARE(bytesIn(m_trash + "/files/" + name), "photo");
        QCOMPARE(entryOf(m_trash, name, 0), "[Trash Info]");
        QVERIFY(entryOf(m_trash, name).startsWith("Path=/"));
        QVERIFY(entryOf(m_trash, name).endsWith("/a%20b/50%2525%20%C3%A9%23%0A.NEF"));
        const QDateTime date = QDateTime::fromString(QString::fromLatin1(entryOf(m_trash, name, 2)),
                                                     "'DeletionDate='yyyy-MM-dd'T'HH:mm:ss");
        QVERIFY(date >= before && date <= QDateTime::currentDateTime());
        QCOMPARE(std::filesystem::status(m_trash.toStdString()).permissions(), std::filesystem::perms::owner_all);
    }

    void nothingInItIsReplaced()
    {
        putBytes(m_trash + "/info/a.NEF.trashinfo", "being trashed");
        putBytes(m_trash + "/files/a.2.NEF", "without an entry");
        moveToTrash(made("a.NEF"));
        QCOMPARE(bytesIn(m_trash + "/info/a.NEF.trashinfo"), "being trashed");
        QCOMPARE(bytesIn(m_trash + "/files/a.2.NEF"), "without an entry");
        QCOMPARE(bytesIn(m_trash + "/files/a.3.NEF"), "photo");
        QCOMPARE(QDir(m_trash + "/info").entryList(QDir::Files).join(' '), "a.3.NEF.trashinfo a.NEF.trashinfo");
    }

    void theLongestNameFits()
    {
        const QString name = QString::fromUtf8("写").repeated(83) + ".NEF";
        moveToTrash(made(name));
        moveToTrash(made(name));
        const QStringList files = QDir(m_trash + "/files").entryList(QDir::Files);
        QCOMPARE(files.size(), 2);
        for (const QString &file : files)
            QCOMPARE(QByteArray::fromPercentEncoding(entryOf(m_trash, file)), "Path=" + (m_top + '/' + name).toUtf8());
    }

    void aLinkGoesAndItsTargetStays()
    {
        QVERIFY(QFile::link(made("real.NEF"), m_top + "/link.NEF"));
        moveToTrash(m_top + "/link.NEF");
        QVERIFY(QFileInfo(m_trash + "/files/link.NEF").isSymLink() && QFile::exists(m_top + "/real.NEF"));
    }

    void aFileIsRestoredButReplacesNone()
    {
        const QString path = made("a.NEF");
        const QString trashed = moveToTrash(path);
        putBytes(path, "another");
        QVERIFY(!refusal(Error::Kind::Failure, [&] { restoreFromTrash(trashed, path); }).isEmpty());
        QCOMPARE(bytesIn(path), "another");
        QVERIFY(QFile::remove(path));
        restoreFromTrash(trashed, path);
        QCOMPARE(bytesIn(path), "photo");
        QCOMPARE(QDir(m_trash + "/info").entryList(QDir::Files), QStringList());
    }

    void aFailureLeavesNoEntry()
    {
        QVERIFY(!refusal(Error::Kind::Failure, [this] { moveToTrash(m_top + "/gone.NEF"); }).isEmpty());
        QCOMPARE(QDir(m_trash + "/info").entryList(QDir::Files), QStringList());
    }

    void anotherVolumeHasItsOwn()
    {
        const QString user = QString::number(::getuid());
        const QString own = m_top + "/.Trash-" + user;
        moveToTrashOfVolume(made("DCIM/a 1.NEF"), m_top);
        QCOMPARE(entryOf(own, "a 1.NEF"), "Path=DCIM/a%201.NEF");

        // One for all users counts only if it is sticky, and no link.
        using enum std::filesystem::perms;
        const QString common = m_top + "/.Trash";
        QVERIFY(QDir().mkdir(common));
        moveToTrashOfVolume(made("b.NEF"), m_top);
        std::filesystem::permissions(common.toStdString(), all | sticky_bit);
        moveToTrashOfVolume(made("c.NEF"), m_top);
        QCOMPARE(entryOf(common + '/' + user, "c.NEF"), "Path=c.NEF");
        QVERIFY(QDir().rename(common, m_top + "/other") && QFile::link("other", common));
        moveToTrashOfVolume(made("d.NEF"), m_top);
        QCOMPARE(QDir(own + "/files").entryList(QDir::Files).join(','), "a 1.NEF,b.NEF,d.NEF");

        QVERIFY(QDir(own).removeRecursively() && QFile::link("other", own));
        QVERIFY(
            refusal(Error::Kind::Failure, [this] { moveToTrashOfVolume(made("e.NEF"), m_top); }).contains("no trash"));
        QVERIFY(QFile::exists(m_top + "/e.NEF"));
    }

private:
    QString made(const QString &name) const
    {
        putBytes(m_top + '/' + name, "photo");
        return m_top + '/' + name;
    }

    std::optional<PrivateHome> m_home;
    std::optional<QTemporaryDir> m_folder;
    QString m_top;
    QString m_trash;
};

QTEST_GUILESS_MAIN(TrashTest)
#include "trash_test.moc"
