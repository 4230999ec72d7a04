#include "pipeline/export/settings_file.h"
#include "tests/support/plain_files.h"
#include "tests/support/refusal.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

class SettingsFileTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreAsTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("value");
        for (const char *text : {"12\" print", "\"Best\" of 12\"", "Smith; Jones", "a,b ,  c", "clients\\new",
                                 "\\\\server\\share\\", "Take #2", "a=b", "@Invalid()", "50%20", "é 写"})
            QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(text);
        QTest::newRow("in quotes") << "\" a ; b\" # why" << " a ; b";
        QTest::newRow("a path in quotes") << "\"clients\\new\\\"" << "clients\\new\\";
        QTest::newRow("as saved") << "12\\\" a\\\\b" << "12\" a\\b";
    }

    void valuesAreAsTyped()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, value);
        const ExportSettings settings = read("folder=" + typed.toUtf8() + "\nmetadata=none\n");
        QCOMPARE(settings.value("folder"), value);
        QCOMPARE(settings.options().metadata, KeptMetadata::None);
    }

    void theLayoutIsFree()
    {
        const ExportSettings settings =
            read("\xef\xbb\xbf# Mine\r\n[general]\r\n\r\n  Size = 300 ; pixels\r\ndither=FALSE\r\nformat=\"PNG\"");
        const ExportOptions options = settings.options();
        QCOMPARE(options.longEdge, 300);
        QCOMPARE(options.format, "png");
        QVERIFY(!options.dithers);
        QCOMPARE(options.metadata, KeptMetadata::AllButLocation);
        QCOMPARE(read("metadata=all").options().metadata, KeptMetadata::All);
    }

    void anErrorGivesTheLine_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char *line : {"metadata none", "metdata=none", "metadata=nothing", "metadata=\"none", "[Web]",
                                 "size=2", "quality=0", "name={nmae}", "folder=out  # checked", "folder=out ;checked"})
            QTest::newRow(line) << QByteArray(line);
        QTest::newRow("Latin-1") << QByteArray("folder=caf\xe9s");
    }

    void anErrorGivesTheLine()
    {
        QFETCH(const QByteArray, line);
        const QString error = refusal(Error::Kind::Usage, [&] {
            const ExportSettings settings = read("[General]\nsize=1\n" + line + "\ndepth=8\n");
            settings.target();
            settings.options();
        });
        QVERIFY2(error.endsWith("(line 3)"), qPrintable(error));
    }

    void savedFilesKeepTheirMeaning()
    {
        for (const char *text : {"", "12\" print", "\"quoted\"", "a; b", "a ;b", "a, b", "a # b", "#1", " a ", "a=b",
                                 "clients\\new\\", "\\\\server\\\\", "@home", "@@", "a\tb", "é 写 𝄞"}) {
            ExportSettings settings;
            settings.set("folder", QString::fromUtf8(text));
            settings.set("metadata", "all");
            writeSettingsFile(m_path, settings);
            QVERIFY2(readSettingsFile(m_path) == settings, text);

            // As earlier versions saved them.
            const QString old = m_folder.filePath(QString::number(qHash(settings.value("folder"))));
            QSettings store(old, QSettings::IniFormat);
            for (const QString &key : QStringList{"depth", "dither", "existing", "folder", "format", "metadata", "name",
                                                  "profile", "quality", "sharpen", "size"})
                store.setValue(key, settings.value(key));
            store.sync();
            QVERIFY2(readSettingsFile(old) == settings, text);
        }
    }

private:
    ExportSettings read(const QByteArray &bytes) const
    {
        putBytes(m_path, bytes);
        return readSettingsFile(m_path);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("mine.ini");
};

QTEST_GUILESS_MAIN(SettingsFileTest)
#include "settings_file_test.moc"
