#include "pipeline/colour/standard_spaces.h"
#include "pipeline/core/cache.h"
#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/lut/cube_file.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// An index into spaces().
enum class Space : int {};

std::vector<StandardSpace> spaces()
{
    std::vector<StandardSpace> all(standardSpaces.begin(), standardSpaces.end());
    // As a video monitor shows it: ITU-R BT.1886.
    all.insert(all.begin() + 1,
               {"rec709", QT_TRANSLATE_NOOP("calotype::Text", "Rec. 709, gamma 2.4"), srgbPrimaries, {2.4F}});
    return all;
}

struct Lut : PixelOperator {
    QString file;
    float amount = 100;
    Space space{};

    static void describe(Table<Lut> &table)
    {
        table.type = {.id = "lut",
                      .label = Text::tr("LUT"),
                      .tooltip = Text::tr("A look from a .cube file"),
                      .keywords = Keywords::tr("LUT, cube, look-up table, creative profile"),
                      .stage = Stage::Grading,
                      .panel = {.section = ToolSection::Look, .order = 30},
                      .programs = {"lut"},
                      .maskable = true};
        table.file(&Lut::file, {.key = "file",
                                .label = Text::tr("File"),
                                .tooltip = Text::tr("A 1-D or 3-D look-up table"),
                                .fileFilter = Text::tr("Look-up tables (*.cube *.CUBE)"),
                                .check = CubeFile::read});
        table.number(&Lut::amount,
                     positiveSlider("amount", Text::tr("Amount"), Text::tr("How much of the look shows")));
        std::vector<Option> options;
        for (const StandardSpace &each : spaces())
            options.push_back({QString::fromUtf8(each.name), Text::tr(each.label)});
        table.choice(&Lut::space,
                     {.key = "space",
                      .label = Text::tr("Made for"),
                      .tooltip = Text::tr("The colour space that the table takes and gives")},
                     options);
    }

    Hash dependencies(const Source &source) const override
    {
        return file.isEmpty() ? 0 : versionOfFile(source.beside(file));
    }

    Image render(Context &context, const Image &in) const override
    {
        if (file.isEmpty() || amount == 0)
            return in;
        static Cache<CubeFile> recent(8);
        const Hash version = dependencies(context.source());
        std::shared_ptr<const CubeFile> table;
        try {
            table = recent.get(version, [&] { return CubeFile::read(context.source().beside(file)); });
        } catch (const Error &error) {
            context.report(Text::tr("The LUT cannot be read: %1").arg(error.message()));
            return in;
        }
        const StandardSpace own = spaces()[int(space)];
        const Matrix3 fromWorking = rgbToRgb(workingPrimaries, own.primaries);
        return context.map("lut", in, context.queue().table(version, [&] { return table->entries; }), table->line,
                           table->cube, fromWorking.floats(), fromWorking.inverted().floats(), own.curve, amount / 100);
    }
};

} // namespace

OperatorType lutType()
{
    return typeOf<Lut>();
}

} // namespace calotype::operators
