#include "pipeline/io/decoder.h"
#include "pipeline/io/grey_png.h"
#include "pipeline/selection/analysis.h"
#include "pipeline/selection/matting.h"
#include "pipeline/selection/model_store.h"
#include "pipeline/selection/network.h"
#include "tests/support/refusal.h"
#include "tests/support/sample_data.h"

#include <QTemporaryFile>
#include <QTest>

#include <random>

using namespace calotype;
using namespace calotype::selection;

namespace {

// With a little noise.
Bitmap painted(QSize size, const std::function<Colour(int x, int y)> &paint)
{
    std::minstd_rand random(1); // NOLINT(bugprone-random-generator-seed)
    Bitmap picture(size, 3, Sample::UInt8);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x) {
            const Colour colour = paint(x, y);
            for (int channel = 0; channel < 3; ++channel)
                picture.row<quint8>(y)[3 * x + channel] = quint8(253 * colour[channel] + float(random() % 3));
        }
    return picture;
}

// The mean over a part that is given in per cent.
double coverage(const Bitmap &mask, int left = 0, int top = 0, int right = 100, int bottom = 100)
{
    const auto corner = [&](int x, int y) {
        return QPoint(x * mask.size().width() / 100, y * mask.size().height() / 100);
    };
    const Bitmap part = mask.part(QRect(corner(left, top), corner(right, bottom) - QPoint(1, 1)));
    double sum = 0;
    part.forEachPixel([&](const auto *value) { sum += *value; });
    return sum / 255 / part.size().width() / part.size().height();
}

bool isGround(int x, int y)
{
    return y > 700 + 60 * std::sin(x / 150.0);
}

bool isTwig(int x, int y)
{
    return x > 1100 && y > 100 && y < 400 && (x + y / 2) % 40 < 3;
}

Colour landscape(int x, int y)
{
    if (isGround(x, y)) // With a pond as blue as the sky.
        return std::hypot(x - 500, y - 920) < 50
                   ? Colour{0.5F, 0.65F, 0.9F, 0}
                   : Colour{0.3F, 0.35F, 0.1F, 0} * (1 + 0.3F * float((x / 5 + y / 7) % 2));
    return isTwig(x, y) ? Colour{0.15F, 0.1F, 0.1F, 0} : Colour{0.4F + y / 3000.0F, 0.6F + y / 5000.0F, 0.9F, 0};
}

// Sees red, green and blue things, so that objects can be tested without the weights.
class ColourNetwork : public Network {
public:
    Grid<Feature> features(const Colours &picture, const std::stop_token &) const override
    {
        Grid<Feature> result(picture.size() / patchSize);
        for (int y = 0; y < result.height; ++y)
            for (int x = 0; x < result.width; ++x) {
                const Colour colour = picture(x * patchSize + patchSize / 2, y * patchSize + patchSize / 2);
                const std::array channels{colour[0], colour[1], colour[2]};
                result(x, y)[std::ranges::max_element(channels) - channels.begin()] = 1;
            }
        return result;
    }
};

Colour twoDiscs(int x, int y)
{
    if (std::hypot(x - 100, y - 100) < 50)
        return Colour{0.8F, 0.2F, 0.1F, 0};
    return std::hypot(x - 300, y - 100) < 50 ? Colour{0.1F, 0.2F, 0.8F, 0} : Colour{0.2F, 0.5F, 0.2F, 0};
}

Bitmap rgbOf(const QString &sample)
{
    const Bitmap pixels = decode(test::sampleFile(sample))->pixels;
    Bitmap rgb(pixels.size(), 3, Sample::UInt8);
    for (int y = 0; y < rgb.size().height(); ++y)
        for (int x = 0; x < rgb.size().width(); ++x)
            std::copy_n(pixels.row(y) + x * pixels.pixelBytes(), 3, rgb.row(y) + 3 * x);
    return rgb;
}

