#include "tests/ui/window_fixture.h"
#include "ui/editor/operator_panel.h"
#include "ui/export/export_dialog.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QSaveFile>

using namespace calotype;
using namespace calotype::test;

namespace {

QImage plain(QSize size, const QColor &colour)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    return image;
}

// As editors do: under another name, and then renamed.
bool saveLogo(const QString &path, const QColor &colour)
{
    QSaveFile file(path);
    return file.open(QFile::WriteOnly) && plain({200, 100}, colour).save(&file, "png") && file.commit();
}

} // namespace

class LayersTest : public QObject, WindowFixture {
    Q_OBJECT

public:
    // Logical pixels, device pixels and the picture's must all differ, or a mix-up would go unseen.
    static void initMain() { qputenv("QT_SCALE_FACTOR", "1.5"); }

private slots:
    void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        QVERIFY(plain({1500, 1000}, Qt::darkGray).save(path("photo.png")));
        QVERIFY(QDir().mkdir(path("layers")) && saveLogo(logo(), Qt::red));
        start(m_engine);
        QVERIFY(open(path("photo.png")));
        find<OperatorPanel>(*m_window, "composite")->setUnfolded(true);
        QVERIFY(!place()->isEnabled());
        chooseLayer("composite", "layers/logo.png");
        typeInto(find<Slider>(*m_window, "composite/scale"), "20");
        QVERIFY(settle());
    }

    void cleanup() { m_window.reset(); }

    void layerFollowsThePointer_data()
    {
        QTest::addColumn<bool>("zoomed");
        QTest::newRow("fitted") << false;
        QTest::newRow("at 200%") << true;
    }

    // The handles are taken where the rendered layer is seen to be.
    void layerFollowsThePointer()
    {
        QFETCH(bool, zoomed);
        if (zoomed) {
            canvas()->zoomToActualSize();
            canvas()->zoomStep(1);
            drag(canvas(), {10, 10}, {30, 20});
            QVERIFY(settle());
        }
        const int steps = history().cursor();
        const QRect first = seen(Qt::red);
        drag(canvas(), first.center() + QPoint(20, 10), {-60, 40});
        QVERIFY(shows(first.translated(-60, 40)));

        const QRect moved = seen(Qt::red);
        const QPoint inward = (moved.center() - moved.bottomRight()) / 2;
        drag(canvas(), moved.bottomRight(), inward);
        QVERIFY(shows({moved.topLeft() - inward, moved.bottomRight() + inward}));

        const QRect scaled = seen(Qt::red);
        const QPoint knob(scaled.center().x(), scaled.top() - 28);
        drag(canvas(), knob, scaled.center() + QPoint(100, 7) - knob, Qt::ShiftModifier);
        QCOMPARE(number("angle"), 90);
        QRect turned = scaled.transposed();
        turned.moveCenter(scaled.center());
        QVERIFY(shows(turned));
        QCOMPARE(history().cursor(), steps + 3);
    }

    void centreSnapsAndAClickChangesNothing()
    {
        const int steps = history().cursor();
        const QPoint middle = seen(Qt::red).center();
        drag(canvas(), middle, {3, -3});
        QCOMPARE(history().cursor(), steps);
        drag(canvas(), middle, {3, 30});
        QCOMPARE(number("x"), 0);
        QVERIFY(number("y") > 0);

        typeInto(find<Slider>(*m_window, "composite/x"), "0.1");
        drag(canvas(), middle + QPoint(0, 30), {1, 0});
        QCOMPARE(number("x"), 0.1);
    }

    void middleButtonPansOverTheLayer()
    {
        canvas()->zoomToActualSize();
        const QRect before = canvas()->viewport().placement();
        const QPoint middle = canvas()->rect().center();
        QTest::mousePress(canvas(), Qt::MiddleButton, {}, middle);
        moveTo(canvas(), middle + QPoint(20, 0));
        QTest::mouseRelease(canvas(), Qt::MiddleButton);
        QCOMPARE(canvas()->viewport().placement(), before.translated(30, 0));
        QCOMPARE(number("x"), 0);
    }

    void placingEndsWithEscapeOrWithItsLayer()
    {
        const QPoint middle = seen(Qt::red).center();
        typeInto(find<Slider>(*m_window, "composite/x"), "5", Qt::Key_Escape);
        QVERIFY(place()->isChecked());
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Escape);
        QVERIFY(!place()->isChecked());
        drag(canvas(), middle, {40, 0});
        QCOMPARE(number("x"), 0);

        click(*m_window, "composite/place");
        click(*m_window, "composite/enabled");
        QVERIFY(!place()->isChecked());
        click(*m_window, "composite/place");
        QVERIFY(place()->isChecked() && m_window->document().edit().isActive({"composite"}));
        QVERIFY(open(path("photo.png")));
        QVERIFY(!place()->isChecked());
    }

    void instancesAreToldApartPlacedAndRemoved()
    {
        const QRect first = seen(Qt::red);
        QVERIFY(saveLogo(path("second.png"), Qt::blue));
        click(*m_window, "composite/add");
        chooseLayer("composite:2", "second.png");
        QVERIFY(!place()->isChecked());
        QCOMPARE(find<FoldButton>(*m_window, "composite/")->accessibleDescription(), "logo.png");
        QCOMPARE(find<FoldButton>(*m_window, "composite:2/")->accessibleDescription(), "second.png");

        typeInto(find<Slider>(*m_window, "composite:2/scale"), "20");
        QVERIFY(settle());
        drag(canvas(), first.center(), {0, 150});
        QVERIFY(shows(first.translated(0, 150), Qt::blue) && shows(first));
        click(*m_window, "composite:2/remove");
        QVERIFY(settle());
        QVERIFY(seen(Qt::blue).isNull() && shows(first));
    }

    void changesOnDiskAreNoticed()
    {
        const int steps = history().cursor();
        for (const QColor colour : {Qt::blue, Qt::green}) {
            QVERIFY(saveLogo(logo(), colour));
            EVENTUALLY(!seen(colour).isNull());
        }
        QVERIFY(plain({20, 10}, Qt::red).save(logo()));
        EVENTUALLY(!seen(Qt::red).isNull());

        QVERIFY(QDir(path("layers")).removeRecursively());
        EVENTUALLY(notice(Topic::Warnings).contains("logo.png"));
        press(Qt::CTRL | Qt::Key_E);
        click(*find<ExportDialog>(*m_window), "start");
        EVENTUALLY(notice(Topic::Exporting).contains("logo.png"));
        QCOMPARE(QDir(path("exported")).entryList({"*.jpg*"}), QStringList());

        QVERIFY(QDir().mkdir(path("layers")));
        QTest::qWait(300);
        QVERIFY(notice(Topic::Warnings).contains("logo.png"));
        QVERIFY(saveLogo(logo(), Qt::blue));
        EVENTUALLY(!seen(Qt::blue).isNull());
        EVENTUALLY(notice(Topic::Warnings).isEmpty());
        QCOMPARE(history().cursor(), steps);
    }

