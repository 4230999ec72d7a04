#include "pipeline/engine/variations.h"
#include "pipeline/operators/film/catalogue.h"
#include "tests/support/device_profiles.h"
#include "tests/support/edits.h"
#include "tests/support/film_profiles.h"
#include "tests/support/plain_files.h"
#include "tests/ui/window_fixture.h"
#include "ui/context/screen_colour.h"
#include "ui/editor/operator_panel.h"
#include "ui/tools/film/stock_plot.h"
#include "ui/tools/film/tile_grid.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QStandardPaths>

using namespace calotype;
using namespace calotype::test;

namespace {

const QString slide = "vivid_slide_50_v2";
const QString mono = "fine_mono_100";

QJsonObject profile(const QString &id, const QString &like = film::defaultFilm)
{
    return withField(profileOf(*film::findFilm(like), id), "info.name", "Film " + id);
}

QColor meanOf(const QImage &image)
{
    return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
}

int distance(const QColor &first, const QColor &second)
{
    return std::max({std::abs(first.red() - second.red()), std::abs(first.green() - second.green()),
                     std::abs(first.blue() - second.blue())});
}

} // namespace

class FilmPanelTest : public QObject, WindowFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        theme::apply();
        qunsetenv("CALOTYPE_FILM_DIR");
        QStandardPaths::setTestModeEnabled(true);
    }

    void init()
    {
        QDir(film::importFolder()).removeRecursively();
        m_folder.emplace();
        // Smooth, as fine detail would have another mean in a thumbnail.
        writeDng(photo(), {500, 400}, [](int x, int y) { return Vector3{0.1 + x / 2000.0, y / 2000.0, 0.04}; });
        start(m_engine);
        QVERIFY(open(photo()));
        // A search shows the panel while the film is still off.
        press(QKeySequence::Find);
        typeInto(m_window->focusWidget(), "film simulation");
        EVENTUALLY(grid()->visibleKeys().size() == std::ssize(film::catalogue().offeredFilms()));
    }

    void cleanup()
    {
        m_window.reset();
        QDir(film::importFolder()).removeRecursively();
    }

    void oneClickGivesWhatTheThumbnailShowed()
    {
        QVERIFY(thumbnailsArrive());
        QCOMPARE(grid()->tile(film::defaultFilm)->checkState(), Qt::Unchecked);
        QVERIFY(distance(meanOf(thumbnail(slide)), meanOf(thumbnail(mono))) > 15);
        QImage plot;
        int steps = 0;
        for (const QString &id : {film::defaultFilm, slide, mono}) {
            const QColor promised = meanOf(thumbnail(id));
            clickTile(id);
            QCOMPARE(history().cursor(), ++steps);
            QCOMPARE(grid()->tile(id)->checkState(), Qt::Checked);
            QVERIFY(settle());
            QCOMPARE_LE(distance(meanOf(picture()), promised), 3);
            const QImage drawn = find<StockPlot>(*m_window)->grab().toImage();
            QVERIFY(std::exchange(plot, drawn) != drawn);
        }
        QCOMPARE(grid()->tile(slide)->checkState(), Qt::Unchecked);
    }

    void thumbnailsFollowTheEditOnlyAtRestAndInSight()
    {
        QVERIFY(thumbnailsArrive());
        const int before = meanOf(thumbnail(slide)).lightness();
        int rendered = 0;
        connect(find<Variations>(*m_window), &Variations::ready, grid(), [&] { ++rendered; });

        // No other film looks different for this one having been chosen.
        clickTile(mono);
        QTest::qWait(600);
        QCOMPARE(rendered, 0);

        for (int nudge = 0; nudge < 10; ++nudge) {
            app().document.setValue({"exposure"}, "ev", 0.1 * (nudge + 1));
            QCoreApplication::processEvents();
        }
        click(*m_window, "film/title");
        QTest::qWait(600);
        QCOMPARE(rendered, 0);

        click(*m_window, "film/title");
        EVENTUALLY(rendered == std::ssize(film::catalogue().offeredFilms()));
        QVERIFY(meanOf(thumbnail(slide)).lightness() > before + 10);
    }

    void thumbnailsFollowTheScreensProfile()
    {
        QVERIFY(thumbnailsArrive());
        const QColor plain = meanOf(thumbnail(slide));
        const QColor swapped(plain.green(), plain.red(), plain.blue());
        QCOMPARE_GT(distance(plain, swapped), 10);
        putBytes(path("swapped.icc"), swappedScreenProfile());
        app().screen.choose(path("swapped.icc"));
        QCOMPARE_LE(distance(meanOf(thumbnail(slide)), swapped), 2);
    }

    void thumbnailsComeBackForACopy()
    {
        QVERIFY(thumbnailsArrive());
        Document &document = app().document;
        document.open(document.source(), document.history(), 2);
        QVERIFY(thumbnail(slide).isNull());
        QVERIFY(thumbnailsArrive());
    }

    void arrowKeysReachEveryFilmInOneStep()
    {
        find<QWidget>(*m_window, "film/enabled")->setFocus();
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Tab);
        QCOMPARE(m_window->focusWidget(), grid());
        QCOMPARE(history().cursor(), 0);

        QSet<QString> reached;
        for (std::size_t press = 0; press < film::catalogue().offeredFilms().size(); ++press) {
            QTest::keyClick(grid(), Qt::Key_Right);
            reached += value("stock");
        }
        QCOMPARE(reached.size(), std::ssize(film::catalogue().offeredFilms()));
        QCOMPARE(history().cursor(), 1);
        QTest::keyClick(grid(), Qt::Key_Down);
        QCOMPARE(value("stock"), "tungsten_cine_500_v2");
        QTest::keyClick(grid(), Qt::Key_Up);
        QTest::keyClick(grid(), Qt::Key_Up);
        QTest::keyClick(grid(), Qt::Key_Left);
        QCOMPARE(value("stock"), mono);
        QTest::keyClick(grid(), Qt::Key_Tab);
        QCOMPARE(m_window->focusWidget(), find<QWidget>(*m_window, "film/import"));
    }

    void oldFilmShowsOnlyForThePhotoThatHasIt()
    {
        const QString old = "vivid_slide_50";
        QVERIFY(!grid()->tile(old));
        Document &document = app().document;
        const History plain = document.history();
        document.setValue({"film"}, "stock", old);
        const History stored = document.history();
        document.open(document.source(), plain, 2);
        EVENTUALLY(!grid()->tile(old));

        document.open(document.source(), stored, 3);
        EVENTUALLY(grid()->tile(old) != nullptr);
        QCOMPARE(grid()->tile(old)->text(), "Vivid Slide 50 (old)");
        QCOMPARE(grid()->tile(old)->checkState(), Qt::Checked);
        clickTile(slide);
        QCOMPARE(value("stock"), slide);
        clickTile(old);
        QCOMPARE(value("stock"), old);
    }

    void formatIsNamedOrCustom()
    {
        auto *box = find<OptionBox>(*m_window, "film/frame/");
        auto *slider = find<Slider>(*m_window, "film/frame/");
        QCOMPARE(box->currentText(), "35 mm");
        QVERIFY(!slider->isVisible());
        QTest::keyClick(box, Qt::Key_Up);
        QCOMPARE(value("frame"), "24");
        QCOMPARE(test::described(history(), 0), "Film: Format Half frame");

        QTest::keyClick(box, Qt::Key_End);
        QCOMPARE(value("frame"), "24");
        typeInto(slider, "42");
        QCOMPARE(value("frame"), "42");
        QCOMPARE(box->currentText(), "Custom");
        typeInto(slider, "5.8");
        QCOMPARE(box->currentText(), "Super 8");
        QTest::keyClick(box, Qt::Key_Down);
        QVERIFY(!slider->isVisible());
        press(QKeySequence::Undo);
        press(QKeySequence::Undo);
        QVERIFY(slider->isVisible());
    }

    void goodProfilesAppearAndBadOnesAreRefusedByField()
    {
        putProfile(path("good.json"), profile("mine"));
        putProfile(path("bad.json"), withField(profile("bad"), "data.density_curves", "none"));
        import(0, QString(R"("%1" "%2")").arg(path("good.json"), path("bad.json")));
        QVERIFY(notice(Topic::Importing).contains("bad.json") && notice(Topic::Importing).contains("density_curves"));
        QVERIFY(!notice(Topic::Importing).contains("good.json") && !grid()->tile("bad"));
        QCOMPARE(grid()->tile("mine")->text(), "Film mine");
        QVERIFY(grid()->tile("mine")->row() > grid()->tile(film::defaultFilm)->row());
        EVENTUALLY(!thumbnail("mine").isNull());

        QVERIFY(QDir().mkdir(path("empty")));
        import(1, path("empty"));
        QVERIFY(notice(Topic::Importing).contains("empty"));
    }

    void manyFilmsScrollAndAreRenderedAsTheyShow()
    {
        const int height = grid()->height();
        for (int number = 0; number < 20; ++number)
            putProfile(path("many/%1.json").arg(number), profile(QString("film_%1").arg(number)));
        import(1, path("many"));
        QCOMPARE(notice(Topic::Importing), "");
        QCOMPARE(grid()->height(), height);
        QVERIFY(thumbnailsArrive());
        QVERIFY(thumbnail("film_9").isNull());
        grid()->verticalScrollBar()->triggerAction(QAbstractSlider::SliderPageStepAdd);
        EVENTUALLY(!thumbnail("film_9").isNull());
    }

    void missingOrChangedFilmWarnsUntilItIsAccepted()
    {
        putProfile(path("mine.json"), profile("mine"));
        import(0, path("mine.json"));
        clickTile("mine");
        QVERIFY(settle() && QDir(film::importFolder()).removeRecursively());
        QVERIFY(open(photo()));
        EVENTUALLY(notice(Topic::Warnings).contains("'mine' is not installed"));

        putProfile(path("mine.json"), profile("mine", "vivid_fine_100"));
        import(0, path("mine.json"));
        EVENTUALLY(notice(Topic::Warnings).contains("'mine' has changed"));
        clickTile("mine");
        EVENTUALLY(notice(Topic::Warnings).isEmpty());
    }

    void choosingThePaperAgainCounts()
    {
        auto *paper = find<OptionBox>(*m_window, "film/paper/");
        paper->showPopup();
        QTest::keyClick(paper->view(), Qt::Key_Return);
        QCOMPARE(history().cursor(), 1);
    }

private:
    TileGrid *grid() const { return find<TileGrid>(*m_window); }
    QImage thumbnail(const QString &id) const { return grid()->tile(id)->data(Qt::DecorationRole).value<QImage>(); }
    QString value(const QString &key) const { return toText(m_window->document().settings({"film"}).values.at(key)); }

    bool thumbnailsArrive() const
    {
        const auto isThere = [this](const QString &id) { return !thumbnail(id).isNull(); };
        return eventually([&] { return std::ranges::all_of(grid()->visibleKeys(), isThere); });
    }

    void clickTile(const QString &id)
    {
        QTest::mouseClick(grid()->viewport(), Qt::LeftButton, {}, grid()->visualItemRect(grid()->tile(id)).center());
    }

    void import(int entry, const QString &typed)
    {
        find<QPushButton>(*m_window, "film/import")->menu()->actions().at(entry)->trigger();
        chooseFile(*m_window, typed);
    }
};

QTEST_MAIN(FilmPanelTest)
#include "film_panel_test.moc"
