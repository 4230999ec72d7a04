// Named masks and assets: in an edit, in a history's steps, in a sidecar and in a preset.

#include "pipeline/edit/assignment.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/io/grey_png.h"
#include "pipeline/sidecar/merge.h"
#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/edit/packets.h"
#include "tests/support/edits.h"
#include "tests/support/private_home.h"
#include "tests/support/refusal.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

const QString radial = R"({"parts":[{"shape":"radial"}]})";
const QString range = R"({"parts":[{"shape":"luminance","low":12.3456789012,"refine":false}]})";

// Each is given as to --set, or after "--mask " as to --mask.
History changed(History history, const QStringList &changes)
{
    for (const QString &change : changes) {
        if (!change.startsWith("--mask "))
            history.push(stepsFor(std::vector{Assignment::parse(change)}, history.edit(), {}).front());
        else if (const std::optional<Step> step = MaskDefinition::parse(change.mid(7)).stepFor(history.edit()))
            history.push(*step);
    }
    return history;
}

QStringList titlesIn(const History &history)
{
    const Edit edit = history.edit();
    QStringList titles;
    for (const NamedMask &mask : edit.masks())
        titles += mask.title();
    return titles;
}

void pushChange(History &history, const Instance &instance, const std::function<void(Edit &)> &change)
{
    const Edit before = history.edit();
    Edit after = before;
    change(after);
    if (after == before)
        return;
    history.push(Step::between(before, after, instance));
    QCOMPARE(history.edit(), after);
}

Stroke strokeNumber(int number)
{
    Stroke stroke;
    for (int point = 0; point < 20; ++point)
        stroke.points.emplace_back((number + point) / 1e4, (number * point % 997) / 1e3);
    return stroke;
}

void changeAtRandom(Mask &mask, QRandomGenerator &random)
{
    const int count = int(mask.parts.size());
    const auto part = mask.parts.begin() + random.bounded(count + 1);
    if (part == mask.parts.end() || random.bounded(6) == 0)
        mask.parts.insert(part, {.shape = MaskPart::Shape::Brush});
    else if (count > 1 && random.bounded(6) == 0)
        mask.parts.erase(part);
    else if (random.bounded(4) == 0)
        part->invert = !part->invert;
    else if (part->shape == MaskPart::Shape::Brush)
        part->strokes.push_back(strokeNumber(random.bounded(3)));
    else
        mask.feather = random.bounded(0.1);
}

void changeAtRandom(History &history, QRandomGenerator &random)
{
    const auto any = [&](const QStringList &list) { return list[random.bounded(int(list.size()))]; };
    const Instance instance{any({"nlmeans", "exposure", "colour"}), random.bounded(1, 3)};
    const Edit edit = history.edit();
    const NamedMask *mask = edit.masks().empty() ? nullptr : &edit.masks()[random.bounded(int(edit.masks().size()))];
    switch (random.bounded(mask ? 12 : 5)) {
    case 0:
        history = changed(history, {instance.name() + ".mask=" + any({radial, range, {}})});
        break;
    case 1:
        history = changed(history, {"--mask " + any({"sky", "exposure"}) + '=' + any({radial, range, "{}"})});
        break;
    case 2:
        history =
            changed(history, {any({instance.name(), "display", "tonemap"}) + ".enabled=" + any({"true", "false"})});
        break;
    case 3:
        pushChange(history, instance, [&](Edit &next) { next.remove(instance); });
        break;
    case 4:
        history.undo();
        break;
    case 5:
    case 6:
        history = changed(history, {instance.name() + ".mask=" + mask->title()});
        break;
    case 7:
        pushChange(history, {}, [&](Edit &next) { next.removeMask(mask->id); });
        break;
    case 8:
        pushChange(history, {}, [&](Edit &next) { next.maskToChange(mask->id).name = next.unusedMaskId("<é>"); });
        break;
    default:
        pushChange(history, {}, [&](Edit &next) { changeAtRandom(next.maskToChange(mask->id).mask, random); });
    }
}

bool renderAlike(const Edit &one, const Edit &other)
{
    const auto isInOther = [&](const Settings &settings) {
        const Settings *twin = other.find(settings.instance);
        return twin && *twin == settings && other.isActive(settings.instance) == one.isActive(settings.instance);
    };
    return one.masks() == other.masks() && one.all().size() == other.all().size() &&
           std::ranges::all_of(one.all(), isInOther);
}

