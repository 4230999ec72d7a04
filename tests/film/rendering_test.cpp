#include "pipeline/engine/operator.h"
#include "pipeline/io/decoder.h"
#include "pipeline/operators/film/spectrum.h"
#include "tests/support/film_reference.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <numeric>

using namespace calotype;
using namespace calotype::test;
using film::perChannel;

namespace {

// From such as "grain=0 frame=4".
Edit filmEdit(const Source &source, const QString &settings)
{
    QStringList assignments{"film.enabled=true"};
    for (const QString &setting : settings.split(' ', Qt::SkipEmptyParts))
        assignments += "film." + setting;
    return editOf(source, assignments);
}

Plate plateOf(const Bitmap &floats)
{
    Plate plate{floats.size(), {}};
    for (int y = 0; y < floats.size().height(); ++y)
        for (int x = 0; x < floats.size().width(); ++x)
            plate.pixels.push_back(pixelOf(floats, x, y));
    return plate;
}

Plate rendered(const SourcePointer &source, const QString &settings)
{
    return plateOf(render(source, filmEdit(*source, settings)));
}

Plate modelled(const SourcePointer &source, const QString &settings)
{
    const auto action = findOperatorType("film")->create(filmEdit(*source, settings).all().front(), *source);
    return referenceFilm(plateOf(source->pixels), dynamic_cast<const film::FilmParameters &>(*action));
}

SourcePointer flat(QSize size, double grey)
{
    return makeSource(size, [=](int, int) { return Vector3{grey, grey, grey}; });
}

// Lamps of a few pixels in a dim room.
Vector3 nightScene(int x, int y)
{
    const bool lit = x % 97 / 4 == 11 && y % 41 / 4 == 5;
    return lit ? Vector3{30, 24, 15} : Vector3{0.03 + x % 300 * 3e-4, 0.05, 0.07};
}

double percentile(const std::vector<double> &sorted, double percent)
{
    return sorted[std::lround(percent / 100 * double(sorted.size() - 1))];
}

struct Moments {
    explicit Moments(const Plate &plate)
    {
        const auto average = [&](auto value) {
            return std::transform_reduce(plate.pixels.begin(), plate.pixels.end(), 0.0, std::plus(), value) /
                   double(plate.pixels.size());
        };
        for (int channel = 0; channel < 3; ++channel) {
            mean[channel] = average([&](const Vector3 &pixel) { return pixel[channel]; });
            deviation[channel] =
                std::sqrt(average([&](const Vector3 &pixel) { return std::pow(pixel[channel] - mean[channel], 2); }));
        }
    }

    Vector3 mean{};
    Vector3 deviation{};
};

Vector3 ratios(const Vector3 &first, const Vector3 &second)
{
    return perChannel([&](int channel) { return first[channel] / second[channel]; });
}

constexpr Vector3 ones{1, 1, 1};

QString referenceFile(const QString &name)
{
    return sampleFile("../reference/film/" + name);
}

} // namespace

class RenderingTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { qputenv("CALOTYPE_FILM_DIR", sampleFile("film/profiles").toUtf8()); }

    static void kernelsFollowTheModel_data()
    {
        QTest::addColumn<QString>("settings");
        for (const char *settings :
             {"", "frame=1 gamut=aces", "stock=vivid_slide_50 exposure=-0.5 gamut=oklch", "paper=none frame=2",
              "stock=tungsten_glow_800 frame=2 boost=3 boost_range=0.6 halation_size=1.5",
              "stock=fast_mono_1600 frame=3 gamma=1.3 print_gamma=0.8 scan_blur=1.5",
              "stock=warm_consumer_200 exposure=2 print_exposure=-0.3 magenta=5 yellow=-8 preflash=0.02 couplers=0.5",
              "couplers=0 white_point=false gamut=oklch", "frame=8 diffusion=bloom diffusion_strength=2",
              "frame=4 print_diffusion=black_mist print_diffusion_warmth=0.5"})
            QTest::newRow(*settings ? settings : "defaults") << QString::fromLatin1(settings);
    }

    static void kernelsFollowTheModel()
    {
        QFETCH(QString, settings);
        settings += " grain=0";
        const SourcePointer source = makeSource({83, 57}, busyScene);
        const auto differences = colourDifferences(rendered(source, settings), modelled(source, settings));
        VERIFY_NEAR(percentile(differences, 50), 0, 0.2);
        VERIFY_NEAR(percentile(differences, 99), 0, 1);
    }

    // Here the widest blurs come from the preview, at another scale.
    static void sharedBlursFollowTheModel()
    {
        const SourcePointer source = makeSource({1800, 41}, nightScene);
        const QString settings = "grain=0 stock=tungsten_glow_800 frame=18 halation_size=3";
        const auto differences = colourDifferences(rendered(source, settings), modelled(source, settings));
        VERIFY_NEAR(percentile(differences, 50), 0, 0.2);
        VERIFY_NEAR(percentile(differences, 99), 0, 1);
    }

    static void everyZoomShowsTheSameGlow()
    {
        const SourcePointer source = makeSource({2048, 256}, [](int x, int y) { return nightScene(x / 4, y / 4); });
        const Edit edit = filmEdit(*source, "grain=0 stock=tungsten_glow_800 diffusion=mist auto_exposure=true");
        for (const int longEdge : {1536, 1024, 512}) {
            const auto differences = colourDifferences(plateOf(renderZoomedOut(source, edit, longEdge / 2048.0)),
                                                       plateOf(render(source, edit, {.longEdge = longEdge})));
            VERIFY_NEAR(percentile(differences, 50), 0, 0.3);
            VERIFY_NEAR(percentile(differences, 95), 0, 1);
        }
    }

    static void everyZoomShowsTheSameGrain()
    {
        const SourcePointer source = flat({512, 512}, 0.184);
        const Edit edit = filmEdit(*source, "frame=4");
        for (const int longEdge : {384, 256, 128, 64}) {
            const Moments view(plateOf(renderZoomedOut(source, edit, longEdge / 512.0)));
            const Moments exported(plateOf(render(source, edit, {.longEdge = longEdge})));
            VERIFY_NEAR(ratios(view.deviation, exported.deviation), ones, 0.15);
            VERIFY_NEAR(ratios(view.mean, exported.mean), ones, 0.02);
        }
    }

    static void grainFollowsItsSettings()
    {
        const SourcePointer source = flat({192, 192}, 0.184);
        const Moments usual(rendered(source, "frame=2"));
        VERIFY_NEAR(ratios(usual.mean, Moments(rendered(source, "frame=2 grain=0")).mean), ones, 0.02);
        // Selwyn's law: granularity falls with the aperture's diameter.
        for (const char *halved : {"frame=4", "frame=2 grain=0.5", "frame=2 grain_size=0.5"})
            VERIFY_NEAR(ratios(usual.deviation, Moments(rendered(source, QLatin1String(halved))).deviation),
                        Vector3({2, 2, 2}), 0.1);
        QVERIFY(Moments(rendered(source, "frame=2 grain_sharpen=1")).deviation[1] > 1.2 * usual.deviation[1]);
        QVERIFY(rendered(source, "frame=2 seed=1").pixels != rendered(source, "frame=2").pixels);

        // Twelve times the deviation at a tenth of the amount, but clouds larger than a pixel smooth it.
        const Moments cloudy(rendered(source, "frame=1 grain_size=6 grain=0.1"));
        VERIFY_NEAR(ratios(cloudy.mean, usual.mean), ones, 0.03);
        QVERIFY(cloudy.deviation[2] < 0.9 * 1.2 * usual.deviation[2]);

        for (const Vector3 &pixel : rendered(source, "frame=2 stock=fast_mono_1600 paper=natural_paper").pixels)
            VERIFY_NEAR(pixel[0] / pixel[1], 1, 0.1);
    }

    static void meterFindsMiddleGrey()
    {
        for (const double grey : {0.003, 5.0})
            VERIFY_NEAR(Moments(rendered(flat({40, 30}, grey), "grain=0 auto_exposure=true")).mean,
                        Vector3({0.184, 0.184, 0.184}), 0.005);
    }

    static void glareLiftsBlack()
    {
        const Moments veiled(rendered(flat({128, 128}, 0), "grain=0 scan_sharpen=0 glare=2"));
        VERIFY_NEAR(veiled.mean[1], 0.021, 5e-4);
        constexpr double leftByBlur = 0.64;
        VERIFY_NEAR(veiled.deviation[1], 0.02 * 0.7 * leftByBlur, 1e-3);
    }

    static void finishedPhotosKeepTheirRange()
    {
        const auto photo = std::make_shared<Source>();
        photo->pixels = Bitmap({3, 1}, 3, Sample::UInt8);
        std::ranges::copy(std::array<quint8, 9>{40, 40, 40, 119, 119, 119, 255, 255, 255},
                          photo->pixels.row<quint8>(0));
        const QString even = "grain=0 frame=300 scan_sharpen=0";
        const Plate expanded = rendered(photo, even);
        const Plate asItIs = rendered(photo, even + " expand=0");
        QVERIFY(expanded.pixels[0][1] > 1.5 * asItIs.pixels[0][1]);
        VERIFY_NEAR(expanded.pixels[1], asItIs.pixels[1], 0.002);
        QVERIFY(expanded.pixels[2][1] > 0.9 && asItIs.pixels[2][1] < 0.85);
    }

    static void missingStockFailsAnExport()
    {
        const SourcePointer source = flat({4, 4}, 0.184);
        Edit edit;
        edit.set(edit.changed({"film"}, "stock", QString("long_gone"), *source));
        QVERIFY(errorOf([&] { render(source, edit); }).contains("'long_gone' is not installed"));
    }

    static void matchesSpektrafilm()
    {
        if (referenceFile({}).isEmpty())
            QSKIP("No sample data");
        for (const auto &entry : QJsonDocument::fromJson(bytesIn(referenceFile("cases.json"))).array()) {
            const QJsonObject item = entry.toObject();
            QStringList settings;
            for (const auto &[key, value] : item["set"].toObject().toVariantMap().toStdMap())
                settings += key + '=' + value.toString();
            ExportOptions options;
            if (const QJsonArray region = item["region"].toArray(); !region.isEmpty())
                options.region = QRect(region[0].toInt(), region[1].toInt(), region[2].toInt(), region[3].toInt());
            const SourcePointer source = decode(referenceFile(item["input"].toString()));
            const auto differences =
                colourDifferences(plateOf(render(source, editOf(*source, settings), options)),
                                  plateOf(decode(referenceFile(item["expected"].toString()))->pixels));
            VERIFY_NEAR(percentile(differences, 50), 0, 0.5);
            VERIFY_NEAR(percentile(differences, 99), 0, 2);
        }
    }

    static void measuredStocksRenderInEveryPairing()
    {
        if (referenceFile({}).isEmpty())
            QSKIP("No sample data");
        const SourcePointer chart = makeSource({16, 8}, busyScene);
        const film::Catalogue all = film::catalogue();
        for (const film::StockPointer &stock : all.films)
            for (const film::StockPointer &paper : all.papers) {
                if (stock->builtIn || paper->builtIn)
                    continue;
                const QString settings = "grain=0 frame=300 stock=" + stock->id + " paper=" + paper->id;
                const auto differences = colourDifferences(rendered(chart, settings), modelled(chart, settings));
                QVERIFY2(percentile(differences, 99) < 1, qPrintable(settings));
            }
    }

    static void portraitStockIsNearAMeasuredOne()
    {
        if (referenceFile({}).isEmpty())
            QSKIP("No sample data");
        const Plate measured = plateOf(decode(referenceFile("chart-kodak_portra_400-kodak_portra_endura.tif"))->pixels);
        const Plate designed = modelled(decode(referenceFile("chart.tif")),
                                        "scatter=0 halation=0 coupler_spread=0 scan_sharpen=0 gamut=off "
                                        "black_point=false white_point=false");
        VERIFY_NEAR(percentile(colourDifferences(designed, measured), 50), 0, 4);
    }

    static void grainMatchesSpektrafilm()
    {
        if (referenceFile({}).isEmpty())
            QSKIP("No sample data");
        for (const QByteArray &line : bytesIn(referenceFile("grain.csv")).trimmed().split('\n').mid(1)) {
            const auto column = [&](int index) { return line.split(',')[index].toDouble(); };
            const SourcePointer source = flat({384, 384}, column(1));
            const Edit edit = filmEdit(*source, "stock=kodak_portra_400 gamut=off scan_sharpen=0 black_point=false "
                                                "white_point=false frame=" +
                                                    QString::number(0.384 * column(0)));
            const Moments found(plateOf(render(source, edit, {.region = QRect(32, 32, 320, 320)})));
            const Vector3 means = ratios(found.mean, {column(2), column(3), column(4)});
            const Vector3 deviations = ratios(found.deviation, {column(5), column(6), column(7)});
            VERIFY_NEAR(means, ones, 0.03);
            VERIFY_NEAR(deviations, ones, 0.1);
        }
    }
};

QTEST_GUILESS_MAIN(RenderingTest)
#include "rendering_test.moc"
