#include "tests/ui/shoot_fixture.h"
#include "ui/context/actions.h"

#include <QLabel>

using namespace calotype;
using namespace calotype::test;

namespace {

const Instance inverter{"negative"};

// Five stripes on an orange film: the clear base, three greys, and a colour.
bool writeNegative(const QString &path, double more)
{
    const std::array<Vector3, 5> densities{
        {{0, 0, 0}, {0.3, 0.35, 0.41}, {0.6, 0.7, 0.83}, {0.85, 1, 1.18}, {0.66, 0.7, 0.76}}};
    QImage image(300, 200, QImage::Format_RGB32);
    for (int x = 0; x < image.width(); ++x) {
        const auto level = [&](int channel, double base) {
            return int(255 * std::pow(10, -(base + more * densities[x / 60][channel]) / 2.2));
        };
        for (int y = 0; y < image.height(); ++y)
            image.setPixel(x, y, qRgb(level(0, 0.15), level(1, 0.4), level(2, 0.6)));
    }
    return image.save(path);
}

} // namespace

class NegativePanelTest : public QObject, ShootFixture {
    Q_OBJECT

    Canvas *canvas() const { return find<Canvas>(*m_window); }
    QString origin() const { return find<QLabel>(*m_window, "negative/origin")->text(); }

    QPoint stripe(int index) const
    {
        const QRect placement = canvas()->viewport().placement();
        return {placement.left() + placement.width() * (2 * index + 1) / 10, placement.center().y()};
    }

    QColor shown(int index) const { return canvas()->grab({stripe(index), QSize(1, 1)}).toImage().pixelColor(0, 0); }

    bool edit(const QString &name)
    {
        shoot().select({path(name)});
        app().actions[Command::ShowEditor]->trigger();
        return waitForEditor(name) && eventually([this] { return app().undoStack.isPhotoShown(); });
    }

    QString storedIn(const QString &name, const QString &key) const
    {
        const Edit edit = stored(name).history.value_or(History()).edit();
        return edit.isActive(inverter) ? toText(edit.find(inverter)->values.at(key)) : QString();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(writeNegative(path("a.png"), 1) && writeNegative(path("b.png"), 1.1));
        start(m_engine);
    }

    void cleanup() { m_window.reset(); }

    void aScanIsInvertedAndItsBaseAndAGreyArePicked()
    {
        QVERIFY(open(path("a.png")) && settle());
        find<QAbstractButton>(*m_window, "negative/enabled")->click();
        EVENTUALLY(shown(0).value() < 20 && shown(3).value() > 180);
        QVERIFY(origin().contains("found"));

        click(*m_window, "negative/pickBase");
        EVENTUALLY(shown(0).red() > 180 && shown(0).blue() < 160);
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, stripe(0));
        EVENTUALLY(origin().contains("picked") && shown(0).value() < 20);
        QCOMPARE(history().cursor(), 2);

        QVERIFY(shown(4).hsvSaturation() > 40);
        click(*m_window, "white_balance/pick");
        QTest::mouseClick(canvas(), Qt::LeftButton, {}, stripe(4));
        EVENTUALLY(shown(4).hsvSaturation() < 6);
    }

    void beforeIsThePlainPositive()
    {
        QVERIFY(open(path("a.png")) && settle());
        find<QAbstractButton>(*m_window, "negative/enabled")->click();
        EVENTUALLY(shown(0).value() < 20 && shown(3).value() > 180);
        app().document.setValue(inverter, "brightness", -4.0);
        EVENTUALLY(shown(3).value() < 120);
        app().actions[Command::Before]->trigger();
        EVENTUALLY(shown(0).value() < 20 && shown(3).value() > 180);
    }

    // The other photo has an edit already, so nothing else would have it decoded.
    void aRollIsKeptInStep()
    {
        QVERIFY(openFolder() && edit("b.png"));
        app().document.setValue({"exposure"}, "ev", 0.1);
        QVERIFY(edit("a.png"));
        app().actions[Command::SelectAll]->trigger();
        app().actions[Command::KeepInStep]->trigger();

        find<QAbstractButton>(*m_window, "negative/enabled")->click();
        EVENTUALLY(!storedIn("b.png", "measurement").isEmpty());
        QVERIFY(storedIn("b.png", "measurement") != storedIn("a.png", "measurement"));
        QCOMPARE(storedIn("b.png", "calibration"), QString());
        click(*m_window, "negative/calibrate");
        EVENTUALLY(storedIn("b.png", "calibration") == storedIn("a.png", "measurement"));
        QVERIFY(edit("b.png"));
        QVERIFY(origin().contains("another frame"));
    }
};

QTEST_MAIN(NegativePanelTest)
#include "negative_test.moc"
