// Every budget that is accepted works, and gives the same pixels.

#include "pipeline/core/tiles.h"
#include "pipeline/engine/pipes.h"
#include "pipeline/engine/render_service.h"
#include "tests/support/near.h"
#include "tests/support/operator_cases.h"
#include "tests/support/rendering.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

class BudgetTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t least = 16 << 20; // That --memory takes.
    // The preview is as large as that of any photo of this shape.
    static constexpr QSize size{1050, 700};

    struct Tight {
        explicit Tight(std::size_t memory = least)
            : engine({.memory = memory, .listener = [this](const QString &text) { notices += text; }})
        {
        }

        std::size_t peak() const { return engine.renderService().peakMemory(); }

        QStringList notices;
        Engine engine;
    };

    // A small part is enough to ask for all statistics.
    static void verifySame(Engine &engine, const SourcePointer &source, const Edit &edit)
    {
        const QSize all = Plan(source, edit).size();
        const ExportOptions options{.region = QRect(all.width() / 5, all.height() / 3, 120, 90) & QRect({}, all)};
        VERIFY_NEAR(largestDifference(render(source, edit, options, engine), render(source, edit, options)), 0, 1e-4);
    }

    OperatorCases m_cases;
    const SourcePointer m_raw = makeRaw(size, busyScene);
    const SourcePointer m_transparent = makeSource(size, busyScene, rampAlpha);
    Tight m_tight;