// As the released program saved them: each step has the whole mask, as a splice of the one before.
QByteArray format1WithMasks(const QStringList &masks)
{
    QString steps;
    QString last;
    for (const QString &mask : masks) {
        const std::optional<Splice> splice = Splice::between(last, mask);
        const QString value = splice ? QString("<c:mask c:keepFirst='%1' c:keepLast='%2' c:text='%3'/>")
                                           .arg(splice->keepFirst)
                                           .arg(splice->keepLast)
                                           .arg(splice->text)
                                     : "<c:mask>" + mask + "</c:mask>";
        steps += "<rdf:li><rdf:Description c:operator='exposure' c:instance='1' c:version='1' c:enabled='True'>"
                 "<c:values rdf:parseType='Resource'>" +
                 value + "</c:values></rdf:Description></rdf:li>";
        last = mask;
    }
    return packetOf("c:format='1' c:cursor='0'", "<c:steps><rdf:Seq>" + steps.toUtf8() + "</rdf:Seq></c:steps>");
}

} // namespace

class MasksTest : public QObject {
    Q_OBJECT

    QString imageMask(quint8 level) const
    {
        const Bitmap grey({3, 2}, 1, Sample::UInt8);
        grey.forEachPixel([&](auto *pixel) { *pixel = level; });
        putBytes(m_folder.filePath("grey.png"), writeGreyPng(grey));
        return QString(R"({"parts":[{"shape":"image","file":"%1"}]})").arg(m_folder.filePath("grey.png"));
    }

    PrivateHome m_home;
    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("a.jpg.xmp");

private slots:
    void cleanup() { QFile::remove(m_path); }

    static void anUnnamedMaskGoesWithItsLastUser()
    {
        History history =
            changed({}, {"--mask sky=" + range, "exposure.mask=" + radial, "blur.mask=exposure", "colour.mask=sky"});
        history = changed(history, {"exposure.mask=", "colour.mask="});
        QCOMPARE(titlesIn(history), QStringList({"exposure", "sky"}));
        QCOMPARE(titlesIn(changed(history, {"blur.mask="})), QStringList{"sky"});
    }

    static void jsonForOneInstanceLeavesTheOthersAlone()
    {
        const Edit edit =
            changed({}, {"exposure.mask=" + radial, "blur.mask=exposure", "exposure.mask=" + range}).edit();
        QCOMPARE(maskOf(edit, {"blur"}), Mask::parse(radial));
        QCOMPARE(maskOf(edit, {"exposure"}), Mask::parse(range));
    }

    static void aMasksPlaceIsItsEarliestUserEver()
    {
        History history = changed({}, {"--mask sky=" + range, "colour.mask=sky", "sharpen.mask=sky"});
        QCOMPARE(history.edit().masks().front().place, Instance{"colour"});
        history = changed(history, {"exposure:2.mask=sky", "exposure:2.mask="});
        QCOMPARE(history.edit().masks().front().place, Instance({"exposure", 2}));
    }

    static void deletingAMaskSwitchesItsUsersOff()
    {
        History history = changed({}, {"--mask sky=" + range, "exposure.mask=sky", "--mask sky="});
        QVERIFY(history.edit().masks().empty() && !history.edit().isActive({"exposure"}));
        QCOMPARE(described(history, 2), "Mask sky: deleted");
        history.undo();
        QVERIFY(history.edit().maskOf({"exposure"}) && history.edit().isActive({"exposure"}));
    }

    void wrongMasksAreRefused()
    {
        const auto reason = [](const QStringList &changes) {
            return refusal(Error::Kind::Usage, [&] { changed({}, changes); });
        };
        QVERIFY(reason({"blur.mask=sky"}).contains("the edit has no masks"));
        QVERIFY(reason({"--mask sky=" + range, "blur.mask=ski"}).contains("the nearest are sky"));
        QVERIFY(reason({"--mask " + range}).contains("NAME=JSON"));
        QVERIFY(reason({"--mask sky={"}).contains("sky: it is not JSON"));
        QVERIFY(reason({R"(blur.mask={"parts":[{"shape":"image"}]})"}).contains("'file' is missing"));
        QVERIFY(reason({R"(blur.mask={"parts":[{"shape":"image","asset":"abc"}]})"}).contains("no asset 'abc'"));
        const QString image = imageMask(1);
        putBytes(m_folder.filePath("grey.png"), bytesIn(m_folder.filePath("grey.png")).left(50));
        QVERIFY(reason({"blur.mask=" + image}).contains("grey.png: it is not a sound PNG"));
    }