private:
    QString logo() const { return path("layers/logo.png"); }
    Canvas *canvas() const { return find<Canvas>(*m_window); }
    QAbstractButton *place() const { return find<QAbstractButton>(*m_window, "composite/place"); }

    double number(const QString &key) const
    {
        return std::get<double>(m_window->document().settings({"composite"}).values.at(key));
    }

    void chooseLayer(const QString &instance, const QString &file)
    {
        auto *box = find<OptionBox>(*m_window, instance + "/image/");
        QTest::keyClick(box, Qt::Key_End);
        chooseFile(*box, file);
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QVERIFY(find<QAbstractButton>(*m_window, instance + "/place")->isChecked());
    }

    // Where the canvas has that colour, in logical pixels.
    QRect seen(const QColor &colour) const
    {
        const QImage screen = canvas()->grab().toImage();
        const double ratio = screen.devicePixelRatio();
        QRect found;
        for (int y = 0; y < screen.height(); ++y)
            for (int x = 0; x < screen.width(); ++x)
                if (screen.pixel(x, y) == colour.rgb())
                    found |= QRect(int(x / ratio), int(y / ratio), 1, 1);
        return found;
    }

    // The outline hides the layer's very edge.
    bool shows(const QRect &expected, const QColor &colour = Qt::red)
    {
        const QRect found = settle() ? seen(colour) : QRect();
        const bool isNear = grown(expected, 3).contains(found) && grown(found, 3).contains(expected);
        if (!isNear)
            qWarning() << "The layer is at" << found << "and not at" << expected;
        return isNear;
    }
};

QTEST_MAIN(LayersTest)
#include "layers_test.moc"
