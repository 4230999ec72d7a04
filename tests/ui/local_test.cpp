#include "tests/support/edits.h"
#include "tests/support/near.h"
#include "tests/ui/canvas_fixture.h"
#include "ui/editor/operator_panel.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QPainter>
#include <QToolTip>

using namespace calotype;
using namespace calotype::test;

// The photo is grey, with a blue band on the right, a speck of dust, and a second speck where a careless search
// would take its source.
class LocalTest : public QObject, CanvasFixture {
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
        painter.fillRect(266, 176, 8, 8, Qt::black);
        painter.fillRect(266, 155, 8, 8, Qt::black);
        painter.end();
        QVERIFY(image.save(path("photo.png")));
        start(m_engine);
        QVERIFY(open(path("photo.png")));
    }

    void cleanup() { m_window.reset(); }

    void gradientsAreDrawnAndDragged()
    {
        startMask("linear");
        const int steps = history().cursor();
        drag(canvas(), at(0.1, 0.8), at(0.3, 0.8) - at(0.1, 0.8));
        VERIFY_NEAR(mask().parts[0].from.x(), 0.1, 0.005);
        drag(canvas(), at(0.3, 0.8), at(0.5, 0.8) - at(0.3, 0.8));
        VERIFY_NEAR(mask().parts[0].to.x(), 0.5, 0.005);
        QCOMPARE(history().cursor(), steps + 2);
        EVENTUALLY(isRed(0.05, 0.5) && !isRed(0.6, 0.5));

        click(*m_window, "exposure/radial");
        drag(canvas(), at(0.1, 0.5), at(0.2, 0.5) - at(0.1, 0.5));
        drag(canvas(), at(0.2, 0.5), at(0.1, 0.8) - at(0.2, 0.5));
        VERIFY_NEAR(mask().parts[1].radii, (std::array{0.2, 0.1}), 0.005);
        VERIFY_NEAR(mask().parts[1].angle, 90, 1);
        QTest::keyClick(find<OptionBox>(*m_window, "exposure/part2/"), Qt::Key_Down);
        EVENTUALLY(!isRed(0.07, 0.55) && isRed(0.05, 0.1));

        // The overlay is no part of the edit, and gives way to the operator's own sliders.
        typeInto(find<Slider>(*m_window, "exposure/ev"), "1");
        QVERIFY(settle());
        QVERIFY(!isRed(0.05, 0.1) && seen(0.05, 0.1).green() > grey + 30);
        QCOMPARE(seen(0.6, 0.1).green(), grey);
        QCOMPARE(settings("exposure").values.size(), findOperatorType("exposure")->parameters.size());

        click(*m_window, "exposure/part1/discard");
        QCOMPARE(mask().parts[0].shape, MaskPart::Shape::Radial);
        QTest::keyClick(canvas(), Qt::Key_Delete);
        QCOMPARE(toText(settings("exposure").values.at("mask")), "");
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(find<QWidget>(*m_window, "exposure/part1")->isVisible());
    }

    void brushPaintsAndErases()
    {
        startMask("brush");
        const int steps = history().cursor();
        typeInto(find<Slider>(*m_window, "exposure/brush_size"), "10");
        drag(canvas(), at(0.1, 0.6), at(0.6, 0.6) - at(0.1, 0.6));
        click(*m_window, "exposure/brush_erase/");
        doubleClick(canvas(), at(0.3, 0.6));
        QVERIFY(canvas()->viewport().isFitted());
        QCOMPARE(history().cursor(), steps + 3);
        QCOMPARE(mask().parts[0].strokes[0].radius, 0.05);
        EVENTUALLY(isRed(0.5, 0.6) && !isRed(0.3, 0.6) && !isRed(0.5, 0.4));

        click(*m_window, "exposure/mask_invert/");
        EVENTUALLY(!isRed(0.5, 0.6) && isRed(0.5, 0.4));
        QTest::keyClick(canvas(), Qt::Key_Escape);
        QVERIFY(!isRed(0.5, 0.4));
    }

    void clickPicksTheColourBeforeTheOperator()
    {
        typeInto(find<Slider>(*m_window, "exposure/ev"), "-2");
        startMask("pick-colour");
        const int steps = history().cursor();
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(0.9, 0.5));
        EVENTUALLY(history().cursor() == steps + 1);
        VERIFY_NEAR(mask().parts[0].colour[2], 0.525, 0.005);
        EVENTUALLY(isRed(0.9, 0.2) && !isRed(0.5, 0.2));
    }

    void aSharedMaskIsNamedAndStaysShared()
    {
        Document &document = app().document;
        Edit edit = document.edit();
        edit.setMask({"sky", "<b>sky", {}, {{{.shape = MaskPart::Shape::Luminance}}}});
        for (const QString &id : QStringList{"exposure", "colour"})
            edit.set(edit.changed({id}, maskKey, QString("sky"), *document.source()));
        document.restore(edit, "Shared");

        startMask("radial");
        QVERIFY(settle());
        QCOMPARE(find<QLabel>(*m_window, "exposure/sharing")->text(), "Mask “<b>sky”, also used by Colour");
        click(*m_window, "exposure/part2/discard");
        click(*m_window, "exposure/part1/discard");
        startMask("linear");
        QCOMPARE(mask().parts.size(), 1);
        QCOMPARE(maskOf(document.edit(), {"colour"}), mask());
    }

    void whatANewerVersionSetIsLeftAlone()
    {
        Document &document = app().document;
        std::vector<Settings> steps;
        for (const auto &[id, key] : {std::pair<QString, QString>{"exposure", "mask"},
                                      {"spots", "circles"},
                                      {"crop", "angle"},
                                      {"lens", "aperture"}}) {
            Settings &newer = steps.emplace_back(settings(id));
            ++newer.version;
            newer.enabled = true;
            newer.values[key] = QString("beyond this version");
        }
        Edit edit = document.edit();
        for (const Settings &newer : steps)
            edit.set(newer);
        document.restore(edit, "Newer");
        for (const QString &id : QStringList{"lens", "exposure"})
            find<OperatorPanel>(*m_window, id)->setUnfolded(true);
        const History before = history();

        QVERIFY(settle());
        app().actions[Command::Remove]->trigger();
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, at(0.3, 0.3));
        EVENTUALLY(QToolTip::text().contains("newer version"));
        QVERIFY(!find<QWidget>(*m_window, "removePanel/discard")->isEnabled());
        app().actions[Command::Remove]->trigger();
        startMask("radial");
        QVERIFY(!canvas()->hasTool());
        QVERIFY(history() == before);
    }

private:
    static constexpr int grey = 120;

    Settings settings(const QString &id) const { return m_window->document().settings({id}); }
    Mask mask() const { return maskOf(m_window->document().edit(), {"exposure"}); }

    void startMask(const QString &shape)
    {
        QVERIFY(settle());
        for (FoldButton *group : find<OperatorPanel>(*m_window, "exposure")->findChildren<FoldButton *>())
            group->setChecked(true);
        click(*m_window, "exposure/" + shape);
    }
};

QTEST_MAIN(LocalTest)
#include "local_test.moc"
