// Refined ranges, pens, brushes that keep to edges, masks in masks, and the tools that are mostly used with them.

#include "pipeline/edit/assignment.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/io/grey_png.h"
#include "pipeline/operators/spots/source_search.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;
using local::Removal;
using Shape = MaskPart::Shape;

namespace {

constexpr QSize size(200, 120);

Vector3 greyOf(double level)
{
    return {level, level, level};
}

// Light on the left of column 100, and red and darker on the right.
Vector3 halves(int x, int)
{
    return x < 100 ? greyOf(0.5) : Vector3{0.25, 0.1, 0.1};
}

Edit brightened(const Source &source, const Mask &mask)
{
    return editOf(source, {"exposure:2.ev=1", "exposure:2.mask=" + mask.text()});
}

// One stop more light inside the mask shows its value at each pixel.
std::function<double(int, int)> coverage(const SourcePointer &source, const Edit &edit)
{
    return [before = render(source, Edit()), after = render(source, edit)](int x, int y) {
        return pixelOf(after, x, y)[1] / pixelOf(before, x, y)[1] - 1;
    };
}

// With the left half as the mask "left", which nothing uses yet.
Edit withLeftHalf(const Source &source, const QStringList &settings)
{
    Edit edit;
    addMask(edit, "left", {{{.shape = Shape::Linear, .from = {0.5, 0}, .to = {0.5001, 0}}}});
    std::vector<Assignment> assignments;
    for (const QString &text : settings)
        assignments.push_back(Assignment::parse(text));
    for (const Step &step : stepsFor(assignments, edit, source))
        step.applyTo(edit);
    return edit;
}

} // namespace

class MaskPartsTest : public QObject {
    Q_OBJECT