    void anyHistoryIsSavedCompressedAndReached()
    {
        QRandomGenerator random(13);
        for (int round = 0; round < 30; ++round) {
            History history;
            for (int change = 0; change < 60; ++change)
                changeAtRandom(history, random);
            writeSidecar(m_path, history);
            QCOMPARE(readSidecar(m_path), history);

            QVERIFY(renderAlike(history.replayedOn({}, [](int) { return true; }), history.edit()));

            History compressed = history;
            compressed.compress();
            QCOMPARE(compressed.edit(), history.edit());

            for (int cursor = 0; cursor < history.cursor(); cursor += 7) {
                History back = history;
                back.push(stepsBetween(history.edit(), history.editAt(cursor)), {});
                QVERIFY(renderAlike(back.edit(), history.editAt(cursor)));
            }

            // Whatever two make of it, the merger can be saved and read.
            History ours = history;
            History theirs = history;
            for (int change = 0; change < 6; ++change) {
                changeAtRandom(ours, random);
                changeAtRandom(theirs, random);
            }
            const History both = merged(history, ours, theirs);
            writeSidecar(m_path, both);
            QCOMPARE(readSidecar(m_path), both);
        }
    }

    static void twoEditorsMasksAreBothKept()
    {
        const History before = changed({}, {"exposure.mask=" + radial, "blur.mask=" + radial});
        const Edit edit = merged(before, changed(before, {"exposure.mask=" + range, "--mask ours=" + range}),
                                 changed(before, {"blur.mask=" + range, "exposure.ev=2"}))
                              .edit();
        QCOMPARE(maskOf(edit, {"exposure"}), Mask::parse(range));
        QCOMPARE(maskOf(edit, {"blur"}), Mask::parse(range));
        QCOMPARE(edit.find({"exposure"})->values.at("ev"), Value(2.0));
        QVERIFY(edit.maskTitled("ours"));
    }

    static void aMergeKeepsWhatEachMeant()
    {
        const History before = changed({}, {"--mask sky=" + radial, "exposure.mask=sky", "colour.mask=sky"});
        const Edit unlinked =
            merged(before, changed(before, {"--mask sky=" + range}), changed(before, {"colour.mask="})).edit();
        QCOMPARE(maskOf(unlinked, {"exposure"}), Mask::parse(range));
        QVERIFY(!unlinked.maskOf({"colour"}));

        const History off = changed(before, {"exposure.enabled=false"});
        const Edit deleted = merged(off, changed(off, {"exposure.ev=-3"}), changed(off, {"--mask sky="})).edit();
        QVERIFY(deleted.isActive({"exposure"}));
        QCOMPARE(maskOf(deleted, {"exposure"}), Mask::parse(radial));
    }

    void twoThousandStrokesCostWhatTheyAre()
    {
        History history = changed({}, {R"(exposure.mask={"parts":[{"shape":"brush"},{"shape":"radial"}]})"});
        Edit edit = history.edit();
        QList<Step> steps = history.steps();
        for (int number = 0; number < 2000; ++number) {
            const MaskPart added{.shape = MaskPart::Shape::Brush, .strokes = {strokeNumber(number)}};
            const Step step{.masks = {{{"exposure", {}, {"exposure"}, {{added}}}, 0, 1, number}}};
            if (number % 500 == 1) {
                Edit after = edit;
                after.maskToChange("exposure").mask.parts.front().strokes.push_back(strokeNumber(number));
                QCOMPARE(Step::between(edit, after), step);
            }
            step.applyTo(edit);
            steps += step;
        }
        history = History({}, steps, int(steps.size()));
        writeSidecar(m_path, history);
        QCOMPARE(readSidecar(m_path), history);
        QCOMPARE_LT(QFileInfo(m_path).size(), 4 * edit.masks().front().mask.text().size());

        history.compress();
        writeSidecar(m_path, history);
        Mask mask = maskOf(readSidecar(m_path).value().edit(), {"exposure"});
        QCOMPARE(mask.parts.front().strokes.size(), 2000);
        mask.parts.front().strokes.push_back(strokeNumber(0));
        QVERIFY(refusal(Error::Kind::Usage, [&] { mask.checkSize(); }).contains("2000 strokes"));
    }

