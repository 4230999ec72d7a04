// What operators declare about themselves, and how their hooks are found.

#include "pipeline/engine/programs.h"
#include "pipeline/operators/table.h"

#include <QTest>

namespace calotype::operators {
OperatorType exampleType();
}

using namespace calotype;
using namespace calotype::operators;

namespace {

template <int Version, Stage InStage>
struct Bare : PixelOperator {
    static void describe(Table<Bare> &table) { table.type = {.id = "bare", .stage = InStage, .version = Version}; }
    Image render(Context &, const Image &in) const override { return in; }
};

QStringList idsWhere(const std::function<bool(const OperatorType &)> &holds)
{
    QStringList ids;
    for (const OperatorType *type : operatorTypesByPanel())
        if (holds(*type))
            ids += type->id;
    return ids;
}

} // namespace

class DescriptionTest : public QObject {
    Q_OBJECT

private slots:
    static void hooksAreCalled()
    {
        const OperatorType type = exampleType();
        std::map<QString, QString> values{{"diameter", "6"}};
        type.upgrade(values, 1);
        QCOMPARE(values, (std::map<QString, QString>{{"radius", "3"}}));

        Settings settings = type.defaults({});
        QCOMPARE(settings.version, 2);
        settings.values["radius"] = 3.0;
        QCOMPARE(type.create(settings, {})->input({{100, 100}, 1}, {10, 10, 1, 1}), QRect(7, 7, 7, 7));
    }

    static void aContradictionIsRefused()
    {
        QCOMPARE(failureOf(typeOf<Bare<1, Stage::Scene>>), QString());
        QVERIFY(failureOf(typeOf<Bare<2, Stage::Scene>>).contains("must override upgrade()"));
        QVERIFY(failureOf(typeOf<Bare<1, Stage::Raw>>).contains("must be a RawOperator"));
    }

    static void declaredProgramsExistAndAreBuiltAhead()
    {
        QVERIFY(!operatorTypes().empty());
        const QStringList likely = likelyPrograms();
        for (const OperatorType &type : operatorTypes()) {
            for (const QString &name : type.programs + type.extraPrograms) {
                QVERIFY2(QFile::exists(":/kernels/" + name + ".cl"), qPrintable(type.id + ": " + name));
                QVERIFY2(likely.contains(name), qPrintable(name));
            }
            QCOMPARE(type.extraPrograms.contains("local/mask"), type.maskable);
        }
        QCOMPARE(likely.first(5), (QStringList{"bayer", "demosaic", "output", "colour_noise", "display"}));
    }

    static void panelsAreInTheirDeclaredOrder()
    {
        QCOMPARE(idsWhere([](const OperatorType &type) { return type.panel.unfolded; }).first(3),
                 (QStringList{"white_balance", "exposure", "colour"}));
        const QStringList perPhoto = idsWhere([](const OperatorType &type) { return type.scope == Scope::OnePhoto; });
        QVERIFY(perPhoto.contains("crop") && perPhoto.contains("spots") && perPhoto.contains("input"));
        QVERIFY(!perPhoto.contains("exposure"));
    }
};

QTEST_GUILESS_MAIN(DescriptionTest)
#include "description_test.moc"
