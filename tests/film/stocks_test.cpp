#include "pipeline/operators/film/darkroom.h"
#include "pipeline/operators/film/parameters.h"
#include "pipeline/operators/film/spectrum.h"
#include "tests/support/film_profiles.h"
#include "tests/support/film_reference.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/sample_data.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <lcms2.h>

using namespace calotype;
using namespace calotype::film;
using namespace calotype::test;

namespace {

Vector3 greyAt(double stops)
{
    return scaled(Vector3{1, 1, 1}, middleGrey * std::exp2(stops));
}

double luminanceOf(const Vector3 &colour)
{
    return (rgbToXyz(workingPrimaries) * colour)[1];
}

double castOf(const Vector3 &colour)
{
    return colourDifference(colour, scaled(Vector3{1, 1, 1}, luminanceOf(colour)));
}

// What a large, even patch comes out as.
Vector3 patch(const Vector3 &colour, FilmParameters settings)
{
    settings.gamut = GamutMethod::Off;
    return referenceFilm({{1, 1}, {colour}}, settings).pixels[0];
}

Vector3 fromSrgb(const Vector3 &levels)
{
    return rgbToRgb(srgbPrimaries, workingPrimaries) *
           perChannel([&](int channel) { return std::pow((levels[channel] / 255 + 0.055) / 1.055, 2.4); });
}

cmsCIELCh lchOf(const Vector3 &colour)
{
    const auto tristimulus = [](const Vector3 &xyz) { return cmsCIEXYZ{xyz[0], xyz[1], xyz[2]}; };
    const cmsCIEXYZ white = tristimulus(d65.xyz());
    const cmsCIEXYZ point = tristimulus(rgbToXyz(workingPrimaries) * colour);
    cmsCIELab lab{};
    cmsXYZ2Lab(&white, &lab, &point);
    cmsCIELCh lch{};
    cmsLab2LCh(&lch, &lab);
    return lch;
}

// Pale, ruddy, light, tanned, dark and very dark.
std::vector<Vector3> skins()
{
    return {fromSrgb({232, 190, 178}), fromSrgb({200, 138, 126}), fromSrgb({194, 150, 130}),
            fromSrgb({170, 120, 85}),  fromSrgb({115, 82, 68}),   fromSrgb({80, 52, 42})};
}

std::vector<Vector3> skyFoliageAndRed()
{
    return {fromSrgb({98, 122, 157}), fromSrgb({87, 108, 67}), fromSrgb({175, 54, 60})};
}

QStringList offeredColourFilms()
{
    QStringList ids;
    for (const StockPointer &film : catalogue().offeredFilms())
        if (!film->monochrome)
            ids += film->id;
    return ids;
}

// The mean over what most photos are made of.
double differenceBetween(const QString &first, const QString &second)
{
    double sum = 0;
    int count = 0;
    for (const auto &colours : {skins(), skyFoliageAndRed(), std::vector{greyAt(-2), greyAt(-1), greyAt(1), greyAt(2)}})
        for (const Vector3 &colour : colours) {
            sum += colourDifference(patch(colour, {.stock = first}), patch(colour, {.stock = second}));
            ++count;
        }
    return sum / count;
}

QJsonObject ownProfile(const QString &id)
{
    return profileOf(*findFilm(defaultFilm), id);
}

} // namespace

class StocksTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &name) const { return m_folder->filePath(name); }