    void format1MasksAreReadAtEveryStep()
    {
        QRandomGenerator random(5);
        Mask mask;
        QStringList masks;
        for (int step = 0; step < 150; ++step) {
            if (step % 10 < 4)
                changeAtRandom(mask, random);
            else if (step % 10 < 9)
                mask.parts[step / 10 % mask.parts.size()].strokes.push_back(strokeNumber(step));
            masks += step == 100 ? QString() : mask.text();
        }
        putBytes(m_path, format1WithMasks(masks));
        const History history = readSidecar(m_path).value();
        for (int step = 0; step < masks.size(); ++step)
            QCOMPARE(maskOf(history.editAt(step + 1), {"exposure"}).text(), masks[step]);
        writeSidecar(m_path, history);
        QCOMPARE(readSidecar(m_path), history);
    }

    void anAssetIsStoredOnceAndTravels()
    {
        const History history =
            changed({}, {"--mask sky=" + imageMask(7), "exposure.mask=sky", "blur.mask=" + imageMask(7)});
        const Photo photo{m_folder.filePath("a.jpg")};
        const Record record{history, {{"Kept", history.edit()}}};
        updateRecord(photo, [&](Record &stored) { stored = record; });
        QCOMPARE(bytesIn(m_path).count("<calotype:data>"), 1);

        // The snapshot alone holds on to it, and then nothing does.
        updateRecord(photo, [](Record &stored) { stored.history.reset(); });
        const Edit kept = readRecord(photo).snapshots.at(0).edit;
        QCOMPARE(kept, history.edit());
        QCOMPARE(*maskOf(kept, {"blur"}).parts.at(0).decodedImage().row<quint8>(1), 7);
        const QByteArray sound = bytesIn(m_path);
        updateRecord(photo, [](Record &stored) { stored.snapshots.clear(); });
        QCOMPARE(bytesIn(m_path).count("<calotype:data>"), 0);

        putBytes(m_path, QByteArray(sound).replace("<calotype:data>i", "<calotype:data>j"));
        QVERIFY(refusal(Error::Kind::Failure, [&] { readRecord(photo); }).contains("is damaged"));

        Preset::of(history, {}, {{"exposure"}}).write(m_folder.filePath("preset.xmp"));
        History other;
        other.push(Preset::read(m_folder.filePath("preset.xmp")).stepsFor({}), {});
        QCOMPARE(titlesIn(other), QStringList{"sky"});
        QCOMPARE(other.edit().assets(), kept.assets());
    }

    static void aPastedMaskNeverChangesAnotherTool()
    {
        const History origin = changed({}, {"--mask sky=" + range, "exposure.mask=sky", "colour.mask=sky"});
        const Preset preset = Preset::of(origin, {}, {{"exposure"}, {"colour"}});
        History target = changed({}, {"--mask sky=" + radial, "blur.mask=sky"});
        for (int paste = 0; paste < 2; ++paste) {
            target.push(preset.stepsFor({}, target), {});
            QCOMPARE(titlesIn(target), QStringList({"sky", "sky 2"}));
            QCOMPARE(maskOf(target.edit(), {"blur"}), Mask::parse(radial));
            QCOMPARE(maskOf(target.edit(), {"colour"}), Mask::parse(range));
            QCOMPARE(target.edit().usersOf("sky 2").size(), 2);
        }
    }

    // The whole-picture exposure goes to the second instance, and so the masked one to the third.
    static void aPastedMaskMovesWithItsInstance()
    {
        const History origin = changed({}, {"exposure.ev=1", "exposure:2.mask=" + range});
        History target = changed({}, {"exposure.mask=" + radial});
        target.push(Preset::of(origin, {}, {{"exposure"}, {"exposure", 2}}).stepsFor({}, target), {});
        QCOMPARE(target.edit().masks().back(), NamedMask({"exposure:3", {}, {"exposure", 3}, Mask::parse(range)}));
    }