private slots:
    static void tilesCoverOnceWhereverOneFails()
    {
        const QRect rect(7, 3, 1000, 700);
        for (const int failing : {0, 1, 4}) {
            std::vector<QRect> tiles;
            int side = 400;
            int calls = 0;
            int area = 0;
            const auto work = [&](const QRect &tile) {
                if (calls++ == failing)
                    throw Error("full", Error::Kind::OutOfMemory);
                QVERIFY(std::max(tile.width(), tile.height()) <= side && rect.contains(tile));
                QVERIFY(std::ranges::none_of(tiles, [&](const QRect &other) { return other.intersects(tile); }));
                tiles.push_back(tile);
                area += tile.width() * tile.height();
            };
            forEachTile(rect, side, work, 50);
            QCOMPARE(area, rect.width() * rect.height());
            QVERIFY(side > 250 && side < 300);
        }
    }

    static void operatorsKeepToTheLeastBudget_data()
    {
        QTest::addColumn<QString>("id");
        for (const OperatorType &type : operatorTypes())
            QTest::newRow(qPrintable(type.id)) << type.id;
    }

    void operatorsKeepToTheLeastBudget()
    {
        QFETCH(QString, id);
        const OperatorType &type = *findOperatorType(id);
        const SourcePointer source = type.stage == Stage::Raw ? m_raw : m_transparent;
        for (const Settings &settings : m_cases.variations(type, *source))
            verifySame(m_tight.engine, source, only(settings));
        QCOMPARE(std::exchange(m_tight.notices, {}), QStringList());
    }

    static void statisticsAreMadeInPieces_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("masks") << QStringList{"crop.angle=3", "exposure.ev=1", R"(exposure.mask={"feather": 0.05,
            "parts": [{"shape": "linear"}, {"shape": "luminance", "low": 50, "refine": true, "mode": "subtract"},
            {"shape": "group", "feather": 0.02, "parts": [{"shape": "colour", "refine": true}]},
            {"shape": "brush", "strokes": [{"points": [[0.1, 0.1], [0.4, 0.6]], "radius": 0.1, "edges": true}]}]})"};
        QTest::newRow("film") << QStringList{"film.auto_exposure=true", "film.boost=2", "film.diffusion=bloom",
                                             "film.print_diffusion=mist"};
        QTest::newRow("light") << QStringList{"exposure.shadows=40", "dehaze.amount=50", "clarity.amount=20",
                                              "tonemap.detail=0.5"};
        QTest::newRow("wide blur") << QStringList{"blur.radius=300"};
    }

    void statisticsAreMadeInPieces()
    {
        QFETCH(QStringList, settings);
        Tight tight;
        verifySame(tight.engine, m_raw, editOf(*m_raw, settings));
        QCOMPARE_LE(tight.peak(), least);
    }

    // Selections are stored and rendered as such pictures too.
    void aMasksPictureFits()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("mask.png");
        Exporter(sharedEngine()).save(m_raw, {}, file, {.format = "png"});
        const QString mask = R"(exposure.mask={"feather": 0.02, "parts": [{"shape": "image", "file": "%1"}]})";
        verifySame(m_tight.engine, m_raw, editOf(*m_raw, {"exposure.ev=1", mask.arg(file)}));
        QCOMPARE_LE(m_tight.peak(), least);
    }

    // The budget sets the height of the bands in which they are drawn.
    void dyeCloudsLeaveNoSeams()
    {
        const SourcePointer small = makeSource({500, 300}, busyScene);
        const Edit edit = editOf(*small, {"film.frame=1", "film.halation=0", "film.scatter=0", "film.couplers=0"});
        VERIFY_NEAR(largestDifference(render(small, edit, {}, m_tight.engine), render(small, edit)), 0, 1e-5);
    }

    void tinyExportsAreMadeInStrips()
    {
        Tight tight;
        const Edit edit = editOf(*m_transparent, {"sharpen.amount=1"});
        Engine whole({.tile = 2000});
        for (const int edge : {1, 20, 300})
            VERIFY_NEAR(largestDifference(render(m_transparent, edit, {.longEdge = edge}, tight.engine),
                                          render(m_transparent, edit, {.longEdge = edge}, whole)),
                        0, 1e-5);
        QCOMPARE_LE(tight.peak(), least);
    }

    void whatCannotBeDividedGetsMoreAndSaysSo()
    {
        Tight tight;
        const Edit edit = editOf(*m_transparent, {"blur.kind=box", "blur.radius=500"});
        verifySame(tight.engine, m_transparent, edit);
        verifySame(tight.engine, m_transparent, edit);
        QVERIFY(tight.notices.size() == 1 && tight.notices.front().contains("16 MB"));
        QCOMPARE_GT(tight.peak(), least);

        verifySame(tight.engine, m_transparent, {});
        QCOMPARE_LE(tight.engine.renderService().usedMemory(), least);
    }

    void thePipesWorkTogetherInTheLeastBudget()
    {
        Tight tight;
        const Edit edit = editOf(*m_raw, {"film.auto_exposure=true", "exposure.ev=1",
                                          R"(exposure.mask={"feather": 0.05, "parts": [{"shape": "radial"}]})"});
        const Region view{{100, 100, 600, 400}};
        QObject receiver;
        Pipes pipes(tight.engine);
        std::optional<Frame> frame;
        bool hasPreview = false;
        QString failure;
        connect(&pipes, &Pipes::viewReady, &receiver, [&](const Frame &ready) { frame = ready; });
        connect(&pipes, &Pipes::previewReady, &receiver, [&] { hasPreview = true; });
        connect(&pipes, &Pipes::failed, &receiver, [&](const QString &message) { failure = message; });
        pipes.setView(view);
        pipes.show(m_raw, edit);
        QTRY_VERIFY_WITH_TIMEOUT((frame && hasPreview) || !failure.isEmpty(), 300'000);
        QCOMPARE(failure, QString());
        QCOMPARE_LE(tight.peak(), least);

        const Bitmap exported = Exporter(sharedEngine()).render(m_raw, edit, {.region = view.rect});
        for (int y = 0; y < view.rect.height(); ++y)
            for (int x = 0; x < view.rect.width(); ++x)
                VERIFY_NEAR(frame->pixels.row<quint8>(y)[4 * x + 1], exported.row<quint8>(y)[3 * x + 1], 1);
    }
};

QTEST_GUILESS_MAIN(BudgetTest)
#include "budget_test.moc"
