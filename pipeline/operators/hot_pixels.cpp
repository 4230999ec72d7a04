#include "pipeline/develop/development.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct HotPixels : RawOperator {
    float sensitivity = 0.5;

    static void describe(Table<HotPixels> &table)
    {
        table.type = {.id = "hot_pixels",
                      .label = Text::tr("Hot pixels"),
                      .tooltip = Text::tr("Replaces single pixels of a raw that are far brighter than all around them"),
                      .keywords = Keywords::tr("hot pixels, stuck pixels, dead pixels, long exposure"),
                      .stage = Stage::Raw,
                      .panel = {.section = ToolSection::Detail, .order = 40},
                      .extraPrograms = {"bayer_hot"}};
        table.number(&HotPixels::sensitivity,
                     {.key = "sensitivity",
                      .label = Text::tr("Sensitivity"),
                      .tooltip = Text::tr("Higher finds fainter ones, and may take the smallest stars too"),
                      .range = {0, 1},
                      .isFraction = true});
    }

    bool setDefaultLook(const Source &source) override { return source.sensor && source.pixels.channels() == 1; }

    void configure(Development &development, const Source &) const override { development.hotPixels = sensitivity; }
};

} // namespace

OperatorType hotPixelsType()
{
    return typeOf<HotPixels>();
}

} // namespace calotype::operators