    const SourcePointer m_halves = makeSource(size, halves);
    const SourcePointer m_flat = makeSource(size, [](int, int) { return greyOf(0.25); });

private slots:
    static void aDarkenedSkyHasNoOutlines()
    {
        // Twigs with soft edges, 20 pixels apart.
        const SourcePointer source = makeSource({600, 100}, [](int x, int) {
            return greyOf(std::lerp(0.02, 0.8, std::clamp((std::abs(x % 20 - 10) - 1) / 4.0, 0.0, 1.0)));
        });
        const auto brightest = [&](const QString &member) {
            const Bitmap out = render(source, {"exposure.ev=-1.5", R"(exposure.mask={"parts": [{"shape": "luminance",
                                                "low": 88, "softness": 0.1)" +
                                                                       member + "}]}"});
            double most = 0;
            for (int x = 300; x < 320; ++x)
                most = std::max(most, pixelOf(out, x, 50)[1]);
            return most / pixelOf(out, 300, 50)[1];
        };
        QVERIFY(brightest(R"(, "refine": false)") > 1.8);
        VERIFY_NEAR(brightest({}), 1, 0.12);
    }

    static void aColourKeepsToItsHue()
    {
        // A pink cloth and its fold, and then skin, and a pupil of the cloth's hue.
        static constexpr std::array<Vector3, 4> colours{
            {{0.49, 0.43, 0.52}, {0.33, 0.26, 0.35}, {0.5, 0.46, 0.4}, {0.02, 0.016, 0.022}}};
        const SourcePointer source = makeSource(size, [](int x, int) { return colours[x / 50]; });
        const auto covered =
            coverage(source, brightened(*source, {{{.shape = Shape::Colour, .colour = colours[0], .refine = true}}}));
        VERIFY_NEAR((std::array{covered(25, 60), covered(75, 60), covered(125, 60), covered(175, 60)}),
                    (std::array{1, 1, 0, 0}), 0.03);
    }

    void pressureSetsStrengthAndSize()
    {
        const Stroke stroke{
            .points = {{0.1, 0.5}, {0.5, 0.5}, {0.9, 0.5}}, .radius = 0.1, .hardness = 1, .pressures = {0.2, 0.2, 1}};
        const auto covered = coverage(m_flat, brightened(*m_flat, {{{.shape = Shape::Brush, .strokes = {stroke}}}}));
        // The radius is 20 pixels at full pressure, and 10.4 at a fifth.
        VERIFY_NEAR((std::array{covered(50, 60), covered(50, 68), covered(50, 72)}), (std::array{0.2, 0.2, 0.0}), 1e-3);
        VERIFY_NEAR((std::array{covered(181, 60), covered(181, 77), covered(181, 82)}), (std::array{1, 1, 0}), 1e-3);
    }

    void aThinScribbleAtFullPressureIsAsWithAMouse()
    {
        Stroke stroke{.radius = 0.004};
        for (int point = 0; point < 3000; ++point)
            stroke.points.emplace_back(0.3 + 0.003 * std::abs(point % 200 - 100), 0.3 + point / 6000.0);
        const auto painted = [&] {
            return render(m_flat, brightened(*m_flat, {{{.shape = Shape::Brush, .strokes = {stroke}}}}));
        };
        const Bitmap byMouse = painted();
        stroke.pressures.assign(stroke.points.size(), 1);
        VERIFY_NEAR(largestDifference(painted(), byMouse), 0, 1e-4);
    }

    void aBrushKeepsToEdges()
    {
        Stroke stroke{.points = {{0.46, 0.1}, {0.46, 0.9}}, .radius = 0.15, .hardness = 0.9};
        const auto covered = [&] {
            return coverage(m_halves, brightened(*m_halves, {{{.shape = Shape::Brush, .strokes = {stroke}}}}));
        };
        VERIFY_NEAR(covered()(104, 60), 1, 1e-3);
        stroke.edges = true;
        VERIFY_NEAR((std::array{covered()(75, 60), covered()(99, 60), covered()(100, 60), covered()(50, 60)}),
                    (std::array{1, 1, 0, 0}), 1e-3);
    }

    static void tilesEqualTheWhole()
    {
        const SourcePointer source = makeSource(size, busyScene);
        const Stroke pen{.points = {{0.1, 0.2}, {0.8, 0.7}, {0.2, 0.6}}, .radius = 0.1, .pressures = {0.3, 1, 0.5}};
        const Stroke edges{.points = {{0.9, 0.1}, {0.3, 0.9}}, .radius = 0.08, .edges = true};
        const Mask mask{{{.shape = Shape::Group, .parts = {{.shape = Shape::Brush, .strokes = {pen, edges}}}},
                         {.shape = Shape::Colour, .mode = MaskPart::Mode::Subtract, .refine = true}}};
        Engine tiling({.tile = 47});
        for (const char *radius : {"4", "11"}) {
            const Edit edit = editOf(*source, {"crop.angle=3", "blur.kind=lens",
                                               "blur.radius=" + QString::fromUtf8(radius), "blur.mask=" + mask.text()});
            VERIFY_NEAR(largestDifference(render(source, edit), render(source, edit, {}, tiling)), 0, 1e-4);
        }
    }

    void aMaskFollowsAnother()
    {
        Edit edit = withLeftHalf(
            *m_flat,
            {"exposure:2.ev=1", R"(exposure:2.mask={"parts": [{"shape": "mask", "mask": "left", "invert": true}]})"});
        const auto sides = [&] {
            const auto covered = coverage(m_flat, edit);
            return std::array{covered(50, 60), covered(150, 60)};
        };
        VERIFY_NEAR(sides(), (std::array{0, 1}), 1e-4);
        edit.maskToChange("left").mask.invert = true;
        VERIFY_NEAR(sides(), (std::array{1, 0}), 1e-4);
        edit.maskToChange("left").mask.hidden = true;
        VERIFY_NEAR(sides(), (std::array{1, 0}), 1e-4);
        deleteMask(edit, "left");
        VERIFY_NEAR(sides(), (std::array{1, 0}), 1e-4);
    }

    void amountAndHidingActOnAllItsTools()
    {
        Edit edit = withLeftHalf(*m_flat, {"exposure:2.ev=1", "exposure:2.mask=left", "exposure:2.opacity=0.5"});
        edit.maskToChange("left").mask.amount = 0.4;
        VERIFY_NEAR(coverage(m_flat, edit)(50, 60), 0.2, 1e-4);
        edit.maskToChange("left").mask.hidden = true;
        QCOMPARE(Plan(m_flat, edit).hash(), Plan(m_flat, Edit()).hash());
    }

    static void whatIsRemovedLeavesNoGhostInASelection()
    {
        const auto isPost = [](int x, int y) { return std::abs(x - 100) < 3 && std::abs(y - 60) < 30; };
        const SourcePointer source = makeSource(size, [&](int x, int y) { return greyOf(isPost(x, y) ? 0.02 : 0.5); });
        Bitmap sky(size, 1, Sample::UInt8);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                sky.row<quint8>(y)[x] = isPost(x, y) ? 0 : 255;
        for (const Removal::Mode mode : {Removal::Mode::Fill, Removal::Mode::Clone}) {
            local::Retouching retouching{
                .strokes = {{.points = {{0.5, 0.25}, {0.5, 0.75}}, .radius = 0.04, .mode = mode}}};
            Renderer(sharedEngine(), RenderPriority::Export).run([&](Queue &queue) {
                local::complete(queue, *source, retouching);
            });
            Edit edit = editOf(*source, {"spots.strokes=" + local::textOf(retouching.strokes)});
            edit.setWithMask(edit.changed({"exposure"}, "ev", -1.0, *source),
                             {{{.shape = Shape::Sky, .image = Asset::of(writeGreyPng(sky))}}});
            VERIFY_NEAR(pixelOf(render(source, edit), 100, 60), greyOf(0.25), 0.005);
        }
    }

    void anInvertedMaskIsItsOppositeWithNoFlag()
    {
        using enum MaskPart::Mode;
        for (const MaskPart::Mode first : {Add, Subtract, Intersect}) {
            const Mask mask{{{.shape = Shape::Radial, .mode = first},
                             {.shape = Shape::Linear},
                             {.shape = Shape::Radial, .mode = Intersect, .radii = {0.3, 0.4}},
                             {.shape = Shape::Radial, .mode = Subtract, .centre = {0.3, 0.3}}}};
            QVERIFY(!inverted(mask).invert);
            VERIFY_NEAR(largestDifference(render(m_flat, brightened(*m_flat, inverted(mask))),
                                          render(m_flat, brightened(*m_flat, {mask.parts, true}))),
                        0, 1e-5);
        }
    }

    void aSelectionThatIsNotMadeIsAProblem()
    {
        const Plan plan(m_flat, brightened(*m_flat, {{{.shape = Shape::Sky}}}));
        QCOMPARE(plan.lastStep(), 0);
        QVERIFY(plan.problems().join(' ').contains("still to be selected"));
    }

    void aMaskedBlurTakesNoLightFromOutside_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"gaussian", "box", "lens"})
            QTest::newRow(kind) << kind;
    }

    void aMaskedBlurTakesNoLightFromOutside()
    {
        QFETCH(QString, kind);
        QStringList settings{"blur.kind=" + kind, "blur.radius=12", "blur.mask=left"};
        const Bitmap out = render(m_halves, withLeftHalf(*m_halves, settings));
        VERIFY_NEAR(largestDifference(out, render(m_halves, Edit())), 0, 2e-3);
        settings += "blur.inside=false";
        QVERIFY(pixelOf(render(m_halves, withLeftHalf(*m_halves, settings)), 98, 60)[1] < 0.4);
    }

    static void aLensMakesAnEvenDiscOfAPoint()
    {
        const SourcePointer point = makeSource({161, 161}, [](int x, int y) { return greyOf(x == 80 && y == 80); });
        for (const int radius : {6, 20, 52}) {
            const Bitmap out = render(point, {"blur.kind=lens", "blur.radius=" + QString::number(radius)});
            const double even = 1 / (std::numbers::pi * radius * radius);
            for (const double angle : {0.0, 0.4, 0.8, 2.5, 4.0}) {
                const auto at = [&](double share) {
                    return pixelOf(out, 80 + qRound(share * radius * std::cos(angle)),
                                   80 + qRound(share * radius * std::sin(angle)))[1] /
                           even;
                };
                VERIFY_NEAR((std::array{at(0), at(0.75), at(1.3)}), (std::array{1, 1, 0}), 0.03);
            }
        }
    }

    void warmthTintsGreyAndKeepsItsLight()
    {
        const auto greyUnder = [&](const QString &setting) {
            return pixelOf(render(m_flat, QStringList{setting}), 5, 5);
        };
        const Vector3 warm = greyUnder("warmth.temperature=50");
        const Vector3 cool = greyUnder("warmth.temperature=-50");
        const Vector3 magenta = greyUnder("warmth.tint=50");
        QVERIFY(warm[0] > 0.26 && warm[2] < 0.2 && cool[0] < 0.24 && cool[2] > 0.3);
        QVERIFY(magenta[1] < 0.245 && magenta[0] > 0.255 && magenta[2] > 0.255);
        for (const Vector3 &colour : {warm, cool, magenta})
            VERIFY_NEAR((rgbToXyz(workingPrimaries) * colour)[1], 0.25, 1e-3);
    }

    void hueTurnsRedTowardsYellowAndLeavesGrey()
    {
        const Bitmap out = render(m_halves, QStringList{"colour.hue=90"});
        VERIFY_NEAR(pixelOf(out, 50, 60), greyOf(0.5), 1e-3);
        QVERIFY(pixelOf(out, 150, 60)[1] > 0.13 && pixelOf(out, 150, 60)[2] < 0.07);
    }
};

QTEST_GUILESS_MAIN(MaskPartsTest)
#include "mask_parts_test.moc"
