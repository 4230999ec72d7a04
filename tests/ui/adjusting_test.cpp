// Adjusting a photo in the whole window: drags on the picture, and whom the keys belong to afterwards.

#include "pipeline/operators/colour/mixer.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"
#include "tests/ui/shoot_fixture.h"
#include "ui/context/actions.h"
#include "ui/editor/operator_panel.h"
#include "ui/tools/curves/curve_editor.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QPainter>
#include <QSignalSpy>

using namespace calotype;
using namespace calotype::test;

namespace {

enum Stripe { Blue, Amber, Grey };
constexpr std::array stripeColours{QColor(60, 100, 200), QColor(200, 150, 60), QColor(64, 64, 64)};

} // namespace

class AdjustingTest : public QObject, ShootFixture {
    Q_OBJECT

    Document &document() const { return app().document; }
    Canvas *canvas() const { return find<Canvas>(*m_window); }
    Slider *exposure() const { return find<Slider>(*m_window, "exposure/ev"); }
    Value value(const Instance &instance, const QString &key) const
    {
        return document().settings(instance).values.at(key);
    }
    CurveSet curves(const Instance &instance = {"curves"}) const
    {
        return CurveSet::parse(toText(value(instance, "points")));
    }

    QPoint middleOf(Stripe stripe) const
    {
        const QRect placement = canvas()->viewport().placement();
        return {placement.left() + placement.width() * (2 * stripe + 1) / 6, placement.center().y()};
    }

    void hover(Stripe stripe) const
    {
        QMouseEvent move(QEvent::MouseMove, middleOf(stripe), canvas()->mapToGlobal(middleOf(stripe)), {}, {}, {});
        QApplication::sendEvent(canvas(), &move);
    }

    bool unfold(const QString &name) const
    {
        auto *panel = find<OperatorPanel>(*m_window, name);
        panel->setUnfolded(true);
        return eventually(
            [panel] { return panel->isVisible() && panel->height() >= panel->minimumSizeHint().height(); });
    }

    QString marked() const
    {
        QStringList keys;
        for (const Slider *slider : m_window->findChildren<Slider *>())
            if (slider->isMarked())
                keys += slider->objectName();
        return keys.join(' ');
    }

    // The levels that a good part of the picture has.
    static QList<int> peaksOf(const CurveEditor &editor)
    {
        QList<int> peaks;
        for (int level = 0; level < std::ssize(editor.histogram()); ++level)
            if (editor.histogram()[level] > 5000)
                peaks += level;
        return peaks;
    }

    void type(const QString &text, Qt::Key last)
    {
        for (const QChar character : text)
            QTest::keyClicks(m_window->focusWidget(), character);
        QTest::keyClick(m_window->focusWidget(), last);
    }