// Null without the runtime, the weights or the photos.
std::shared_ptr<const Network> realNetwork()
{
    static const auto network = [] {
        const QString path = findModel(selectionModel());
        const bool isUsable =
            Network::isSupported() && !path.isEmpty() && !test::sampleFile("people/lemur.png").isEmpty();
        return isUsable ? Network::open(path, {}) : nullptr;
    }();
    return network;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheSkyBetweenTwigsWithoutANetwork()
    {
        const Analysis analysis(painted({1536, 1024}, landscape), nullptr, {});
        const Bitmap mask = analysis.settled({Target::Sky}, {});
        QCOMPARE(mask.size(), QSize(1536, 1024));
        int wrong = 0;
        int twigs = 0;
        int twigsTaken = 0;
        for (int y = 0; y < 1024; ++y)
            for (int x = 0; x < 1536; ++x) {
                const int value = mask.row<quint8>(y)[x];
                twigs += isTwig(x, y) ? 1 : 0;
                twigsTaken += isTwig(x, y) && value > 25 ? 1 : 0;
                wrong += !isTwig(x, y) && std::abs(value - (isGround(x, y) ? 0 : 255)) > 25 ? 1 : 0;
            }
        QCOMPARE_LT(wrong, 1536);
        QCOMPARE_LT(twigsTaken, twigs / 50);
        QCOMPARE(coverage(mask, 0, 0, 60, 55), 1.0);
        QCOMPARE(coverage(mask, 0, 80, 100, 100), 0.0);
        QCOMPARE_LT(writeGreyPng(mask).size(), 50'000);

        const Bitmap quick = analysis.quick({Target::Sky}, {});
        QCOMPARE(quick.size(), QSize(1024, 683));
        QCOMPARE_LT(std::abs(coverage(quick) - coverage(mask)), 0.01);
    }

    void findsNoSkyInAStudio()
    {
        const auto studio = [](int x, int y) {
            return std::hypot(x - 150, y - 150) < 70 ? Colour{0.6F, 0.3F, 0.2F, 0} : Colour{0.9F, 0.9F, 0.9F, 0};
        };
        QCOMPARE(coverage(Analysis(painted({300, 200}, studio), nullptr, {}).settled({Target::Sky}, {})), 0.0);
    }

    void aMatteFindsStrandsFinerThanItsPixels()
    {
        const auto truth = [](int x, int y) {
            if (y >= 402)
                return 1.0F;
            return y >= 385 && x % 32 < 2 ? 0.8F : 0.0F;
        };
        const Bitmap picture = painted({1600, 800}, [&](int x, int y) {
            return Colour{0.3F, 0.15F, 0.1F, 0} * truth(x, y) +
                   Colour{0.5F + x / 8000.0F, 0.7F, 0.6F, 0} * (1 - truth(x, y));
        });
        const Colours small = resampled(picture, {800, 400}, {});
        const Superpixels superpixels(small, {});
        // The patches are well off the edge, as the network's are.
        const Plane patches = gridOf({78, 39}, [](int patch) { return patch / 78 >= 18 ? 1.0F : 0.0F; });
        const Matte matte(small, superpixels, superpixels.snap(patches, {}, {}), Plane({1, 1}), Matte::Effort::Full,
                          {});
        double error = 0;
        for (int y = 360; y < 420; ++y)
            for (int x = 0; x < 1600; ++x)
                error += std::abs(matte.at((x + 0.5F) / 1600, (y + 0.5F) / 800, colourAt(picture, x, y)) - truth(x, y));
        // To lose the strands would cost 1,360.
        QCOMPARE_LT(error, 400.0);
    }

    void clicksAddAndExcludeObjects()
    {
        const Analysis analysis(painted({400, 200}, twoDiscs), std::make_shared<ColourNetwork>(), {});
        constexpr double disc = 3.1416 * 50 * 50 / (400 * 200);
        const Bitmap one = analysis.settled({Target::Object, {{0.25, 0.5}}}, {});
        QCOMPARE_LT(std::abs(coverage(one) - disc), 0.002);
        QCOMPARE(coverage(one, 20, 40, 30, 60), 1.0);
        const Bitmap both = analysis.quick({Target::Object, {{0.25, 0.5}, {0.75, 0.5}}}, {});
        QCOMPARE_LT(std::abs(coverage(both) - 2 * disc), 0.004);
        const Bitmap rest = analysis.quick({Target::Object, {{0.5, 0.5}, {0.25, 0.5}}, {{0.75, 0.5}}}, {});
        QCOMPARE_LT(std::abs(coverage(rest) - (1 - disc)), 0.004);
    }

    void takesAnyShapeOfPicture()
    {
        for (const QSize size : {QSize(1, 1), QSize(3000, 2), QSize(1, 700), QSize(37, 23)}) {
            const Analysis plain(painted(size, landscape), nullptr, {});
            QCOMPARE(plain.settled({Target::Sky}, {}).size(), size);
            const Analysis analysis(painted(size, twoDiscs), std::make_shared<ColourNetwork>(), {});
            QCOMPARE(analysis.settled({Target::Subject}, {}).size(), size);
            QCOMPARE(analysis.settled({Target::Object, {{1, 1}}, {{0, 0}}}, {}).size(), size);
            QCOMPARE_GT(coverage(analysis.settled({Target::Object, {{1, 1}}}, {})), 0.5);
        }
    }

    void refusesWhatItCannotDo()
    {
        const Analysis analysis(painted({40, 20}, twoDiscs), nullptr, {});
        const auto refusal = [&](Error::Kind kind, const Request &request) {
            return test::refusal(kind, [&] { analysis.quick(request, {}); });
        };
        QVERIFY(refusal(Error::Kind::Failure, {Target::Subject}).contains("model"));
        QVERIFY(refusal(Error::Kind::Usage, {Target::Object}).contains("needs a point"));
        QVERIFY(refusal(Error::Kind::Usage, {Target::Object, {{0.5, 1.1}}}).contains("outside"));
        QVERIFY(refusal(Error::Kind::Usage, {Target::Object, {{0, 0}}, {{qQNaN(), 0}}}).contains("outside"));
        QVERIFY(refusal(Error::Kind::Usage, {Target::Object, std::vector<QPointF>(65)}).contains("64"));
        QVERIFY_THROWS_EXCEPTION(Error, Analysis(Bitmap({4, 4}, 1, Sample::UInt8), nullptr, {}));
    }

    void stops()
    {
        const Bitmap picture = painted({40, 20}, twoDiscs);
        const Analysis analysis(picture, nullptr, {});
        std::stop_source source;
        source.request_stop();
        const std::stop_token stop = source.get_token();
        QVERIFY(
            !test::refusal(Error::Kind::Cancelled, [&] { Analysis(picture, nullptr, stop).quick({}, {}); }).isEmpty());
        QVERIFY(!test::refusal(Error::Kind::Cancelled, [&] { analysis.settled({}, stop); }).isEmpty());
        if (const auto network = realNetwork())
            QVERIFY(
                !test::refusal(Error::Kind::Cancelled, [&] { network->features(Colours({28, 28}), stop); }).isEmpty());
    }

    void refusesOtherWeights()
    {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(selectionModel().bytes));
        const QString message = test::refusal(Error::Kind::Failure, [&] { Network::open(file.fileName(), {}); });
        QVERIFY2(message.contains(Network::isSupported() ? QString("damaged") : QString("ONNX Runtime")),
                 qPrintable(message));
    }

    void selectsTheLemur()
    {
        if (!realNetwork())
            QSKIP("It needs ONNX Runtime, the model and the sample photos");
        const Analysis analysis(rgbOf("people/lemur.png"), realNetwork(), {});
        const Bitmap truth = decode(test::sampleFile("people/lemur_alpha.png"))->pixels;
        for (const Request &request : {Request{Target::Subject}, Request{Target::Object, {{0.5, 0.7}}}}) {
            const Bitmap mask = analysis.settled(request, {});
            double both = 0;
            double either = 0;
            for (int y = 0; y < mask.size().height(); ++y)
                for (int x = 0; x < mask.size().width(); ++x) {
                    const bool isTaken = mask.row<quint8>(y)[x] > 127;
                    const bool isLemur = truth.row<quint8>(y)[x * truth.pixelBytes()] > 127;
                    both += isTaken && isLemur ? 1 : 0;
                    either += isTaken || isLemur ? 1 : 0;
                }
            qInfo("IoU %.3f", both / either);
            QCOMPARE_GE(both / either, 0.9);
        }
        QCOMPARE(coverage(analysis.settled({Target::Sky}, {})), 0.0);
    }

    void selectsAFaceOrItsPerson()
    {
        if (!realNetwork())
            QSKIP("It needs ONNX Runtime, the model and the sample photos");
        const Analysis analysis(rgbOf("people/gb82_girl.png"), realNetwork(), {});
        const auto holds = [&](const Request &request) {
            const Bitmap mask = analysis.settled(request, {});
            return std::array{coverage(mask, 62, 30, 80, 48) > 0.98, coverage(mask, 50, 88, 90, 98) > 0.5,
                              coverage(mask, 15, 45, 25, 60) > 0.5};
        };
        // Her face, her top and her phone.
        QCOMPARE(holds({Target::Subject}), (std::array{true, true, true}));
        QCOMPARE(holds({Target::Object, {{0.7, 0.4}}}), (std::array{true, false, false}));
        QCOMPARE(holds({Target::Object, {{0.7, 0.9}}, {{0.7, 0.4}}}), (std::array{false, true, true}));
        QCOMPARE(coverage(analysis.settled({Target::Sky}, {})), 0.0);
    }

    void selectsAllOfAClosePortrait()
    {
        if (!realNetwork())
            QSKIP("It needs ONNX Runtime, the model and the sample photos");
        const Analysis analysis(rgbOf("photo/kodak/kodim04.png"), realNetwork(), {});
        for (const Request &request : {Request{Target::Subject}, Request{Target::Object, {{0.8, 0.9}}}}) {
            const Bitmap mask = analysis.settled(request, {});
            // Her hat's brim, her shoulders and her face, and then the curtain.
            QCOMPARE_GT(coverage(mask, 1, 27, 15, 50), 0.98);
            QCOMPARE_GT(coverage(mask, 1, 78, 8, 98), 0.98);
            QCOMPARE_GT(coverage(mask, 60, 82, 98, 98), 0.98);
            QCOMPARE_GT(coverage(mask, 25, 25, 62, 70), 0.98);
            QCOMPARE_LT(coverage(mask, 1, 1, 14, 18), 0.01);
            QCOMPARE_LT(coverage(mask, 75, 61, 98, 72), 0.01);
        }
    }

    void selectsASunset()
    {
        if (!realNetwork())
            QSKIP("It needs ONNX Runtime, the model and the sample photos");
        const Bitmap mask = Analysis(rgbOf("people/gb82_sunset.png"), realNetwork(), {}).settled({Target::Sky}, {});
        QCOMPARE_GT(coverage(mask, 0, 0, 100, 50), 0.99);
        QCOMPARE_LT(coverage(mask, 0, 60, 100, 100), 0.001);
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
