#include "tests/support/plain_files.h"
#include "ui/widgets/theme.h"
#include "ui/window/guide_window.h"

#include <QDirIterator>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

using namespace calotype;
using namespace calotype::test;

namespace {

struct Page {
    QStringList anchors;
    QList<QUrl> targets; // Of links and pictures.
};

Page pageIn(const QString &path)
{
    QTextDocument document;
    document.setMarkdown(QString::fromUtf8(bytesIn(path)));
    Page page;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0)
            page.anchors += anchorOf(block.text());
        for (const QTextLayout::FormatRange &range : block.textFormats())
            for (const QString &target : {range.format.anchorHref(), range.format.toImageFormat().name()})
                if (!target.isEmpty() && QUrl(target).isRelative())
                    page.targets += QUrl::fromLocalFile(path).resolved(QUrl(target));
    }
    return page;
}

// Builds and test data may lie in the checkout too.
QStringList markdownIn(const QDir &root)
{
    QStringList paths;
    for (const QFileInfo &entry : root.entryInfoList({"*.md"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot)) {
        if (entry.isFile())
            paths += entry.filePath();
        else if (!entry.fileName().startsWith("build") && entry.fileName() != "shared")
            for (QDirIterator file(entry.filePath(), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();)
                paths += file.next();
    }
    return paths;
}

// The links that lead nowhere, and the pages to which none leads from `start`.
QStringList faultsIn(const QDir &root, const QString &start)
{
    QMap<QString, Page> pages;
    for (const QString &path : markdownIn(root))
        pages[path] = pageIn(path);

    QStringList faults;
    QStringList reached{root.filePath(start)};
    for (qsizetype next = 0; next < reached.size(); ++next) {
        const QString from = reached[next];
        for (const QUrl &target : pages.value(from).targets) {
            const QString path = target.toLocalFile();
            const QString link = root.relativeFilePath(from) + " -> " + root.relativeFilePath(path);
            if (!QFileInfo::exists(path))
                faults += link;
            else if (target.hasFragment() && !pages.value(path).anchors.contains(target.fragment()))
                faults += link + '#' + target.fragment();
            if (pages.contains(path) && !reached.contains(path))
                reached += path;
        }
    }
    for (const QString &path : pages.keys())
        if (!reached.contains(path))
            faults += "unreachable: " + root.relativeFilePath(path);
    return faults;
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QWidget> m_editor;
    QTextBrowser *m_browser = nullptr;

    QString topLine() const { return m_browser->cursorForPosition({30, 8}).block().text(); }

    void click(const QString &name) const
    {
        for (QToolButton *button : m_editor->findChildren<QToolButton *>())
            if (button->accessibleName() == name)
                button->click();
    }

    // As from the keyboard, where Tab goes from link to link.
    void follow(const QString &link) const
    {
        for (int presses = 0; presses < 200 && m_browser->textCursor().charFormat().anchorHref() != link; ++presses)
            QTest::keyClick(m_browser, Qt::Key_Tab);
        QTest::keyClick(m_browser, Qt::Key_Return);
    }

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_editor = std::make_unique<QWidget>();
        GuideWindow::showFor(m_editor.get());
        m_browser = m_editor->findChild<QTextBrowser *>();
        QVERIFY(QTest::qWaitForWindowActive(m_browser->window()));
    }

    void cleanup() { m_editor.reset(); }

    void everyLinkOfTheProjectResolves()
    {
        QCOMPARE(faultsIn(QDir(CALOTYPE_SOURCE), "README.md").join('\n'), QString());
    }

    // So it also has no link that leaves docs/.
    void theEmbeddedManualIsWhole()
    {
        const QDir docs(CALOTYPE_SOURCE "/docs");
        for (const QString &path : markdownIn(docs))
            for (const QUrl &target : pageIn(path).targets)
                QVERIFY2(QFile::exists(":/docs/" + docs.relativeFilePath(target.toLocalFile())),
                         qPrintable(target.path()));
        QCOMPARE(faultsIn(docs, "guide/README.md").join('\n'), QString());
    }

    void brokenLinksAreFound()
    {
        const QTemporaryDir folder;
        putBytes(folder.filePath("README.md"), "[a](docs/a.md#black--white) [b](b.md) ![c](c.jpg) `[d](d.md)`");
        putBytes(folder.filePath("docs/a.md"), "# Black & `white`\n\n| A |\n|---|\n| [e](#grey) [f](../README.md) |\n");
        putBytes(folder.filePath("docs/alone.md"), "[a](a.md)");
        QCOMPARE(faultsIn(QDir(folder.path()), "README.md"),
                 QStringList({"README.md -> b.md", "README.md -> c.jpg", "docs/a.md -> docs/a.md#grey",
                              "unreachable: docs/alone.md"}));
    }

    void linksLeadToTheirHeadingsAndBack()
    {
        follow("exporting.md");
        QCOMPARE(m_browser->document()->begin().text(), "Exporting");
        follow("../reference/export.md#file-names");
        QCOMPARE(topLine(), "File names");

        QScrollBar *bar = m_browser->verticalScrollBar();
        const int place = bar->value() + 100;
        bar->setValue(place);
        click("Back");
        QCOMPARE(m_browser->document()->begin().text(), "Exporting");
        click("Forward");
        QCOMPARE(m_browser->source().fileName(), "export.md");
        QCOMPARE(bar->value(), place);

        m_browser->window()->close();
        GuideWindow::showFor(m_editor.get());
        QVERIFY(m_browser->isVisible());
        QCOMPARE(m_editor->findChildren<GuideWindow *>().size(), 1);
    }

    void barsInTablesAreNotEscaped()
    {
        m_browser->setSource(QUrl("qrc:/docs/reference/command-line.md"));
        QVERIFY(m_browser->toPlainText().contains("--existing fail|skip|rename|overwrite"));
    }

    void picturesFitTheWindow()
    {
        follow("editing.md");
        for (const int width : {700, 450}) {
            m_browser->window()->resize(width, 500);
            QTRY_VERIFY(m_browser->width() < width && m_browser->width() > width - 50);
            const QTextCursor picture = m_browser->document()->find(QChar(QChar::ObjectReplacementCharacter));
            QVERIFY(picture.charFormat().toImageFormat().width() > 0.7 * width);
            QTRY_COMPARE(m_browser->horizontalScrollBar()->maximum(), 0);
        }
    }
};

QTEST_MAIN(GuideTest)
#include "guide_test.moc"