    // Right, Right, 3.
    bool culls()
    {
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_3})
            QTest::keyClick(m_window->focusWidget(), key);
        return current() == "c.png" && stored("c.png").annotations.rating == 3;
    }

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        QImage image(300, 200, QImage::Format_RGB32);
        for (const int stripe : {Blue, Amber, Grey})
            QPainter(&image).fillRect(100 * stripe, 0, 100, 200, stripeColours[stripe]);
        for (const QString &name : QStringList{"a.png", "b.png", "c.png"})
            QVERIFY(image.save(path(name)));
        start(m_engine);
        QVERIFY(open(path("a.png")));
        EVENTUALLY(names() == "a.png b.png c.png");
    }

    void cleanup() { m_window.reset(); }

    void theMixerGoesByItsInputAndADragIsOneStep()
    {
        // The finished picture has no colours at all.
        document().setEnabled({"monochrome"}, true);
        QVERIFY(unfold("mixer"));
        click(*m_window, "mixer/target");
        hover(Blue);
        EVENTUALLY(marked() == "blue_saturation");
        drag(canvas(), middleOf(Blue), {30, 80});
        QCOMPARE(toText(value({"mixer"}, "blue_saturation")), "-40");
        QCOMPARE(history().cursor(), 2);

        click(*m_window, "mixer/lightness");
        hover(Amber);
        QCOMPARE(marked(), "orange_lightness yellow_lightness");
        drag(canvas(), middleOf(Amber), {0, -60});
        QCOMPARE(toText(value({"mixer"}, "orange_lightness")), "30");
        VERIFY_NEAR(std::get<double>(value({"mixer"}, "yellow_lightness")), 20, 9);
        QCOMPARE(history().cursor(), 3);

        drag(canvas(), middleOf(Grey), {0, -60});
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, middleOf(Blue));
        QCOMPARE(history().cursor(), 3);

        // What comes before it does count.
        document().setValue({"colour"}, "hue", 180.0);
        EVENTUALLY(marked() == "orange_lightness yellow_lightness");
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Escape);
        QVERIFY(!canvas()->hasTool() && !find<QAbstractButton>(*m_window, "mixer/target")->isChecked());
        QCOMPARE(marked(), "");
    }

    static void theMixersSharesAreThoseOfItsKernel()
    {
        const auto scene = [](int x, int) {
            const double angle = x / 10.0;
            return Vector3{0.2 + 0.01 * std::cos(angle), 0.2 + 0.01 * std::cos(angle + 2.1),
                           0.2 + 0.01 * std::cos(angle + 4.2)};
        };
        const auto spread = [](const Vector3 &colour) { return std::ranges::max(colour) - std::ranges::min(colour); };
        auto source = std::make_shared<Source>(*makeSource({63, 1}, scene));
        source->sceneReferred = false;
        const std::vector<Option> colours = operators::mixerColours();
        for (std::size_t band = 0; band < colours.size(); ++band) {
            const Bitmap greyed = render(source, {"mixer." + colours[band].key + "_saturation=-100"});
            for (int x = 0; x < 63; ++x)
                VERIFY_NEAR(1 - spread(pixelOf(greyed, x, 0)) / spread(scene(x, 0)),
                            operators::mixerShares(scene(x, 0))[band], 0.03);
        }
    }

    void aCurveShowsItsInputAndIsDraggedThere()
    {
        QVERIFY(unfold("curves"));
        const auto &editor = *find<CurveEditor>(*m_window);
        EVENTUALLY(peaksOf(editor) == QList({60, 64, 100, 150, 200}));
        click(*m_window, "curves/target");
        hover(Grey);
        QCOMPARE(editor.readOut(), "64 → 64");
        drag(canvas(), middleOf(Grey), {0, -40});
        drag(canvas(), middleOf(Grey), {0, -48});
        QCOMPARE(history().cursor(), 2);
        QCOMPARE(curves().curves[0].points, (std::vector<QPointF>{{0, 0}, {0.251, 0.361}, {1, 1}}));
        QCOMPARE(peaksOf(editor), QList({60, 64, 100, 150, 200}));

        // A channel's curve comes after the RGB curve.
        click(*m_window, "curves/channel3");
        hover(Grey);
        QCOMPARE(editor.readOut(), "92 → 92");
        QCOMPARE(peaksOf(editor).size(), 3);
        QCOMPARE(peaksOf(editor)[1], 92);

        click(*m_window, "curves/title");
        QVERIFY(!canvas()->hasTool());
    }

    void aSecondCurveSeesTheFirstEvenIfItIsDraggedAtOnce()
    {
        document().setValue({"curves"}, "points", QString(R"({"rgb":[[0,1],[1,0]]})"));
        document().addInstance("curves");
        QVERIFY(unfold("curves:2"));
        click(*m_window, "curves:2/target");
        document().setValue({"curves"}, "points", QString(R"({"rgb":[[0,0.8],[1,0]]})"));
        QTest::mousePress(canvas(), Qt::LeftButton, {}, middleOf(Grey));
        moveTo(canvas(), middleOf(Grey) + QPoint(0, 80));
        EVENTUALLY(curves({"curves", 2}).curves[0].points.size() == 3);
        QTest::mouseRelease(canvas(), Qt::LeftButton);
        QVERIFY(QLineF(curves({"curves", 2}).curves[0].points[1], {0.599, 0.499}).length() < 0.002);
    }

    void aTrackHasItsColours()
    {
        Slider slider({.trackColours = {0x0000ff, 0xffff00}});
        slider.resize(200, slider.sizeHint().height());
        slider.present({0.5, 0.5});
        const QImage drawn = slider.grab().toImage();
        const QColor left = drawn.pixelColor(12, int(slider.handle().y()));
        const QColor right = drawn.pixelColor(188, int(slider.handle().y()));
        QVERIFY(left.blue() > left.red() + 100 && right.red() > right.blue() + 100);
    }

    void theKeysGoBackToThePhoto_data()
    {
        QTest::addColumn<QString>("after");
        for (const char *after : {"Enter", "Escape", "search", "switch", "curve", "choice"})
            QTest::newRow(after) << after;
    }

    void theKeysGoBackToThePhoto()
    {
        QFETCH(QString, after);
        if (after == "Enter" || after == "Escape") {
            QTest::mouseClick(exposure(), Qt::LeftButton, {}, {exposure()->width() - 15, 8});
            type("1.5", after == "Enter" ? Qt::Key_Return : Qt::Key_Escape);
            QCOMPARE(exposure()->value(), after == "Enter" ? 1.5 : 0);
        } else if (after == "search") {
            press(Qt::CTRL | Qt::Key_F);
            type("xyzzy", Qt::Key_Return);
        } else if (after == "switch") {
            exposure()->setFocus(Qt::TabFocusReason);
            click(*m_window, "curves/enabled");
        } else if (after == "curve") {
            QVERIFY(unfold("curves"));
            auto *editor = find<CurveEditor>(*m_window);
            drag(editor, editor->placeOf({0.5, 0.5}).toPoint(), {0, -20});
            QTest::keyClick(m_window->focusWidget(), Qt::Key_Delete);
            QVERIFY(history().cursor() == 2 && curves().toJson().isEmpty());
        } else {
            auto *presets = find<OptionBox>(*m_window, "white_balance/preset/");
            QTest::mouseClick(presets, Qt::LeftButton);
            presets->hidePopup();
            comeBack();
            QCOMPARE(m_window->focusWidget(), canvas());
        }
        QVERIFY(culls());
    }

    void aSliderThatIsTabbedToKeepsItsKeys()
    {
        exposure()->setFocus(Qt::TabFocusReason);
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Right);
        QCOMPARE(exposure()->value(), 0.1);
        type("2", Qt::Key_Return);
        QCOMPARE(m_window->focusWidget(), canvas());
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Tab);
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Left);
        QCOMPARE(exposure()->value(), 1.9);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Up})
            QTest::keyClick(m_window->focusWidget(), key);
        QCOMPARE(exposure()->value(), 2.1);
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Escape);
        QVERIFY(culls());
    }

    void aFieldKeepsOnlyTheCtrlKeysForText()
    {
        press(Qt::CTRL | Qt::Key_F);
        auto *field = qobject_cast<QLineEdit *>(m_window->focusWidget());
        QVERIFY(field);
        QTest::keyClicks(field, "tone");
        for (const Command command : {Command::Export, Command::ShowSubFolders, Command::VirtualCopy,
                                      Command::AddToCollection, Command::SelectAll, Command::CopySettings}) {
            QAction *action = app().actions[command];
            disconnect(action, &QAction::triggered, nullptr, nullptr);
            const QSignalSpy fired(action, &QAction::triggered);
            QTest::keySequence(field, action->shortcut());
            QCOMPARE(fired.size(), command == Command::SelectAll || command == Command::CopySettings ? 0 : 1);
        }
        QCOMPARE(field->selectedText(), "tone");
    }
};

QTEST_MAIN(AdjustingTest)
#include "adjusting_test.moc"
