#include "pipeline/io/decoder.h"
#include "pipeline/library/batch_editor.h"
#include "pipeline/operators/spots/retoucher.h"
#include "tests/support/near.h"
#include "tests/ui/canvas_fixture.h"
#include "tests/ui/questions.h"
#include "ui/context/actions.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QPainter>
#include <QTabBar>

using namespace calotype;
using namespace calotype::test;

// The photo is grey, with a blue band on the right, a black post, and a speck of dust.
class RemoveTest : public QObject, CanvasFixture {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        QImage image(900, 600, QImage::Format_RGB32);
        image.fill(QColor(grey, grey, grey));
        QPainter painter(&image);
        painter.fillRect(720, 0, 180, 600, QColor(40, 80, 200));
        painter.fillRect(266, 180, 8, 120, Qt::black);
        QRadialGradient speck(450, 480, 10);
        speck.setStops({{0, QColor(0, 0, 0, 25)}, {1, QColor(0, 0, 0, 0)}});
        painter.fillRect(image.rect(), speck);
        painter.end();
        QVERIFY(image.save(path("photo.png")));
        start(m_engine);
        QVERIFY(open(path("photo.png")) && settle());
        press(Qt::Key_Q);
        QVERIFY(settle() && canvas()->hasTool());
    }

    void cleanup() { m_window.reset(); }

    void aStrokeIsOneStep()
    {
        brushOverPost();
        QVERIFY(find<QWidget>(*m_window, "removePanel/cancel")->isVisible());
        EVENTUALLY(history().cursor() == 1);
        QVERIFY(settle() && retouching().isComplete({900, 600}));
        VERIFY_NEAR(seen(0.3, 0.4).green(), grey, 1);

        click(*m_window, "removePanel/another");
        EVENTUALLY(history().cursor() == 2);
        QCOMPARE(retouching().strokes.at(0).variant, 1);

        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(0.3, 0.3));
        QTest::keyClick(canvas(), Qt::Key_Delete);
        QVERIFY(history().cursor() == 3 && retouching().strokes.empty());
    }

    void aWaitingStrokeIsCancelledOrGoesToItsOwnPhoto()
    {
        brushOverPost();
        QTest::keyClick(canvas(), Qt::Key_Escape);
        QVERIFY(canvas()->hasTool());
        QVERIFY(QFile::copy(path("photo.png"), path("next.png")));
        const SourcePointer next = decode(path("next.png"));
        brushOverPost();
        app().document.open(next, {});
        QVERIFY(settle());
        EVENTUALLY(app().batchEditor.photosLeft() == 0);
        QVERIFY(app().sidecars.flush());
        QVERIFY(!readRecord({path("next.png")}).history);
        const auto left = local::Retouching::of(readRecord({path("photo.png")}).history.value_or(History()).edit());
        QVERIFY(left.strokes.size() == 1 && left.isComplete({900, 600}));
        VERIFY_NEAR(left.strokes[0].points[0].x(), 0.3, 0.005);
    }

    void quittingKeepsAWaitingStroke()
    {
        brushOverPost();
        // It asks only if the fill takes too long, as it may on a busy machine.
        if (answering(QMessageBox::RejectRole, [this] { m_window->close(); }))
            EVENTUALLY(history().cursor() == 1 && m_window->close());
        m_window.reset();
        const auto stored = local::Retouching::of(readRecord({path("photo.png")}).history.value_or(History()).edit());
        QVERIFY(stored.strokes.size() == 1 && stored.isComplete({900, 600}));
    }

    void pastedStrokesAreFilledAfreshAndStored()
    {
        brushOverPost();
        EVENTUALLY(history().cursor() == 1);
        const Recipe paste = Recipe::paste(Preset::of(history(), *app().document.source(), {{"spots"}}));
        QVERIFY(QImage(path("photo.png")).scaled(600, 400).save(path("small.png")));
        app().batchEditor.apply(paste, {{path("small.png")}});
        EVENTUALLY(app().batchEditor.photosLeft() == 0);
        QVERIFY(app().sidecars.flush());
        const auto pasted = local::Retouching::of(readRecord({path("small.png")}).history.value_or(History()).edit());
        QVERIFY(pasted.strokes.size() == 1 && pasted.isComplete({600, 400}));
    }

    void deletionsThatWaitTakeTheirOwnStrokes()
    {
        // They have no fills yet, so each change waits for a search.
        app().document.setValue({"spots"}, "strokes", QString(R"({"strokes":[{"points":[[0.2,0.2]]},
            {"points":[[0.4,0.2]]},{"points":[[0.6,0.2]]}]})"));
        for (const double x : {0.2, 0.2, 0.4}) {
            QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(x, 0.2));
            QTest::keyClick(canvas(), Qt::Key_Delete);
        }
        EVENTUALLY(!find<QWidget>(*m_window, "removePanel/cancel")->isVisible());
        QCOMPARE(retouching().strokes.size(), 1U);
        QCOMPARE(retouching().strokes[0].points[0].x(), 0.6);
    }

    void aHealingStrokeAndItsSourceAreDragged()
    {
        chooseMethod("Heal");
        brushOverPost();
        EVENTUALLY(history().cursor() == 1);
        const QPointF source = retouching().strokes.at(0).source.value_or(QPointF());
        drag(canvas(), at(source.x(), source.y()), at(0.9, 0.3) - at(source.x(), source.y()));
        chooseMethod("Clone");
        QVERIFY(settle() && history().cursor() == 3);
        QCOMPARE(seen(0.3, 0.4), QColor(40, 80, 200));
    }

    void circlesStayEditable()
    {
        app().document.setValue({"spots"}, "circles",
                                QString(R"({"spots":[{"target":[0.6,0.7],"source":[0.7,0.7]}]})"));
        drag(canvas(), at(0.6, 0.7), at(0.5, 0.7) - at(0.6, 0.7));
        drag(canvas(), at(0.5, 0.7) - QPoint(14, 0), {-28, 0});
        QCOMPARE(history().cursor(), 3);
        VERIFY_NEAR(retouching().circles.at(0).target.x(), 0.5, 0.005);
        VERIFY_NEAR(retouching().circles.at(0).radius, 0.03, 0.003);

        chooseMethod("Fill");
        EVENTUALLY(history().cursor() == 4);
        QVERIFY(retouching().circles.empty() && retouching().strokes.at(0).fill);
    }

    void dustIsShownAndHealed()
    {
        const auto contrast = [&] { return seen(0.6, 0.8).green() - seen(0.5, 0.8).green(); };
        QVERIFY(contrast() < 15);
        app().actions[Command::ShowDust]->trigger();
        EVENTUALLY(contrast() > 50);
        QCOMPARE(history().cursor(), 0);
        app().actions[Command::HealDust]->trigger();
        EVENTUALLY(find<QLabel>(*m_window, "removePanel/status")->text() == "Specks healed: 1");
        EVENTUALLY(contrast() < 5);
        QTest::keyClick(canvas(), Qt::Key_Escape);
        EVENTUALLY(seen(0.9, 0.5) == QColor(40, 80, 200));
        QCOMPARE(history().cursor(), 1);
    }

private:
    static constexpr int grey = 120;

    void chooseMethod(const QString &name) const
    {
        auto *methods = find<QTabBar>(*m_window, "removePanel/spot_mode");
        for (int index = 0; index < methods->count(); ++index)
            if (methods->tabText(index) == name)
                QTest::mouseClick(methods, Qt::LeftButton, {}, methods->tabRect(index).center());
    }

    local::Retouching retouching() const { return local::Retouching::of(m_window->document().edit()); }
    void brushOverPost() const { drag(canvas(), at(0.3, 0.3), at(0.3, 0.5) - at(0.3, 0.3)); }
};

QTEST_MAIN(RemoveTest)
#include "remove_test.moc"
