#include "pipeline/metadata/capture_time.h"
#include "pipeline/metadata/keyword_completion.h"
#include "tests/support/plain_files.h"
#include "tests/support/tags.h"
#include "tests/ui/audit.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/browser/info_panel.h"
#include "ui/browser/shift_time_dialog.h"
#include "ui/browser/shooting_text.h"
#include "ui/browser/side_pane.h"
#include "ui/widgets/theme.h"

#include <QDateTimeEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

using namespace calotype;
using namespace calotype::test;

namespace {

QColor colourOfPhoto(int index)
{
    return QColor::fromHsv(40 * index, 200, 200).toRgb();
}

QDateTime at(const QString &time)
{
    return CaptureTime::parse("2024-03-31T" + time).value().exact();
}

} // namespace

// Captions, keywords and times in the window, and comparisons of many.
class DescribingTest : public QObject, ShootFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }

    // a.jpg to h.jpg. The first three were taken at one, two and three o'clock.
    void init()
    {
        m_folder.emplace();
        for (int index = 0; index < 8; ++index) {
            const QString file = path(QChar('a' + index) + QString(".jpg"));
            QImage image(600, 400, QImage::Format_RGB32);
            image.fill(colourOfPhoto(index));
            QVERIFY(image.save(file, "jpeg", 95));
            if (index < 3)
                addTags(file, {{"Exif.Photo.DateTimeOriginal", QString("2024:03:31 0%1:00:00").arg(index + 1)},
                               {"Exif.Photo.SubSecTimeOriginal", "25"}});
        }
        start(m_engine);
        QVERIFY(openFolder());
    }

    void cleanup() { m_window.reset(); }

    void captionAndCreatorGoOnMany()
    {
        auto *caption = find<QPlainTextEdit>(*m_window, "info/caption");
        typeInto(caption, "<b>x 5", Qt::Key_Shift);
        QTest::keyClick(caption, Qt::Key_Return, Qt::ShiftModifier);
        typeInto(caption, "more", Qt::Key_Shift);
        shoot().select({path("b.jpg")});
        QCOMPARE(caption->toPlainText(), "");
        QCOMPARE(stored("a.jpg").annotations, (Annotations{.caption = "<b>x 5\nmore"}));

        clickCell(0, Qt::ControlModifier);
        QCOMPARE(caption->placeholderText(), "Various");
        typeInto(field("creator"), "Me");
        typeInto(caption, "Both");
        QVERIFY(grid()->hasFocus());
        QCOMPARE(stored("b.jpg").annotations, (Annotations{.caption = "Both", .creator = "Me"}));
        app().actions[Command::Undo]->trigger();
        QCOMPARE(stored("a.jpg").annotations, (Annotations{.caption = "<b>x 5\nmore", .creator = "Me"}));
    }

    void aCaptionKeepsItsNoBreakSpaces()
    {
        auto *caption = find<QPlainTextEdit>(*m_window, "info/caption");
        const QString text = QString::fromUtf8("Quoi\u00a0?\nRien");
        caption->insertPlainText(text);
        typeInto(caption, "!");
        QCOMPARE(stored("a.jpg").annotations.caption, text + '!');
        typeInto(field("creator"), "Me");
        QCOMPARE(caption->textCursor().position(), text.size() + 1);
    }

    static void anyLevelIsCompleted()
    {
        const QStringList known = withAllParents({"Places|France|Paris", "Places|USA|New York", "Parrot", "Sparrow"});
        QCOMPARE(completionsOf(" par", known), QStringList({"Parrot", "Places|France|Paris"}));
        QCOMPARE(completionsOf("fr", known), QStringList({"Places|France", "Places|France|Paris"}));
        QCOMPARE(completionsOf("yo", known), QStringList("Places|USA|New York"));
        QCOMPARE(completionsOf("France > ", known), QStringList("Places|France|Paris"));
        QCOMPARE(completionsOf("usa>p", known), QStringList());
    }

    void keywordsAreOffered()
    {
        QLineEdit *keywords = field("keywords");
        typeInto(keywords, "Places>France|Paris");
        clickCell(1);
        typeInto(keywords, "fog, fr", Qt::Key_Shift);
        QVERIFY(QApplication::activePopupWidget());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget(), key);
        QCOMPARE(keywords->text(), "fog, Places > France > Paris");
        // What is new stays as it is typed.
        typeInto(keywords, ", Par", Qt::Key_Shift);
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(stored("b.jpg").annotations.keywords, QStringList({"fog", "Places|France|Paris", "Par"}));

        find<InfoPanel>(*m_window)->setKeywordSource([] { return QStringList("Birds|Wren"); });
        clickCell(0, Qt::ControlModifier);
        QCOMPARE(keywords->text(), "Places > France > Paris");
        keywords->selectAll();
        typeInto(keywords, "wr", Qt::Key_Tab);
        QTest::keyClick(keywords, Qt::Key_Return);
        QCOMPARE(stored("b.jpg").annotations.keywords, QStringList({"fog", "Par", "Birds|Wren"}));
    }

    void shiftsAddUpAndAreUndone()
    {
        const QByteArray original = bytesIn(path("a.jpg"));
        choose("order", int(Order::CaptureTime));
        clickCell(3, Qt::ControlModifier);
        clickCell(1, Qt::ControlModifier);
        QDialog *dialog = openDialog();
        for (const char *wrong : {"90", "+00:00", "+9999999d"}) {
            find<QLineEdit>(*dialog, "shift")->selectAll();
            typeInto(find<QLineEdit>(*dialog, "shift"), QString::fromUtf8(wrong));
            QVERIFY(dialog->isVisible() && !find<QPushButton>(*dialog, "apply")->isEnabled());
        }
        find<QLineEdit>(*dialog, "shift")->selectAll();
        typeInto(find<QLineEdit>(*dialog, "shift"), "+1:30", Qt::Key_Shift);
        QCOMPARE(find<QDateTimeEdit>(*dialog)->dateTime(), at("03:30:00"));
        const QLineEdit *time = find<QLineEdit>(*find<QDateTimeEdit>(*dialog));
        QVERIFY(time->text().endsWith("03:30:00") &&
                time->width() > time->fontMetrics().horizontalAdvance(time->text()));
        QVERIFY(says(*dialog, timeText(at("01:00:00"))) && says(*dialog, timeText(at("02:30:00"))));
        QCOMPARE(audit(*dialog).faults, QStringList());
        find<QPushButton>(*dialog, "apply")->click();
        QTRY_COMPARE_WITH_TIMEOUT(names().left(17), "a.jpg c.jpg b.jpg", patience);

        dialog = openDialog();
        find<QDateTimeEdit>(*dialog)->setTime({4, 30, 5});
        QCOMPARE(find<QLineEdit>(*dialog, "shift")->text(), "+01:00:05");
        find<QPushButton>(*dialog, "apply")->click();
        QCOMPARE(stored("a.jpg").annotations.taken, at("03:30:05.25"));
        QVERIFY(!stored("d.jpg").annotations.taken.isValid());

        app().actions[Command::Undo]->trigger();
        QCOMPARE(stored("b.jpg").annotations.taken, at("03:30:00.25"));
        app().actions[Command::Undo]->trigger();
        QCOMPARE(stored("a.jpg").annotations, Annotations());
        QTRY_COMPARE_WITH_TIMEOUT(names().left(17), "a.jpg b.jpg c.jpg", patience);
        QCOMPARE(bytesIn(path("a.jpg")), original);
    }

    void aScanIsGivenATime()
    {
        clickCell(4);
        QDialog *dialog = openDialog();
        find<QDateTimeEdit>(*dialog)->setDateTime(at("02:30:00").addYears(-60));
        find<QPushButton>(*dialog, "apply")->click();
        QCOMPARE(stored("e.jpg").annotations.taken, at("02:30:00").addYears(-60));
        EVENTUALLY(says(*find<InfoPanel>(*m_window), timeText(at("02:30:00").addYears(-60))));
    }

    void comparesSixAndDropsSome()
    {
        clickCell(6, Qt::ShiftModifier);
        press(Qt::Key_N);
        QList<SidePane *> panes = m_window->findChildren<SidePane *>();
        QCOMPARE(panes.size(), 6);
        QVERIFY(settle());
        QSet<int> rows;
        for (int index = 0; index < 6; ++index) {
            QVERIFY(isNear(middleOf(panes[index]->canvas().grab().toImage()), colourOfPhoto(index)));
            QVERIFY(panes[index]->parentWidget()->rect().contains(panes[index]->geometry()));
            rows += panes[index]->y();
        }
        QCOMPARE(rows.size(), 2);

        press(Qt::CTRL | Qt::Key_1);
        drag(&panes[4]->canvas(), {100, 100}, {40, 0});
        QCOMPARE(panes[4]->canvas().viewport().placement().size(), QSize(600, 400));
        for (const SidePane *pane : std::as_const(panes))
            QCOMPARE(pane->canvas().viewport().placement(), panes[4]->canvas().viewport().placement());
        press(Qt::Key_4);
        QCOMPARE(stored("e.jpg").annotations.rating, 4);
        press(Qt::Key_Right);
        QCOMPARE(compared(), "a.jpg b.jpg c.jpg d.jpg g.jpg f.jpg");

        const QSize size = panes[0]->size();
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Backspace);
        QCOMPARE(current(), "f.jpg");
        QTest::mouseClick(find<QToolButton>(*panes[1], "drop"), Qt::LeftButton);
        QCOMPARE(compared(), "a.jpg c.jpg d.jpg f.jpg");
        for (int times = 0; times < 3; ++times)
            QTest::keyClick(m_window->focusWidget(), Qt::Key_Backspace);
        QCOMPARE(compared(), "a.jpg c.jpg");
        QVERIFY(settle() && panes[0]->width() > size.width() && panes[0]->height() > size.height());
        press(Qt::Key_X);
        QCOMPARE(stored("c.jpg").annotations.rating, Annotations::rejected);
    }

private:
    QLineEdit *field(const QString &name) const { return find<QLineEdit>(*m_window, "info/" + name); }

    QDialog *openDialog() const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        app().actions[Command::ShiftTime]->trigger();
        return find<ShiftTimeDialog>(*m_window);
    }

    static bool says(const QWidget &widget, const QString &text)
    {
        return std::ranges::any_of(widget.findChildren<QLabel *>(),
                                   [&](const QLabel *label) { return label->isVisible() && label->text() == text; });
    }

    QString compared() const
    {
        QStringList shown;
        for (const SidePane *pane : m_window->findChildren<SidePane *>())
            if (pane->isVisible())
                shown += pane->photo().name();
        return shown.join(' ');
    }
};

QTEST_MAIN(DescribingTest)
#include "describing_test.moc"