private slots:
    void init()
    {
        m_folder.emplace();
        qputenv("XDG_DATA_HOME", path("home").toUtf8());
        qputenv("CALOTYPE_FILM_DIR", path("film").toUtf8());
    }

    void upsampledSpectraHaveTheirColour()
    {
        const double sum = response(observer[1], spectrumOf([](double) { return 1; }));
        for (int code = 1; code < 125; ++code) {
            const int levels[] = {code % 5, code / 5 % 5, code / 25};
            const Vector3 xyz = rgbToXyz(srgbPrimaries) * perChannel([&](int index) { return levels[index] / 4.0; });
            VERIFY_NEAR(scaled(response(observer, upsample(xyz)), 1 / sum), xyz, 1e-3);
        }
    }

    void illuminantsHaveTheirWhites()
    {
        VERIFY_NEAR(whiteOf(Illuminant::D50).xyz(), Chromaticity({0.34567, 0.35850}).xyz(), 1e-3);
        VERIFY_NEAR(whiteOf(Illuminant::D55).xyz(), Chromaticity({0.33242, 0.34743}).xyz(), 1e-3);
        VERIFY_NEAR(whiteOf(Illuminant::Tungsten).xyz(), Chromaticity({0.44757, 0.40745}).xyz(), 1e-3);
    }

    void builtInStocksKeepGreysNeutral()
    {
        const Catalogue all = catalogue();
        QCOMPARE(all.offeredFilms().size(), 10U);
        QCOMPARE(all.papers.size(), 4U);
        for (const StockPointer &film : all.films) {
            // Some tint their shadows or highlights, or are printed light, by design.
            const bool isTinted = film->id.contains(QRegularExpression("(pastel|warm|tungsten).*_v2"));
            QStringList papers{"auto"};
            for (const StockPointer &paper : all.papers)
                if (!film->positive)
                    papers += paper->id;
            for (const QString &paper : papers) {
                const FilmParameters settings{.stock = film->id, .paper = paper};
                const FilmParameters timed{
                    .stock = film->id, .paper = paper, .printExposure = float(-film->printExposure)};
                VERIFY_NEAR(luminanceOf(patch(greyAt(0), timed)), middleGrey, 0.01);
                double darker = 0;
                for (int halfStops = -6; halfStops <= 6; ++halfStops) {
                    const Vector3 colour = patch(greyAt(halfStops / 2.0), settings);
                    const QString place = QString("%1 on %2 at %3 EV: %4").arg(film->id, paper).arg(halfStops / 2.0);
                    QVERIFY2(paper != "auto" || castOf(colour) < (isTinted && halfStops != 0 ? 7 : 2.5),
                             qPrintable(place.arg(castOf(colour))));
                    QVERIFY2(luminanceOf(colour) > darker, qPrintable(place.arg(luminanceOf(colour))));
                    darker = luminanceOf(colour);
                }
            }
        }
    }

    // A film's contrast alone adds half as much again to the chroma of dark skin.
    void offeredFilmsKeepSkinBelievable()
    {
        for (const QString &id : offeredColourFilms())
            for (const Vector3 &skin : skins()) {
                const cmsCIELCh before = lchOf(skin);
                const cmsCIELCh after = lchOf(patch(skin, {.stock = id}));
                const QString place =
                    QString("%1 at L* %2: chroma %3, hue %4").arg(id).arg(before.L).arg(after.C).arg(after.h);
                QVERIFY2(after.C > 0.45 * before.C && after.C < 1.8 * before.C, qPrintable(place));
                QVERIFY2(after.h > 36 && after.h < 68, qPrintable(place));
            }
    }

    void offeredFilmsCanBeToldApart()
    {
        QStringList ids = offeredColourFilms();
        QVERIFY(ids.removeOne("tungsten_glow_800_v2")); // It is the cine film but for its halation.
        while (!ids.isEmpty()) {
            const QString first = ids.takeLast();
            for (const QString &second : std::as_const(ids)) {
                const double difference = differenceBetween(first, second);
                QVERIFY2(difference > 2.7, qPrintable(QString("%1, %2: %3").arg(first, second).arg(difference)));
            }
        }
    }

    void vividFilmIsRichButForSkin()
    {
        const auto richness = [](const Vector3 &colour) {
            return lchOf(patch(colour, {.stock = "vivid_fine_100_v2"})).C / lchOf(colour).C;
        };
        for (const Vector3 &colour : skyFoliageAndRed())
            QCOMPARE_GT(richness(colour), 1.25);
        for (const Vector3 &skin : skins())
            QCOMPARE_LT(richness(skin), 1.15 * lchOf(patch(skin, {})).C / lchOf(skin).C);
    }

    void pastelFilmIsLightSoftAndCool()
    {
        const auto pastel = [](const Vector3 &colour) { return lchOf(patch(colour, {.stock = "cool_pastel_400_v2"})); };
        const auto portrait = [](const Vector3 &colour) { return lchOf(patch(colour, {})); };
        QCOMPARE_GT(pastel(greyAt(0)).L, portrait(greyAt(0)).L + 6);
        QCOMPARE_LT(pastel(greyAt(2)).L - pastel(greyAt(-2)).L, 0.9 * (portrait(greyAt(2)).L - portrait(greyAt(-2)).L));
        QCOMPARE_GT(pastel(greyAt(-2)).C, 4);
        VERIFY_NEAR(pastel(greyAt(-2)).h, 225, 20);
        const Vector3 foliage = skyFoliageAndRed()[1];
        QCOMPARE_GT(pastel(foliage).h, portrait(foliage).h + 20);
        for (const Vector3 &skin : skins())
            QCOMPARE_LT(pastel(skin).C, 0.85 * portrait(skin).C);
    }

    void oldFilmsAreOfferedOnlyWhereTheyAreUsed()
    {
        const Catalogue all = catalogue();
        const StockPointer old = findFilm("vivid_fine_100");
        QCOMPARE(old->name, findFilm(old->successor)->name + " (old)");
        for (const StockPointer &film : all.films)
            QCOMPARE(std::ranges::count(all.offeredFilms({old->id}), film->id, &Stock::id) == 1,
                     film->successor.isEmpty() || film->id == old->id);
        QVERIFY(errorOf([] { findFilm("vivid_fine_10"); }).contains("such as vivid_fine_100_v2"));
    }

    // Edits record these. To change a released stock is to have every edit that uses it reported: add a new one.
    void builtInStocksKeepTheirDigests()
    {
        const Catalogue all = catalogue();
        QStringList digests;
        for (const auto &stocks : {all.films, all.papers})
            for (const StockPointer &stock : stocks)
                digests += stock->digest.left(4);
        QCOMPARE(digests.join(' '),
                 "5f29 56ca c683 e62a 795a cbaa 7c73 fb62 3bb2 7000 697d 9fb5 5d7d 0d75 74a2 f83b 1e0f a781 59bd 8a75");
    }

    void couplersLeaveGreysOnTheCurve()
    {
        for (const char *id : {"warm_consumer_200", "vivid_slide_50"}) {
            const Processing development(*findFilm(QLatin1String(id)), 1, 1);
            for (const double exposure : {0.01, 0.3, 1.0, 20.0}) {
                const Vector3 grey{exposure, exposure, exposure};
                VERIFY_NEAR(development.density(grey), development.densityWithoutCouplers(grey), 1e-3);
            }
            const Vector3 red{3, 0.5, 0.5};
            const auto contrast = [](const Vector3 &density) { return std::abs(density[0] - density[1]); };
            QVERIFY(contrast(development.density(red)) > 1.05 * contrast(development.densityWithoutCouplers(red)));
        }
    }

    void saturationWeakensCouplersInHighlights()
    {
        Stock linear = *findFilm("warm_consumer_200");
        const Processing saturating(linear, 1, 1);
        linear.saturation.reset();
        const auto contrast = [](const Processing &development) {
            const Vector3 density = development.density({40, 10, 10});
            return density[0] - density[1];
        };
        QVERIFY(contrast(saturating) < 0.95 * contrast(Processing(linear, 1, 1)));
    }

    void printsAreTimedAgainAndFiltered()
    {
        VERIFY_NEAR(patch(greyAt(0), {.exposure = 2}), patch(greyAt(0), {}), 0.003);
        QVERIFY(luminanceOf(patch(greyAt(0), {.printExposure = 0.5})) < 0.1);
        const Vector3 greener = patch(greyAt(0), {.magenta = 10});
        QVERIFY(greener[1] > 1.2 * greener[0] && greener[1] > 1.2 * greener[2]);
        const Vector3 bluer = patch(greyAt(0), {.yellow = 10});
        QVERIFY(bluer[2] > 1.2 * bluer[0] && bluer[2] > 1.2 * bluer[1]);
    }

    void levelsMoveTheEndsAndNotGrey()
    {
        for (const QString &id : {defaultFilm, QString("neutral_slide_100")}) {
            const FilmParameters levelled{.stock = id};
            VERIFY_NEAR(luminanceOf(patch({}, levelled)), 0.001, 1e-4);
            VERIFY_NEAR(luminanceOf(patch(greyAt(20), levelled)), 0.955, 1e-3);
            VERIFY_NEAR(luminanceOf(patch(greyAt(0), levelled)),
                        luminanceOf(patch(greyAt(0), {.stock = id, .blackPoint = false, .whitePoint = false})), 1e-4);
        }
    }

    void measuredStocksAreNeutralInEveryPairing()
    {
        const QString profiles = sampleFile("film/profiles");
        if (profiles.isEmpty())
            QSKIP("No sample data");
        qputenv("CALOTYPE_FILM_DIR", profiles.toUtf8());
        const Catalogue all = catalogue();
        QCOMPARE(all.problems, QStringList());
        QCOMPARE(all.films.size() + all.papers.size(), 20U + 28U);
        for (const StockPointer &film : all.films)
            for (const StockPointer &paper : all.papers) {
                const Vector3 grey =
                    patch(greyAt(0), {.stock = film->id, .paper = paper->id, .blackPoint = false, .whitePoint = false});
                const QString pairing =
                    QString("%1 on %2: %3 %4").arg(film->id, paper->id).arg(castOf(grey)).arg(grey[1]);
                QVERIFY2(castOf(grey) < (paper->monochrome ? 1 : 0.01), qPrintable(pairing));
                QVERIFY2(grey[1] > 0.1 && grey[1] < 0.3, qPrintable(pairing));
            }
    }

    void profileIsFoundWhateverItsFileIsCalled()
    {
        putProfile(path("film/mine.json"), ownProfile("another"));
        putProfile(path("film/download (1).json"), ownProfile("mine"));
        putBytes(path("film/broken.json"), "{");
        QCOMPARE(findFilm("mine")->id, "mine");
        VERIFY_NEAR(patch({0.3, 0.1, 0.05}, {.stock = "mine", .couplers = 0}), patch({0.3, 0.1, 0.05}, {.couplers = 0}),
                    1e-4);
        QCOMPARE(catalogue().offeredFilms().size(), 12U);
        QCOMPARE(catalogue().problems.size(), 1);
        QVERIFY(errorOf([] { findFilm("mino"); }).contains("such as mine"));
        QVERIFY(errorOf([] { findFilm("mino"); }).contains("broken.json: it is not JSON"));
        QVERIFY(errorOf([] { findFilm("broken"); }).contains("broken.json: it is not JSON"));
        QVERIFY(errorOf([] { findFilm(defaultPaper); }).contains("is a paper"));
        QVERIFY(errorOf([] { findPaper("mine"); }).contains("is a camera film"));
    }

    void malformedProfileIsRefusedByField_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QJsonValue>("value");
        const auto repeated = [](int count, const QJsonValue &item) {
            return QJsonArray::fromVariantList(QVariantList(count, item.toVariant()));
        };
        const auto row = [](const char *name, const QString &field, const QJsonValue &value) {
            QTest::newRow(name) << field << value;
        };
        row("missing", "data.density_curves_layers", QJsonValue::Undefined);
        row("path as id", "info.stock", "../film");
        row("reserved id", "info.stock", "none");
        row("built-in id", "info.stock", defaultFilm);
        row("unknown light", "info.reference_illuminant", "D93");
        row("number as name", "info.name", 400);
        row("short", "data.base_density", repeated(80, 0.1));
        row("text", "data.base_density", repeated(81, "thin"));
        row("huge", "data.base_density", repeated(81, -1e300));
        row("opaque", "data.base_density", repeated(81, {}));
        row("narrow", "data.channel_density", repeated(81, repeated(2, 0)));
        row("blind", "data.log_sensitivity", repeated(81, repeated(3, {})));
        row("overflowing", "data.log_sensitivity", repeated(81, repeated(3, 400)));
        row("no width", "data.hanatos2025_adaptation_window_params", QJsonArray{400, 0, 600, 0});
        row("shut window", "data.hanatos2025_adaptation_window_params", QJsonArray{900, 1, 100, 1});
        row("still axis", "data.log_exposure", repeated(256, 0));
        row("flat", "data.density_curves", repeated(256, repeated(3, 1)));
        row("gaps", "data.density_curves", repeated(256, repeated(3, {})));
    }

    void malformedProfileIsRefusedByField()
    {
        QFETCH(QString, field);
        QFETCH(QJsonValue, value);
        putProfile(path("bad.json"), withField(ownProfile("bad"), field, value));
        const Imported result = importProfiles({path("bad.json")});
        QCOMPARE(result.problems.size(), 1);
        QVERIFY2(result.problems[0].startsWith(path("bad.json") + ": " + field), qPrintable(result.problems[0]));
        QVERIFY(!QFileInfo::exists(importFolder()));
    }

    void importKeepsTheGoodFiles()
    {
        putProfile(path("good.json"), ownProfile("mine"));
        putBytes(path("large.json"), QByteArray(5 << 20, ' '));
        const Imported result = importProfiles({path("large.json"), path("good.json"), path("absent.json")});
        QCOMPARE(result.stocks.size(), 1U);
        QCOMPARE(result.problems.size(), 2);
        QVERIFY(result.problems[0].contains("too large"));
        QCOMPARE(bytesIn(path("home/calotype/film/mine.json")), bytesIn(path("good.json")));
        QVERIFY(!findFilm("mine")->builtIn);
    }

    void slidesAreNotPrintedUnlessAsked()
    {
        FilmParameters settings{.stock = "neutral_slide_100"};
        recordStocks(settings, "stock");
        QVERIFY(!settings.printed && !Materials(settings).paper);
        settings.paper = "cine_print";
        recordStocks(settings, "paper");
        QVERIFY(settings.printed && Materials(settings).paper);
    }

    void changedOrMissingStockIsReported()
    {
        const QString file = path("film/mine.json");
        putProfile(file, ownProfile("mine"));
        FilmParameters settings;
        recordStocks(settings, {});
        settings.stock = "mine";
        recordStocks(settings, "stock");
        const Hash before = Materials(settings).hash();

        putBytes(file, QJsonDocument(withField(ownProfile("mine"), "info.name", "Renamed")).toJson());
        QCOMPARE(Materials(settings).problems, QStringList());

        putProfile(file, withField(ownProfile("mine"), "info.target_print", "cine_print"));
        recordStocks(settings, "grain");
        QVERIFY(Materials(settings).problems.value(0).contains("'mine' has changed"));
        QCOMPARE(Materials(settings).paper->id, defaultPaper);
        QVERIFY(Materials(settings).hash() != before);

        recordStocks(settings, "stock");
        QCOMPARE(Materials(settings).problems, QStringList());
        QCOMPARE(Materials(settings).paper->id, "cine_print");

        QVERIFY(QFile::remove(file));
        QVERIFY(!Materials(settings).isComplete());
        QVERIFY(Materials(settings).problems.value(0).contains("'mine' is not installed"));
    }
};

QTEST_GUILESS_MAIN(StocksTest)
#include "stocks_test.moc"