    static void aPastedMaskLeavesOtherMasksTheirTools()
    {
        const auto with = [](const QString &name, const QString &ev) {
            return changed({}, {"--mask " + name + '=' + radial, "exposure:2.mask=" + name, "exposure:2.ev=" + ev});
        };
        History history = with("face", "1");
        for (const char *ev : {"-1", "-2"})
            history.push(Preset::of(with("sky", QString::fromUtf8(ev)), {}, {{"exposure", 2}}).stepsFor({}, history),
                         "Paste");
        const Edit edit = history.edit();
        QCOMPARE(titlesIn(history), QStringList({"face", "sky"}));
        QCOMPARE(edit.all().size(), 2U);
        QCOMPARE(toText(edit.find(edit.usersOf("face").at(0))->values.at("ev")), "1");
        QCOMPARE(toText(edit.find(edit.usersOf("sky").at(0))->values.at("ev")), "-2");
    }

    static void aPastedMaskLeavesAnotherOfItsNameAlone()
    {
        History history = changed({}, {"--mask m=" + radial, "exposure:2.mask=m", "warmth:2.mask=m"});
        const History other = changed({}, {"--mask m=" + range, "exposure:2.mask=m"});
        history.push(Preset::of(other, {}, {{"exposure", 2}}).stepsFor({}, history), "Paste");
        QCOMPARE(history.edit().usersOf("m").size(), 2U);
        QCOMPARE(history.edit().usersOf("m 2"), (std::vector<Instance>{{"exposure", 3}}));
    }

    void aPresetTakesTheMasksInAMaskButNoSelection()
    {
        History history;
        pushChange(history, {}, [](Edit &edit) {
            addMask(edit, "subject", {{{.shape = MaskPart::Shape::Subject, .image = Asset::of("pixels")}}});
        });
        history = changed(history, {R"(--mask rest={"parts":[{"shape":"mask","mask":"subject","invert":true}]})",
                                    "blur:2.mask=rest"});
        Preset::of(history, {}, {{"blur", 2}}).write(m_path);
        QVERIFY(readEditFile(m_path).edit().assets().empty());

        History other = changed({}, {"--mask subject=" + radial, "colour:2.mask=subject"});
        other.push(Preset::read(m_path).stepsFor({}, other), "Preset");
        const Edit edit = other.edit();
        QCOMPARE(titlesIn(other), QStringList({"rest", "subject", "subject 2"}));
        QVERIFY(edit.resolved(edit.mask("rest")->mask).parts.at(0).parts.at(0).isPending());
    }

    static void aMaskIsNeverAPartOfItself()
    {
        const auto made = [](const QString &name, const QString &part, int times = 1) {
            return "--mask " + name + R"(={"parts":[)" +
                   QStringList(times, R"({"shape":"mask","mask":")" + part + R"("})").join(',') + "]}";
        };
        const History history = changed({}, {"--mask a=" + radial, made("b", "a", 30)});
        const auto refusalOf = [&](const QString &change) {
            return refusal(Error::Kind::Usage, [&] { changed(history, {change}); });
        };
        QVERIFY(refusalOf(made("a", "b")).contains("part of itself"));
        QVERIFY(refusalOf(made("c", "d")).contains("there is no mask 'd'"));
        QVERIFY(refusalOf(made("c", "b", 30)).contains("256 parts"));
    }

    void damagedMasksAreReported_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *from, const char *to, const QString &cause) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << cause;
        };
        row("<calotype:mask>sky", "<calotype:mask>sea", "steps[2]: there is no mask 'sea'");
        row("keepFirst>1<", "keepFirst>2<", "steps[2]: mask 'sky': the change does not fit");
        row("operator>exposure<", "operator>exposure:2<", "cannot be an operator's name");
        row("radial", "oval", "steps[1]: mask 'sky': parts 1: shape");
        row("calotype:name>", "calotype:later>", "'later' needs a newer Calotype");
    }

    void damagedMasksAreReported()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, cause);
        writeSidecar(m_path, changed({}, {"--mask sky=" + radial, "exposure.mask=sky"}));
        putBytes(m_path, bytesIn(m_path).replace(from, to));
        const QString message = refusal(Error::Kind::Failure, [&] { readSidecar(m_path); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }
};

QTEST_GUILESS_MAIN(MasksTest)
#include "masks_test.moc"
