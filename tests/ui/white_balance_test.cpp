#include "tests/ui/window_fixture.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/slider.h"

#include <QLabel>

using namespace calotype;
using namespace calotype::test;

class WhiteBalanceTest : public QObject, WindowFixture {
    Q_OBJECT

    Canvas *canvas() const { return find<Canvas>(*m_window); }
    QString value(const QString &key) const
    {
        return toText(m_window->document().settings({"white_balance"}).values.at(key));
    }

    // In the middle of one of the picture's three stripes.
    QPoint stripe(int index) const
    {
        const QRect placement = canvas()->viewport().placement();
        return {placement.left() + placement.width() * (2 * index + 1) / 6, placement.center().y()};
    }

    bool showsGrey(int index)
    {
        const auto isGrey = [&] {
            const QColor colour = canvas()->grab({stripe(index), QSize(1, 1)}).toImage().pixelColor(0, 0);
            return colour.red() > 80 && std::abs(colour.red() - colour.green()) <= 1 &&
                   std::abs(colour.blue() - colour.green()) <= 1;
        };
        return eventually(isGrey);
    }

private slots:
    void init()
    {
        m_folder.emplace();
        const std::array<Vector3, 3> stripes{{{0.2, 0.15, 0.08}, {0.12, 0.16, 0.22}, {0, 0, 0}}};
        writeDng(photo(), {300, 200}, [&](int x, int) { return stripes[2 - x / 100]; },
                 {.neutral = {0.5, 1, 0.7}, .orientation = 3});
        QImage image(300, 200, QImage::Format_RGB32);
        for (int x = 0; x < image.width(); ++x)
            for (int y = 0; y < image.height(); ++y)
                image.setPixel(x, y, std::array{qRgb(160, 140, 110), qRgb(120, 135, 160), qRgb(0, 0, 0)}[x / 100]);
        QVERIFY(image.save(path("photo.png")));
        start(m_engine);
    }

    void cleanup() { m_window.reset(); }

    void whatIsPickedTurnsGrey()
    {
        for (const QString &file : {photo(), path("photo.png")}) {
            QVERIFY(open(file) && settle());
            QVERIFY(!find<QAbstractButton>(*m_window, "white_balance/pick")->isChecked());
            click(*m_window, "white_balance/pick");
            QTest::mouseClick(canvas(), Qt::LeftButton, {}, stripe(0));
            QVERIFY(showsGrey(0));
            QCOMPARE(value("preset"), "custom");

            drag(canvas(), stripe(1), {15, 40});
            QVERIFY(showsGrey(1));
            QCOMPARE(history().cursor(), 2);

            QTest::mouseClick(canvas(), Qt::LeftButton, {}, stripe(2));
            EVENTUALLY(find<QLabel>(*m_window, "white_balance/hint")->text().contains("too dark"));
            QCOMPARE(history().cursor(), 2);
        }
    }

    void aPresetMovesTheSliders()
    {
        QVERIFY(open(photo()));
        auto *presets = find<OptionBox>(*m_window, "white_balance/preset/");
        QCOMPARE(presets->currentText(), "As shot");
        QTest::keyClick(presets, Qt::Key_Down);
        QCOMPARE(presets->currentText(), "Auto");
        QTest::keyClick(presets, Qt::Key_Down);
        QCOMPARE(presets->currentText(), "Daylight");
        QCOMPARE(value("temperature"), "5500");
        typeInto(find<Slider>(*m_window, "white_balance/temperature"), "4000");
        QCOMPARE(presets->currentText(), "Custom");
    }
};

QTEST_MAIN(WhiteBalanceTest)
#include "white_balance_test.moc"
